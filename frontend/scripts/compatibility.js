// Finds what the built pages use, and looks each thing up in MDN's compatibility data.
// Syntax needs no search, since the build lowers it to `TARGET`, but for regular expressions.
import { createRequire } from "node:module";
import { parseAst } from "vite";

const { api, css, html, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The first version with the whole of it, or with a part that has lasted. The build adds prefixes itself. */
function since({ __compat }, browser) {
  const spans = [__compat.support[browser]].flat().filter((span) => span.version_added && !span.flags);
  const versions = spans.filter((span) => !span.alternative_name).map((span) => span.version_added);
  return Math.min(...versions.map((version) => Number(version.replace("≤", ""))).filter(Boolean));
}

/** Each name with all the entries that it could mean, at any depth of these trees. */
function byName(...trees) {
  const index = new Map();
  const visit = (tree) => {
    for (const [name, entry] of Object.entries(tree)) {
      if (name === "__compat") continue;
      if (entry.__compat) index.set(name, [...(index.get(name) ?? []), entry]);
      visit(entry);
    }
  };
  trees.forEach(visit);
  return index;
}

/** Those whose methods a page like ours may call. The others share too many names with our own. */
const EVERYDAY =
  /^(Array|String|Object|Map|Set|Promise|RegExp|TypedArray|ArrayBuffer|Intl|Node|Element|Document|Window|Navigator|Blob|Response|ReadableStream|URLSearchParams|CanvasRenderingContext2D|HTML(|Input|Select|Dialog|Form|Canvas|Image)Element)$/;
const GLOBALS = { ...api, ...javascript.builtins };
const ANY_MEMBER = byName(GLOBALS);
const EVERYDAY_MEMBERS = byName(
  ...Object.keys(GLOBALS).flatMap((name) => (EVERYDAY.test(name) ? [GLOBALS[name]] : [])),
);
const FUNCTIONS = byName(css.types);
const PATTERNS = { lookbehind_assertion: /\(\?<[=!]/, modifier: /\(\?[ims-]+:/ };
const UNITS = {
  container_query_length_units: /\dcq(w|h|i|b|min|max)\b/,
  viewport_percentage_units_dynamic: /\ddv[wh]\b/,
  viewport_percentage_units_small: /\dsv[wh]\b/,
  lh: /\dlh\b/,
  rlh: /\drlh\b/,
  cap: /\dcap\b/,
};

function* nodesOf(tree) {
  for (const waiting = [tree]; waiting.length; ) {
    const node = waiting.pop();
    yield node;
    for (const child of Object.values(node)) if (child && typeof child === "object") waiting.push(child);
  }
}

/** A script has no types, so a method is taken to be the oldest one of its name. */
export function* usedByScript(code) {
  const own = (tree, name) => (Object.hasOwn(tree, name) ? [tree[name]] : []);
  for (const node of nodesOf(parseAst(code))) {
    const called = (node.type === "CallExpression" || node.type === "NewExpression") && node.callee;
    if (called?.type === "Identifier") yield [called.name, own(GLOBALS, called.name)];
    const method = called?.property?.name;
    if (EVERYDAY_MEMBERS.has(method)) yield [`.${method}()`, ANY_MEMBER.get(method)];
    if (node.type === "MemberExpression" && !node.computed && node.object.type === "Identifier") {
      const [{ name: owner }, { name }] = [node.object, node.property];
      const tree = { navigator: api.Navigator, document: api.Document, crypto: api.Crypto }[owner];
      const [members = {}] = tree?.__compat ? [tree] : own(GLOBALS, owner);
      yield [`${owner}.${name}`, [...own(members, `${name}_static`), ...own(members, name)]];
    }
    if (node.type === "Property" && node.key.name in html.global_attributes)
      yield [`[${node.key.name}]`, own(html.global_attributes, node.key.name)];
    const text = node.regex?.pattern ?? (node.type === "TemplateElement" ? node.value.raw : node.value);
    for (const [name, pattern] of Object.entries(PATTERNS))
      if (typeof text === "string" && pattern.test(text))
        yield [name, [javascript.regular_expressions[name]]];
  }
}

/** Of minified CSS. */
export function* usedByStyles(code) {
  for (const [, name] of code.matchAll(/@([\w-]+)/g)) yield [`@${name}`, [css["at-rules"][name]]];
  for (const [selector] of code.matchAll(/(?<=^|[{};])[^{};@]+(?={)/g))
    for (const [, name] of selector.matchAll(/:([\w-]+)/g)) yield [`:${name}`, [css.selectors[name]]];
  for (const [, property, value] of code.matchAll(/(?<=[{;])([\w-]+):([^{};]*)(?=[;}])/g)) {
    yield [property, [css.properties[property]]];
    for (const [, word, call] of value.matchAll(/(?<![\w-])([a-z][\w-]*)(\()?/g))
      yield call
        ? [`${word}()`, FUNCTIONS.get(word)]
        : [`${property}: ${word}`, [css.properties[property]?.[word]]];
    for (const [name, unit] of Object.entries(UNITS))
      if (unit.test(value)) yield [name, [css.types.length[name]]];
  }
}

/** By each name that one of the `oldest` browsers lacks, the versions that brought it. */
export function tooNew(used, oldest) {
  const found = {};
  for (const [name, meanings = []] of new Map(used)) {
    const entries = meanings.filter((entry) => entry?.__compat);
    const lacking = Object.entries(oldest)
      .map(([browser, version]) => [
        browser,
        version,
        Math.min(...entries.map((entry) => since(entry, browser))),
      ])
      .filter(([, version, needed]) => needed > version);
    if (entries.length && lacking.length)
      found[name] = lacking.map(([browser, , needed]) => `${browser} ${needed}`).join(", ");
  }
  return found;
}
