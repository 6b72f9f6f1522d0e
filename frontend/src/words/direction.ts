// A deck's words and players' names may be in any script, whatever the interface's language.

const LEFTWARD_LETTER = String.raw`[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]`;
const LEFTWARD = new RegExp(LEFTWARD_LETTER);
const LEFTWARD_RUN = new RegExp(String.raw`${LEFTWARD_LETTER}+(\s+${LEFTWARD_LETTER}+)*`, "g");
const LEFTWARD_LANGUAGES = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)(?![a-z])/i;

const isolated = (text: string) => `\u2068${text}\u2069`;

/** A right-to-left name would drag the numbers and signs beside it out of their order. */
export const apart = (name: string) => (LEFTWARD.test(name) ? isolated(name) : name);

/** The same, for a sentence that the server has already put together. */
export const namesApart = (sentence: string) => sentence.replace(LEFTWARD_RUN, isolated);

/** The way that a deck's story runs: by its language, or else by its title. */
export const directionOf = ({ language, title }: { language: string; title: string }): "ltr" | "rtl" =>
  (language ? LEFTWARD_LANGUAGES.test(language) : LEFTWARD.test(title)) ? "rtl" : "ltr";

/** The attributes of an element that holds a deck's own words. An empty `lang` means that it is not known. */
export const written = (language: string) =>
  ({ lang: language, dir: LEFTWARD_LANGUAGES.test(language) ? "rtl" : "auto" }) as const;
