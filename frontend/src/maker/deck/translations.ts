// Lays a deck's PO files over it, as decks/translations/ does. A browser has no `taledeck translate`, so here an
// entry also follows its text to another place.
import { UNDETERMINED } from "../../words/tags";
import type { BuiltCard, BuiltChapter, BuiltDeck } from "./build";
import { byCodePoints } from "./names";
import { type Entry, readPo, writePo } from "./po";
import { placeOf, readProse } from "./prose";

export type Files = ReadonlyMap<string, Uint8Array>;

/** Gives the words to put in a text's place. A translation that does not `fit` is not used. */
type Reword = (place: string, source: string, fits?: (words: string) => boolean) => string;

export const isTranslation = (path: string) => /^translations\/[^./][^/]*\.po$/i.test(path);

/** `pt-BR` for `pt_br`. */
export function languageTag(written: string): string | undefined {
  if (!/^[a-z]{2,3}([-_]([a-z]{4}|[a-z]{2}|\d{3}|[a-z\d]{5,8})){0,3}$/i.test(written)) return;
  const [language, ...rest] = written.toLowerCase().split(/[-_]/);
  const cased = (part: string) => part.replace(/^..$|^.(?=...$)/, (letters) => letters.toUpperCase());
  return [language, ...rest.map(cased)].join("-");
}

/** The deck in each language, and the files again, with no entry for a text that the deck no longer has. */
export function translate(deck: BuiltDeck, all: Files): { decks: BuiltDeck[]; files: Files } {
  const [decks, files] = [[] as BuiltDeck[], new Map<string, Uint8Array>()];
  const taken = [UNDETERMINED, languageTag(deck.language)];
  for (const [path, data] of [...all].sort(([a], [b]) => byCodePoints(a, b))) {
    if (!isTranslation(path)) continue;
    const language = languageTag(path.replace(/^.*\/|\.po$/gi, ""));
    const entries = readPo(data);
    if (!entries) {
      files.set(path, data);
      continue;
    }
    const kept = entries.filter(({ place, source }) => !place && !source);
    const translated = reworded(deck, rewordBy(entries, kept));
    files.set(path, writePo(kept));
    if (language && !taken.includes(language)) decks.push({ ...translated, language });
    taken.push(language);
  }
  return { decks, files };
}

/** Adds to `kept` the entry of each text that it is asked for. */
function rewordBy(entries: Entry[], kept: Entry[]): Reword {
  const bySource = new Map<string, Entry[]>();
  for (const entry of entries) bySource.set(entry.source, [...(bySource.get(entry.source) ?? []), entry]);
  const kind = (place: string) => place.replace(/\.\d+|\.tracks\..*/g, "");
  return (place, source, fits = () => true) => {
    const alike = (source && bySource.get(source)) || [];
    const entry =
      alike.find((each) => each.place === place) ?? alike.find((each) => kind(each.place) === kind(place));
    if (!entry) return source;
    kept.push({ ...entry, place });
    const [words, isFuzzy] = [entry.text.trim(), entry.comments.some((line) => /^#,.*\bfuzzy\b/.test(line))];
    return words && !isFuzzy && fits(words) ? words : source;
  };
}

function reworded(deck: BuiltDeck, reword: Reword): BuiltDeck {
  const [title, blurb] = [reword("title", deck.title), reword("blurb", deck.blurb)];
  const chapters = deck.chapters.map((each, index) => chapter(`chapters.${index + 1}`, each, reword));
  const debrief = deck.debrief.map((line, index) => ({
    ...line,
    text: reword(`debrief.${index + 1}.text`, line.text),
  }));
  const words = new Map<string, string[]>();
  for (const [thing, names] of deck.words) {
    const [name, listed] = [reword(`words.${thing}.name`, thing), names.join(", ")];
    const others = reword(`words.${thing}.others`, listed);
    const own = others === listed ? names : others.split(/\s*[,，、،]\s*/).filter(Boolean);
    words.set(name, [...(words.get(name) ?? []), ...own]);
  }
  return { ...deck, title, blurb, chapters, debrief, words };
}

function chapter(place: string, source: BuiltChapter, reword: Reword): BuiltChapter {
  /** Names that differ in the source must still differ, or else they all stay as they are. */
  function renamed(names: string[], placeOf: (name: string, index: number) => string) {
    const now: string[] = [];
    for (const [index, name] of names.entries())
      now.push(reword(placeOf(name, index), name, (words) => !now.includes(words)));
    return (name: string) => (new Set(now).size === now.length && now[names.indexOf(name)]) || name;
  }

  const title = reword(`${place}.title`, source.title);
  const trackName = renamed([...source.tracks.keys()], (track) => `${place}.tracks.${track}.name`);
  const stateNames = new Map(
    [...source.tracks].map(([track, states]) => [
      track,
      renamed(states, (_, index) => `${place}.tracks.${track}.states.${index + 1}`),
    ]),
  );
  const cards: BuiltCard[] = [];
  for (const [index, each] of source.cards.entries()) {
    const taken = each.image
      ? []
      : cards.filter(({ image }) => !image).map(({ text }) => readProse(text).text);
    const shows = each.shows.map(([track, state]): [string, string] => [
      trackName(track),
      stateNames.get(track)?.(state) ?? state,
    ]);
    cards.push({ ...card(`${place}.cards.${index + 1}`, each, taken, reword), shows });
  }
  return { ...source, title, cards, closing: reword(`${place}.closing`, source.closing) };
}

function card(place: string, source: BuiltCard, taken: string[], reword: Reword): BuiltCard {
  const text = reword(`${place}.text`, source.text, (words) => !taken.includes(readProse(words).text));
  const plain = readProse(text).text;
  const underlines = source.underlines.map((clue, index) => {
    const at = `${place}.underlines.${index + 1}`;
    const written = reword(`${at}.words`, clue.words, (words) => !!placeOf(readProse(words).text, plain));
    const words = written === clue.words ? written : readProse(written).text;
    // A clue is always in its text, so one that was left behind underlines all of it.
    return { words: placeOf(words, plain) ? words : plain, why: reword(`${at}.why`, clue.why) };
  });
  return {
    ...source,
    text,
    underlines,
    describe: reword(`${place}.describe`, source.describe),
    story: reword(`${place}.story`, source.story),
    loops: source.loops.map((loop, index) => ({
      ...loop,
      why: reword(`${place}.clues.${index + 1}.why`, loop.why),
    })),
  };
}
