// A language's everyday words and its stemmer: words/lexicon.py.
import { type Language, provided } from "./languages";
import { PAUSE, split, unaccented } from "./spelling";

export const [SAME_WORD, SAME_STEM, SYNONYM, KIND] = [100, 90, 75, 55];
const LONGEST_FORM = 3;
const SHORTEST_PART = 3;

type Entry = { names: string[]; kinds: string[] };

const lexicons = new Map<Language | undefined, Lexicon>();

export function lexiconOf(language: string): Lexicon {
  const source = provided(language.toLowerCase().replace(/[-_].*/, "") || "en");
  const lexicon = lexicons.get(source) ?? new Lexicon(source);
  lexicons.set(source, lexicon);
  return lexicon;
}

export class Lexicon {
  readonly articles: Set<string>;
  readonly negations: Set<string>;
  readonly conjunctions: Set<string>;
  readonly alternatives: Set<string>;
  readonly small: Set<string>;
  readonly spellings: Map<string, string>;
  readonly stems: Set<string>;
  readonly qualities: Set<string>;
  readonly beings: Set<string>;
  readonly counts: Set<string>;
  private readonly unstemmed: Set<string>;
  private readonly compounds: Set<string>;
  private readonly forms = new Map<string, string[]>();
  private readonly entries = new Map<string, Entry[]>();
  private readonly oppositeRows: string[][];

  constructor(readonly source: Language | undefined) {
    const sections = sectionsOf(source?.text ?? "");
    const lines = (...names: string[]) => names.flatMap((name) => sections.get(name) ?? []);
    const listed = (...names: string[]) => split(lines(...names).join(" ")).filter((word) => word !== PAUSE);
    const plain = (...names: string[]) => new Set(listed(...names).map(unaccented));
    this.articles = plain("articles");
    this.negations = plain("negations");
    this.conjunctions = plain("conjunctions").add(PAUSE);
    this.alternatives = plain("alternatives");
    this.small = plain("small", "articles", "negations", "conjunctions", "alternatives").add(PAUSE);
    this.unstemmed = plain("unstemmed");
    this.compounds = plain("compounds");
    for (const [regular = "", forms = ""] of lines("forms").map((line) => line.split("<")))
      for (const form of forms.split(",")) this.forms.set(unaccented(split(form).join(" ")), split(regular));
    this.spellings = new Map(listed("forms", "qualities", "things", "others").map((w) => [unaccented(w), w]));
    this.stems = new Set([...this.spellings.keys()].map((word) => this.stem(word)));

    const entry = (line: string): Entry => {
      const [names = "", kinds = ""] = line.split(">");
      return { names: this.names(names), kinds: this.names(kinds) };
    };
    const [things, qualities] = [lines("things").map(entry), lines("qualities").map(entry)];
    for (const each of [...things, ...qualities])
      for (const name of each.names) this.entries.set(name, [...(this.entries.get(name) ?? []), each]);
    this.qualities = new Set(qualities.flatMap(({ names }) => names));
    for (const name of things.flatMap(({ names }) => names)) this.qualities.delete(name);
    this.beings = new Set(
      this.names(lines("beings").join()).flatMap((name) => [...this.related(name).keys()]),
    );
    this.counts = new Set(Array.from({ length: 10 }, (_, at) => this.name(`${at + 1}`)));
    this.oppositeRows = lines("opposites").map((line) => this.names(line));
  }

  isPhrase(name: string): boolean {
    return this.entries.has(name);
  }

  words(text: string): string[] {
    const [words, regular] = [split(text), [] as string[]];
    while (words.length) {
      const form = (size: number) => this.forms.get(unaccented(words.slice(0, size).join(" ")));
      let size = Math.min(LONGEST_FORM, words.length);
      while (size > 1 && !form(size)) size--;
      regular.push(...(form(size) ?? words.slice(0, 1)));
      words.splice(0, size);
    }
    return regular;
  }

  stem(word: string): string {
    const plain = unaccented(word);
    const whole = this.unstemmed.has(plain) ? plain : plain.replace(/s$/, "");
    if (this.unstemmed.has(whole)) return `${whole}=`;
    if (!this.source || !/^[a-zà-ÿ]+$/.test(word)) return plain;
    for (let at = word.length; at > Math.max(0, word.length - 3); at--) {
      const spelt = this.spellings.get(word.slice(0, at));
      if (spelt) return unaccented(this.source.stemmer(spelt + word.slice(at)));
    }
    return unaccented(this.source.stemmer(word));
  }

  name(text: string): string {
    const words = this.words(text).filter((word) => !this.small.has(unaccented(word)));
    return words.map((word) => this.stem(word)).join(" ");
  }

  related(name: string): Map<string, number> {
    const entries = this.entries.get(name) ?? [];
    const found = new Map(entries.flatMap(({ names }) => names.map((synonym) => [synonym, SYNONYM])));
    found.set(name, SAME_STEM);
    const kinds = new Set(entries.flatMap((entry) => entry.kinds));
    for (const kind of kinds) {
      const own = this.entries.get(kind)?.filter(({ names }) => names[0] === kind) ?? [];
      for (const each of [kind, ...own.flatMap(({ names }) => names)])
        if (!found.has(each)) found.set(each, KIND);
      for (const narrower of own.flatMap((entry) => entry.kinds)) kinds.add(narrower);
    }
    return found;
  }

  opposites(name: string): string[] {
    const own = this.related(name);
    const rows = this.oppositeRows.filter((row) => row.some((each) => (own.get(each) ?? 0) >= SYNONYM));
    return rows.flat().flatMap((each) => [...this.related(each).keys()].filter((other) => !own.has(other)));
  }

  parts(word: string): string[] {
    const known = (part: string) => this.stems.has(this.stem(part));
    if (!this.compounds.size || known(word) || !/^[a-zà-ÿ]{0,30}$/.test(word)) return [];
    for (let at = SHORTEST_PART; at <= word.length - SHORTEST_PART; at++) {
      const [first, last] = [word.slice(0, at), word.slice(at)];
      const free = this.compounds.has("any") && at > SHORTEST_PART && this.spellings.has(unaccented(last));
      if (free || (known(first) && known(last))) return [first, last];
    }
    return [];
  }

  isCompound(first: string, last: string): boolean {
    const [modifier, head] = [this.name(first), this.name(last)];
    const inflected = first.endsWith("s") || last.replace(/s$/, "").length > head.length + 1;
    const nouns = !this.qualities.has(modifier) && !this.qualities.has(head) && !this.beings.has(modifier);
    return this.compounds.has("spaced") && this.stems.has(this.stem(first)) && nouns && !inflected;
  }

  private names(text: string): string[] {
    return text
      .split(",")
      .map((each) => this.name(each))
      .filter(Boolean);
  }
}

function sectionsOf(text: string): Map<string, string[]> {
  const sections = new Map<string, string[]>();
  let lines: string[] = [];
  for (const line of text.split(/\r?\n/)) {
    if (line.startsWith("[")) {
      lines = [];
      sections.set(line.slice(1, -1), lines);
    } else if (line && !line.startsWith("#")) lines.push(...line.split(";"));
  }
  return sections;
}
