// Reads our links and tables' names as they arrive: typed, cut short, or pasted with words around them.
import { pageAddress, routes } from "./routes";

/** A table's name as the server spells it, so that one table is never remembered under two. */
export const tableId = (typed: string) => (typed.toLowerCase().match(/[a-z]+|\d+/g) ?? [""]).join("-") || "-";

export const tokensIn = (text: string) => [...new Set(text.match(/[\w-]+/g))];

export const isThisMachine = (address: string) =>
  /^((.+\.)?localhost\.?|127\.[\d.]+|\[::1?\]|0\.0\.0\.0)$/.test(new URL(address).hostname);

let insidePlatform = false;

/** On a learning platform, the page's own address needs a login, and opens it with no saves or marks. */
export function offerNoLinks(): void {
  insidePlatform = true;
}

/** A platform's marks are for the whole story, played by the rulebook. */
export const mayChangeRules = () => !insidePlatform;

/** Whether a friend could open a published page's own address. */
export const isOnTheWeb = () =>
  !insidePlatform && location.protocol.startsWith("http") && !isThisMachine(pageAddress());

export interface Link {
  /** The server's page, if the text has one. */
  address?: string;
  route: string;
}

const ADDRESS = /https?:\/\/(?:\[[\da-f:]+\]|[\w.-]*\w)(?::\d+)?(?:\/[\w./~-]*)?/gi;
const TABLE = /#\/t\/([\w-]+)(?:\/(watch|seat)(?:\/([\w.-]*))?)?/i;
const SHUFFLE = /#\/shuffle\/([^/]+)\/([\w-]+)/i;
const CLASS = /#\/c(\/[\w-]+)+/;
const CLASS_CODE = /^[b-df-hj-np-tv-xz]{6}$/i;
const NAME = /(?:[a-z]+[\s-]+){2}[a-z]+[\s-]*\d{3}\b/gi;

export function readLink(pasted: string): Link {
  // A mail's filter wraps a link in one of its own, and a mail's lines break it.
  const text = unescaped(pasted).replace(/[\p{Cf}\r\n]/gu, "");
  const [table, shuffle] = [TABLE.exec(text), SHUFFLE.exec(text)];
  const before = text.slice(0, (table ?? shuffle ?? CLASS.exec(text))?.index);
  const address = before.match(ADDRESS)?.findLast((found) => URL.canParse?.(found) ?? true);
  if (shuffle) return { address, route: routes.shuffle(unescaped(shuffle[1] ?? ""), shuffle[2] ?? "") };
  if (!table) {
    const words = text.replace(ADDRESS, " ");
    const code = CLASS_CODE.exec(words.replace(/\W/g, ""));
    const ofClass = CLASS.exec(text)?.[0] ?? (code && routes.class(code[0].toUpperCase()));
    return { address, route: ofClass ?? routes.table(tableId(words.match(NAME)?.at(-1) ?? words)) };
  }
  const [id, how, secret = ""] = [tableId(table[1] ?? ""), table[2]?.toLowerCase(), table[3]];
  if (how === "seat") return { address, route: routes.seat(id, tokensIn(secret)) };
  return { address, route: how ? routes.watch(id, tokensIn(secret)[0]) : routes.table(id) };
}

const unescaped = (text: string) =>
  text.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
