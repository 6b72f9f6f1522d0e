// A deck's PO file, which decks/translations/po.py describes. gettext-parser needs Node.

export interface Entry {
  place: string;
  source: string;
  text: string;
  /** The translator's comments and the flags, as lines. */
  comments: string[];
}

const KEYWORDS = { msgctxt: "place", msgid: "source", msgstr: "text" } as const;
const LINE = /^(msgctxt|msgid|msgstr|)\s*"((?:[^"\\]|\\.)*)"$/s;
const LETTERS: Record<string, string> = { n: "\n", t: "\t", r: "\r", a: "\x07", b: "\b", f: "\f", v: "\v" };

/** Its header is an entry too, and obsolete entries are left out. Null if it cannot be read. */
export function readPo(data: Uint8Array): Entry[] | null {
  const entries: Entry[] = [];
  let comments: string[] = [];
  let open: "place" | "source" | "text" = "text";
  for (const line of decoded(data).split(/\s*\n\s*/)) {
    if (line.startsWith("#~")) comments = [];
    else if (/^#($|[^.:|])/.test(line)) comments.push(line);
    if (!line || line.startsWith("#")) continue;
    const [, keyword, string] = LINE.exec(line) ?? [];
    if (keyword) {
      if (open === "text") entries.push({ place: "", source: "", text: "", comments: comments.splice(0) });
      open = KEYWORDS[keyword as keyof typeof KEYWORDS];
    }
    const entry = entries.at(-1);
    if (string === undefined || !entry) return null;
    entry[open] += string.replace(/\\(?:([0-7]{1,3})|x([\da-fA-F]{1,4})|(.))/g, (_, octal, hex, letter) =>
      letter
        ? (LETTERS[letter] ?? letter)
        : String.fromCharCode(Number.parseInt(octal ?? hex, octal ? 8 : 16)),
    );
  }
  return open === "text" ? entries : null;
}

/** The bytes count for more than the header, which a text editor leaves as it was. */
function decoded(data: Uint8Array): string {
  const loose = new TextDecoder().decode(data);
  const marked = { 255: "utf-16le", 254: "utf-16be" }[data[0] ?? 0];
  try {
    const declared = loose.includes("\ufffd") ? /charset=([\w.:-]+)/i.exec(loose)?.[1] : undefined;
    return new TextDecoder(marked ?? declared).decode(data).trim();
  } catch {
    return loose.trim(); // a code page that browsers lack
  }
}

const spelt = (text: string) =>
  text.replace(/["\\]|[^ -\uffff]/g, (sign) =>
    sign < " "
      ? sign === "\n"
        ? "\\n"
        : `\\${sign.charCodeAt(0).toString(8).padStart(3, "0")}`
      : `\\${sign}`,
  );

export function writePo(entries: Entry[]): Uint8Array {
  const blocks = entries.map(({ place, source, text, comments }) => [
    ...comments,
    ...(place ? [`msgctxt "${spelt(place)}"`] : []),
    `msgid "${spelt(source)}"`,
    `msgstr "${spelt(source ? text : text.replace(/charset=[\w.:-]+/i, "charset=UTF-8"))}"\n`,
  ]);
  return new TextEncoder().encode(blocks.map((lines) => lines.join("\n")).join("\n"));
}
