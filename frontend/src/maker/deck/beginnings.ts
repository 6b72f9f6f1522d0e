// The deck that a draft begins with, as studio/drafts/making.py makes it.
import { randomHex } from "../bytes";
import type { Source } from "../page/format";
import { DeckFile, newDeckText } from "./file";
import { readPo, writePo } from "./po";
import { escaped } from "./prose";
import { type Deck, FORMAT, PROSE_KEYS } from "./schema";
import { isTranslation } from "./translations";

/** What `new --from-photos` once wrote beside each photo. */
const PHOTO_NAME =
  /^ (from|aus|de|d’après) (['"]).*(\.(jpe?g|jfif|png|webp|hei[cf]|avif|gif|bmp|tiff?)|…)\2\s*$/i;

/** A UUID of version 4. `crypto.randomUUID` needs HTTPS. */
const freshId = () =>
  randomHex(16)
    .toUpperCase()
    .replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-A$4-");

export function blank(title: string, language: string): Source {
  const chapters = [{ start: 1, cards: [] }];
  const text = newDeckText({
    format: FORMAT,
    game: "thread",
    id: freshId(),
    title: escaped(title),
    language,
    chapters,
  });
  return { text, files: new Map() };
}

/** The same story, in the present format. */
export const opened = (source: Source) =>
  changed(source, (file) => file.dropComments((text) => PHOTO_NAME.test(text)));

/** Another story, without the comments, which its new author cannot see. */
export const copied = (source: Source, title: string) =>
  changed(source, (file) => {
    file.dropComments(() => true);
    Object.assign(file.deck, { id: freshId(), title: escaped(title) });
  });

function changed({ text, files }: Source, change: (file: DeckFile) => void): Source {
  const file = new DeckFile(text);
  const [before, isOld] = [file.text, file.deck.format < FORMAT];
  if (isOld) upgrade(file.deck);
  change(file);
  const upgraded = ([path, data]: [string, Uint8Array]) =>
    [path, isTranslation(path) ? upgradedPo(data) : data] as const;
  return {
    text: file.text === before ? text : file.text,
    files: isOld ? new Map([...files].map(upgraded)) : files,
  };
}

/** In format 1, a star is only a star. */
function upgrade(deck: Deck): void {
  const cards = deck.chapters.flatMap(({ cards }) => cards);
  const parts = [
    deck,
    ...deck.chapters,
    ...cards,
    ...cards.flatMap(({ clues = [] }) => clues),
    ...(deck.debrief ?? []),
  ];
  for (const part of parts)
    for (const [key, value] of Object.entries(part))
      if (PROSE_KEYS.includes(key)) Object.assign(part, { [key]: escaped(value as string) });
  deck.format = FORMAT;
}

function upgradedPo(data: Uint8Array): Uint8Array {
  const entries = readPo(data);
  for (const entry of entries ?? [])
    if (entry.place && !/^chapters\.\d+\.tracks\./.test(entry.place))
      Object.assign(entry, { source: escaped(entry.source), text: escaped(entry.text) });
  return entries ? writePo(entries) : data;
}
