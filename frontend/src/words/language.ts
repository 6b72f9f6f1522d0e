const LANGUAGES = ["en", "fr"] as const;

export type Language = (typeof LANGUAGES)[number];

/** The first of the browser's languages that the catalogue has. */
export const language: Language =
  navigator.languages.flatMap((tag) => LANGUAGES.filter((known) => known === tag.split("-")[0]))[0] ?? "en";

document.documentElement.lang = language;
