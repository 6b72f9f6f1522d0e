// What each of the studio's edits does to a deck, as studio/edits/ has it.
import type { Cropped, FlipEdit, MessageJson, TranslationEdit } from "../../generated/api";
import { message, Refusal } from "../../runtime/game";
import type { Edit } from "../../studio/backend";
import { DeckFile, MAX_DECK_BYTES } from "./file";
import { casefold, findName, oneLine, quoted, tidy } from "./names";
import { cardId, imagesIn, loopOf } from "./preview";
import { escaped, placeOf, readProse } from "./prose";
import { type Card, type Chapter, type Clue, type Deck, MAX_CARDS, PROSE_KEYS, Unfit } from "./schema";

/** A site makes no flip story, and edits no translation. */
type DeckEdit = Exclude<Edit, FlipEdit | TranslationEdit>;
type Of<Name extends Edit["do"]> = Extract<Edit, { do: Name }>;
type AtCard = { chapter: number; card: string };

/** `tsc` fails here when Python gains an edit that is not listed. */
const EDITS: { [Name in DeckEdit["do"]]: (deck: Deck, edit: Of<Name>) => void } = {
  "set-about"(deck, { do: _, ...keys }) {
    for (const [key, value] of Object.entries(keys))
      Object.assign(deck, { [key]: Array.isArray(value) ? unlessEmpty(value) : (value ?? undefined) });
  },
  "set-cover"(deck, { image }) {
    deck.cover = image ?? undefined;
  },
  write(deck, { chapter, card, loop, underline, key, text }) {
    let target: object = chapter == null ? deck : chapterOf(deck, chapter);
    if (card != null) target = cardOf(deck, { chapter: chapter ?? gone(), card });
    if (loop != null) target = clueOf(target, "at", loop);
    if (underline != null) target = clueOf(target, "words", underline);
    Object.assign(target, { [key]: text.trim() });
  },
  "rewrite-texts"(deck, { texts }) {
    for (const { place, seen, text } of texts) {
      const [part, key] = [partAt(deck, place.slice(0, -1)), String(place.at(-1))];
      if (!PROSE_KEYS.includes(key) || typeof part[key] !== "string") gone();
      if (part[key] !== seen.trim()) throw new Refusal("changed", "studio.edit.changed-outside");
      part[key] = text.trim();
    }
  },
  "add-pictures"(deck, { chapter, images }) {
    changeCards(chapterOf(deck, chapter), (cards) => cards.push(...images.map((image) => ({ image }))));
  },
  "add-words"(deck, { chapter, texts }) {
    changeCards(chapterOf(deck, chapter), (cards) => {
      for (const text of texts.map((each) => each.trim())) {
        if (cards.map(content).includes(text)) taken("studio.edit.same-words", { text: quoted(text) });
        cards.push({ text });
      }
    });
  },
  crop(deck, { pictures, shape }) {
    const cards = deck.chapters.flatMap(({ cards }) => cards);
    for (const picture of pictures) {
      const isIt = (path?: string) => !!path && tidy(path) === picture.was;
      const showing = cards.filter(({ image }) => isIt(image));
      if (isIt(deck.cover)) deck.cover = picture.image;
      else if (!showing.length) gone();
      for (const card of showing) {
        card.image = picture.image;
        for (const clue of card.clues ?? []) if (clue.at) moveLoop(clue, picture);
        dropEmptyClues(card);
      }
    }
    deck.shape = shape ?? deck.shape;
  },
  "remove-card"(deck, at) {
    changeCards(chapterOf(deck, at.chapter), (cards) => remove(cards, cardOf(deck, at)));
  },
  "move-card"(deck, edit) {
    const [card, from] = [cardOf(deck, edit), chapterOf(deck, edit.chapter)];
    const target = chapterOf(deck, edit.to_chapter);
    if (target === from) return changeCards(from, (cards) => move(cards, card, edit.to));
    if (target.cards.map(content).includes(content(card))) taken("studio.edit.same-picture");
    changeCards(from, (cards) => remove(cards, card));
    changeCards(target, (cards) => cards.splice(edit.to, 0, card));
    // The other chapter has tracks of its own.
    for (const [track, state] of card.shows ?? [])
      if (!findName(state, valueIn(target.tracks, track) ?? [])) card.shows = without(card.shows, track);
  },
  "pick-start"(deck, at) {
    const chapter = chapterOf(deck, at.chapter);
    chapter.start = chapter.cards.indexOf(cardOf(deck, at)) + 1;
  },
  "place-loop"(deck, edit) {
    const [card, loop] = [cardOf(deck, edit), { at: edit.centre.map(rounded), size: rounded(edit.size) }];
    if (edit.loop == null) card.clues = [...(card.clues ?? []), loop];
    else Object.assign(clueOf(card, "at", edit.loop), loop);
  },
  "remove-loop"(deck, edit) {
    const card = cardOf(deck, edit);
    Object.assign(clueOf(card, "at", edit.loop), { at: undefined, size: undefined });
    dropEmptyClues(card);
  },
  "add-underline"(deck, edit) {
    const [card, selected] = [cardOf(deck, edit), edit.words.trim()];
    // A selection may hold one half of a pair of stars.
    const words = [selected, readProse(selected).text, selected.replaceAll("*", "")].find(
      (each) => each.trim() && placeOf(each, readProse(card.text).text),
    );
    if (!words) throw new Refusal("gone", message("studio.edit.no-words", { words: quoted(selected) }));
    card.clues = [...(card.clues ?? []), { words: escaped(oneLine(words)) }];
  },
  "remove-underline"(deck, edit) {
    const card = cardOf(deck, edit);
    clueOf(card, "words", edit.underline).words = undefined;
    dropEmptyClues(card);
  },
  show(deck, edit) {
    const [card, { track, state }] = [cardOf(deck, edit), edit];
    if (state === null) card.shows = without(card.shows, track);
    else if (!valueIn(chapterOf(deck, edit.chapter).tracks, track)?.includes(state)) gone();
    else card.shows = new Map(card.shows).set(keyIn(card.shows, track) ?? track, state);
  },
  "set-track"(deck, { was, ...edit }) {
    const [chapter, name] = [chapterOf(deck, edit.chapter), edit.name.trim()];
    const states = edit.states.map((state) => state.name.trim());
    const others = [...(chapter.tracks?.keys() ?? [])].filter((track) => track !== was);
    if (findName(name, others)) taken("studio.edit.same-track", { name: quoted(name) });
    if (new Set(states.map(casefold)).size < states.length) taken("studio.edit.same-state");
    if (was == null) {
      chapter.tracks = new Map(chapter.tracks).set(name, states);
      return;
    }
    chapter.tracks = renamed(chapter.tracks, was, name, states);
    const successors = new Map(edit.states.flatMap(({ was }, index) => (was ? [[was, states[index]]] : [])));
    for (const card of chapter.cards) {
      const shown = valueIn(card.shows, was);
      const state = shown && valueIn(successors, shown);
      card.shows = state ? renamed(card.shows, was, name, state) : without(card.shows, was);
    }
  },
  "remove-track"(deck, edit) {
    const chapter = chapterOf(deck, edit.chapter);
    for (const card of chapter.cards) card.shows = without(card.shows, edit.track);
    chapter.tracks = without(chapter.tracks, edit.track);
  },
  "set-shape"(deck, { shape }) {
    deck.shape = shape;
  },
  "set-solutions"(deck, edit) {
    const [chapter, sizes] = [chapterOf(deck, edit.chapter), unlessEmpty(edit.sizes ?? [])];
    const total = chapter.cards.length;
    if (sizes && !areSolutions(sizes, total))
      throw new Refusal("unfit", message("studio.edit.solutions", { total }));
    chapter.solutions = sizes;
  },
  "set-debrief"(deck, { debrief }) {
    const lines = debrief.toSorted((a, b) => a.up_to - b.up_to);
    deck.debrief = unlessEmpty(lines.map((line, index) => Object.assign(deck.debrief?.[index] ?? {}, line)));
  },
  "set-other-names"(deck, edit) {
    // A thing that was there keeps its place and its spelling.
    const words = new Map([...(deck.words?.keys() ?? [])].map((thing) => [thing, [] as string[]]));
    for (const { thing, names } of edit.other_names)
      words.set(keyIn(words, thing) ?? thing.trim(), [...(valueIn(words, thing) ?? []), ...names]);
    const named = [...words].filter(([, names]) => names.length);
    deck.words = named.length ? new Map(named) : undefined;
  },
  "add-chapter"(deck, { title }) {
    deck.chapters.push({ title, start: 1, cards: [] });
  },
  "move-chapter": (deck, { chapter, to }) => move(deck.chapters, chapterOf(deck, chapter), to),
  "remove-chapter": (deck, { chapter }) => remove(deck.chapters, chapterOf(deck, chapter)),
};

/** The deck's text after an edit. Throws a `Refusal`. */
export function edited(text: string, edit: Edit): string {
  const file = new DeckFile(text);
  const before = file.text;
  const apply = EDITS[edit.do as DeckEdit["do"]] ?? gone();
  keepingCover(file.deck, () => apply(file.deck, edit as never));
  const after = file.text;
  if (after === before) return text;
  if (new Blob([after]).size > MAX_DECK_BYTES) throw new Refusal("deck-too-large", "studio.edit.too-large");
  try {
    new DeckFile(after);
  } catch (error) {
    if (!(error instanceof Unfit)) throw error;
    throw new Refusal("unfit", message("studio.edit.unfit", { problem: error.reason }));
  }
  return after;
}

function gone(): never {
  throw new Refusal("gone", "studio.edit.gone");
}

function taken(code: string, values?: MessageJson["values"]): never {
  throw new Refusal("already-there", message(code, values));
}

const chapterOf = (deck: Deck, index: number) => deck.chapters[index] ?? gone();

const cardOf = (deck: Deck, at: AtCard) =>
  chapterOf(deck, at.chapter).cards.findLast((card, place) => cardId(card, place) === at.card) ?? gone();

/** Loops and underlines share one list, and each kind is counted by itself. A clue may be both. */
const clueOf = ({ clues = [] }: Card, key: "at" | "words", index: number) =>
  clues.filter((clue) => clue[key])[index] ?? gone();

/** By its keys, but a card's `clues` are its loops alone, and the others are its `underlines`. */
function partAt(deck: Deck, place: (string | number)[]): Record<string, unknown> {
  let part: Record<string, unknown> = deck;
  for (const step of place) {
    const isClues = step === "clues" || step === "underlines";
    const clues = (part as Card).clues?.filter(({ words }) => !words === (step === "clues"));
    part = ((isClues ? clues : Object.hasOwn(part, step) && part[step]) || gone()) as typeof part;
  }
  return part;
}

/** It stays on what it ringed, or goes with that. */
function moveLoop(clue: Clue, { corners: [origin, right, bottom], scale }: Cropped): void {
  const {
    at: [across, down],
    size,
  } = loopOf(clue);
  const at = ([0, 1] as const).map((axis) =>
    rounded(origin[axis] + across * (right[axis] - origin[axis]) + down * (bottom[axis] - origin[axis])),
  );
  const isInside = at.every((share) => share >= 0 && share <= 1);
  clue.at = isInside ? at : undefined;
  clue.size = isInside ? rounded(Math.min(2, Math.max(0.01, size * scale))) : undefined;
}

function dropEmptyClues(card: Card): void {
  card.clues = unlessEmpty(card.clues?.filter(({ at, words }) => at || words) ?? []);
}

/** What tells a chapter's cards apart, wherever they are moved. */
const content = ({ image, text }: Card) => image ?? text;
const rounded = (share: number) => Number(share.toFixed(3));
const unlessEmpty = <T>(items: T[]) => (items.length ? items : undefined);
const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);
export const areSolutions = (sizes: number[], cards: number) => sizes.length === 3 && sum(sizes) === cards;

function remove<T>(items: T[], item: T): void {
  items.splice(items.indexOf(item), 1);
}

function move<T>(items: T[], item: T, to: number): void {
  remove(items, item);
  items.splice(to, 0, item);
}

type Named<T> = Map<string, T> | undefined;

const keyIn = (named: Named<unknown>, name: string) => findName(name, named?.keys() ?? []);
const valueIn = <T>(named: Named<T>, name: string) => named?.get(keyIn(named, name) ?? name);

function without<T>(named: Named<T>, name: string): Named<T> {
  const key = keyIn(named, name);
  const rest = [...(named ?? [])].filter(([other]) => other !== key);
  return rest.length ? new Map(rest) : undefined;
}

function renamed<T>(named: Named<T>, was: string, name: string, value: T): Named<T> {
  const key = keyIn(named, was) ?? gone();
  return new Map([...(named ?? [])].map((entry) => (entry[0] === key ? [name, value] : entry)));
}

/** As cards are added, moved or removed, keeps the Starting card, and makes the Solution sizes add up. */
function changeCards(chapter: Chapter, change: (cards: Card[]) => unknown): void {
  const old = chapter.cards.map(content);
  change(chapter.cards);
  const now = chapter.cards.map(content);
  if (now.length > Math.max(old.length, MAX_CARDS))
    throw new Refusal("chapter-full", message("studio.edit.chapter-full", { most: MAX_CARDS }));
  let start = chapter.start - 1;
  if (start >= old.length) start = Math.floor(now.length / 2);
  else if (now.includes(old[start])) start = now.indexOf(old[start]);
  chapter.start = Math.max(0, Math.min(start, now.length - 1)) + 1;
  if (now.length === old.length || !chapter.solutions?.length) return;
  const first = chapter.solutions.slice(0, -1);
  const last = now.length - sum(first);
  chapter.solutions = last > 0 && last <= MAX_CARDS ? [...first, last] : undefined;
}

/** A cover that is one of the story's pictures goes with it, or passes to the one put in its place. */
function keepingCover(deck: Deck, change: () => void): void {
  const [{ cover }, before] = [deck, imagesIn(deck)];
  change();
  const [after, path] = [imagesIn(deck), tidy(cover ?? "")];
  if (deck.cover === cover && before.includes(path) && !after.includes(path))
    deck.cover = after.length === before.length ? after[before.indexOf(path)] : undefined;
}
