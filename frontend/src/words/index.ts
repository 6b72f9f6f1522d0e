// The catalogue: every word of the players' pages, in the browser's language.
import { settingApart } from "./direction";
import { en } from "./en/play";
import { fr } from "./fr/play";
import { type Language, language } from "./language";

const catalogues: Record<Language, typeof en> = { en, fr };

export const t = settingApart(catalogues[language]);
