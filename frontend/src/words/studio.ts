// The studio's part of the catalogue, which players do not load.
import { settingApart } from "./direction";
import { en } from "./en/studio";
import { fr } from "./fr/studio";
import { type Language, language } from "./language";

const catalogues: Record<Language, typeof en> = { en, fr };

export const s = settingApart(catalogues[language]);
