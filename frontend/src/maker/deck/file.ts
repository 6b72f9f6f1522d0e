// The text of `deck.yaml`, as a plain object that can be changed and written back with its comments.
import {
  Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  Pair,
  parseDocument,
  Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
} from "yaml";
import { message } from "../../runtime/game";
import { type Deck, deck, FORMAT, origins, textOf, Unfit } from "./schema";

export const MAX_DECK_BYTES = 4_000_000;
const MAX_DECK_CARDS = 5_000;
const MAX_VALUES = 200_000;

// Nothing is guessed: `No` and `1.10` stay text. The schema finds repeated keys, in linear time.
const READING = { schema: "failsafe", uniqueKeys: false } as const;
const WRITING = { lineWidth: 0, flowCollectionPadding: false, doubleQuotedAsJSON: true };
/** What Python's reader (of YAML 1.1) and any other take for text without quotes, in any place. */
const PLAIN = /^(?!(yes|no|true|false|on|off|null)$)\p{L}[\p{L}\p{N} ./_’'!-]*(?<! )$/iu;
/** What it refuses, or takes for a line break, and the library leaves unescaped. */
const UNPRINTABLE = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

export class DeckFile {
  readonly deck: Deck;
  private readonly document: Document;
  private readonly lines = new LineCounter();

  /** Throws `Unfit`. */
  constructor(text: string) {
    this.document = parseDocument(text.replace(/^\ufeff/, ""), { ...READING, lineCounter: this.lines });
    const { contents, errors } = this.document;
    if (errors.length || !isMap(contents)) throw new Unfit(message("deck.page.damaged"));
    let values = 0;
    visit(contents, { Node: () => void values++ });
    if (values > MAX_VALUES) throw new Unfit(message("deck.limit.values", { most: MAX_VALUES }));
    const version = Number(textOf(pairIn(contents, "format")?.value));
    if (version > FORMAT) throw new Unfit(message("deck.file.newer", { version, known: FORMAT }));
    if (/^flip$/i.test(textOf(pairIn(contents, "game")?.value) ?? ""))
      throw new Unfit(message("editor.maker.open.flip"));
    this.deck = deck(contents, "deck.yaml", version);
    if (this.deck.chapters.flatMap(({ cards }) => cards).length > MAX_DECK_CARDS)
      throw new Unfit(message("deck.limit.cards", { most: MAX_DECK_CARDS }));
  }

  /** Of a record as it was read, or of one of its keys. */
  line(record: object, key = ""): number {
    const node = origins.get(record);
    const start = ((node && pairIn(node, key)?.key) ?? node) as Node | undefined;
    return this.lines.linePos(start?.range?.[0] ?? 0).line;
  }

  dropComments(isUnwanted: (comment: string) => boolean): void {
    const drop = (node: Pick<Node, "comment" | "commentBefore">) => {
      for (const key of ["comment", "commentBefore"] as const)
        if (isUnwanted(node[key] ?? "")) node[key] = null;
    };
    drop(this.document);
    visit(this.document, { Node: (_, node) => drop(node) });
  }

  /** With whatever has been changed in `deck`. */
  get text(): string {
    nodeFor(this.deck);
    return written(this.document);
  }
}

export function newDeckText(value: Deck): string {
  const document = new Document(undefined, READING);
  document.contents = nodeFor(value);
  return written(document);
}

const written = (document: Document) =>
  document
    .toString(WRITING)
    .replace(UNPRINTABLE, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);

const pairIn = (map: YAMLMap, key: string) =>
  map.items.find((pair) => textOf(pair.key)?.toLowerCase() === key);

/** `old` stood in its place, and is kept as far as it still holds. */
function nodeFor(value: unknown, old?: unknown): Node {
  if (Array.isArray(value)) return sequenceFor(value, old);
  if (value instanceof Map) return mappingFor(value, isMap(old) ? old : commented(new YAMLMap(), old));
  if (typeof value === "object" && value) return recordFor(value);
  const [text, before] = [String(value).replace(/\p{Cs}/gu, "\ufffd"), textOf(old)?.trim()];
  if (isScalar(old) && (before === text || (before && Number(before) === value))) return old;
  const scalar = commented(new Scalar(text), old);
  if (typeof value === "string" && !PLAIN.test(text)) scalar.type = "QUOTE_DOUBLE";
  return scalar;
}

function sequenceFor(values: unknown[], old: unknown): Node {
  if (isScalar(old) && old.value && values.length === 1 && typeof values[0] === "string")
    return nodeFor(values[0], old);
  const node = isSeq(old) ? old : commented(new YAMLSeq(), old);
  if (!node.items.length) node.flow = values.every((value) => typeof value !== "object");
  node.items = values.map((value, index) => nodeFor(value, node.items[index]));
  return node;
}

/** Its keys are the author's names. One that is renamed keeps its place, and so its comments. */
function mappingFor(values: Map<string, unknown>, node: YAMLMap): Node {
  node.items = [...values].map(([name, value], index) => {
    const placed = node.items[index];
    const renamed = placed && !values.has(textOf(placed.key) ?? "") ? placed : undefined;
    const old = node.items.find(({ key }) => textOf(key) === name) ?? renamed;
    return new Pair(
      textOf(old?.key) === name ? old?.key : nodeFor(name, old?.key),
      nodeFor(value, old?.value),
    );
  });
  return node;
}

function recordFor(record: object): Node {
  const node = origins.get(record) ?? new YAMLMap();
  const values = new Map(Object.entries(record).filter(([, value]) => value !== undefined && value !== ""));
  node.items = node.items.filter(
    ({ key, value }) => values.has(textOf(key)?.toLowerCase() ?? "") || textOf(value) === "",
  );
  for (const [key, value] of values) {
    const pair = pairIn(node, key);
    if (pair) pair.value = nodeFor(value, pair.value);
    else node.items.push(new Pair(new Scalar(key), nodeFor(value)));
  }
  return node;
}

function commented<T extends Node>(node: T, old: unknown): T {
  if (!isNode(old)) return node;
  const { comment, commentBefore, spaceBefore } = old;
  return Object.assign(node, { comment, commentBefore, spaceBefore });
}
