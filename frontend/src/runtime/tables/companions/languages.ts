// Each language's lexicon and stemmer is a script of its own, in src/lexicons/, so that a page carries only its story's.

export interface Language {
  text: string;
  stemmer: (word: string) => string;
}

const shared = globalThis as { taledeckLexicons?: Map<string, Language> };

export function provide(tag: string, language: Language): void {
  shared.taledeckLexicons = new Map(shared.taledeckLexicons).set(tag, language);
}

export const provided = (tag: string) => shared.taledeckLexicons?.get(tag);
