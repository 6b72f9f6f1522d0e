// A deck's words and players' names may be in any script, whatever the interface's language.

const RTL_LETTER = String.raw`[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]`;
const RTL = new RegExp(RTL_LETTER);
const RTL_RUN = new RegExp(String.raw`${RTL_LETTER}+(\s+${RTL_LETTER}+)*`, "g");
const RTL_LANGUAGES = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)(?![a-z])/i;

const isolated = (text: string) => `\u2068${text}\u2069`;

/** A right-to-left name would drag the numbers and signs beside it out of their order. */
export const apart = (name: string) => (RTL.test(name) ? isolated(name) : name);

/** The same, for a sentence that the server has already put together. */
export const namesApart = (sentence: string) => sentence.replace(RTL_RUN, isolated);

/** The way that a deck's story runs: by its language, or else by its title. */
export const directionOf = ({ language, title }: { language: string; title: string }): "ltr" | "rtl" =>
  (language ? RTL_LANGUAGES.test(language) : RTL.test(title)) ? "rtl" : "ltr";

/** The attributes of an element that holds a deck's own words. An empty `lang` means that it is not known. */
export const written = (language: string) =>
  ({ lang: language, dir: RTL_LANGUAGES.test(language) ? "rtl" : "auto" }) as const;
