import { language } from "../words";

/** In the terminal these follow a colon. One that begins by quoting the author stays as they wrote it. */
export const asSentence = (text: string) =>
  text.replace(/^\p{Ll}/u, (first) => first.toLocaleUpperCase(language));
