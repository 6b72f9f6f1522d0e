// French sets a no-break space before a colon and inside « », and a thin one before ; ? and !.

const plurals = new Intl.PluralRules("fr");

/** Zero is singular too. */
export const count = (n: number, one: string, many = `${one}s`) =>
  `${n}\u00a0${plurals.select(n) === "one" ? one : many}`;

export const list = (names: string[]) => new Intl.ListFormat("fr").format(names);

export const date = (day: Date) =>
  day.toLocaleDateString("fr", { dateStyle: "long" }).replace(/^1(?=\s)/, "1er");

/** « de Léa », but « d’Anne ». An h may be either, so it keeps its « de ». */
export const of = (name: string) => (/^[aeiouœ]/i.test(name.normalize("NFD")) ? `d’${name}` : `de ${name}`);
