// A deck's words and players' names may be in any script, whatever the interface's language.

const RTL = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const RTL_LANGUAGES = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)(?![a-z])/i;

/** A right-to-left name would drag the numbers and signs beside it out of their order. */
export const isolate = (name: string) => (RTL.test(name) ? `\u2068${name}\u2069` : name);

/** The way that a deck's story runs: by its language, or else by its title. */
export const directionOf = ({ language, title }: { language: string; title: string }): "ltr" | "rtl" =>
  (language ? RTL_LANGUAGES.test(language) : RTL.test(title)) ? "rtl" : "ltr";

/** The attributes of an element that holds a deck's own words. An empty `lang` means that it is not known. */
export const langAttributes = (language: string) =>
  ({ lang: language, dir: RTL_LANGUAGES.test(language) ? "rtl" : "auto" }) as const;
