// A deck as a published page plays it, as publishing/story.py and publishing/thread.py compile it.
import { blake2s } from "@noble/hashes/blake2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { CompiledPicture, CompiledThread } from "../../generated/runtime";
import type { CompiledStory } from "../../runtime/translations";
import { UNDETERMINED } from "../../words/tags";
import type { BuiltCard, BuiltDeck } from "./build";
import { byCodePoints, folded, tidy } from "./names";
import { readProse, underlined, withStyles } from "./prose";
import { languageTag } from "./translations";

const STORY_FORMAT = 1;
/** The keys whose numbers are floats in Python, which writes 1 as 1.0. */
const FLOATS = ["at", "size"];

/** `others` are the same deck in its translations. */
export function compile(deck: BuiltDeck, others: BuiltDeck[] = []): CompiledStory {
  const story = compileStory(deck);
  if (!others.length) return story;
  const stories = others.map((other) => [other.language, compileStory(other)] as const);
  const patches = (key: "about" | "deck") =>
    Object.fromEntries(stories.map(([tag, other]) => [tag, patch(story[key], other[key])]));
  return {
    ...story,
    languages: [languageTag(deck.language) ?? UNDETERMINED, ...others.map(({ language }) => language)],
    translated_about: patches("about"),
    translated_deck: patches("deck"),
  };
}

function compileStory(deck: BuiltDeck): CompiledStory {
  const { id, game, format, authors = [], language, license = "", cover, minutes = null, age = null } = deck;
  const [compiled, title] = [compileDeck(deck), readProse(deck.title, format)];
  const cards = deck.chapters.flatMap(({ cards }) => cards);
  const byTitle = digest([game, folded(title.text), ...authors.map(folded).sort(byCodePoints)]);
  return {
    format: STORY_FORMAT,
    ...(id ? { identity: digest([game, id]), former_identity: byTitle } : { identity: byTitle }),
    edition: digest(compiled),
    about: withStyles({
      chapters: deck.chapters.length,
      cards: cards.length,
      described: cards.every(({ describe, shows, text }) => describe || shows.length || text),
      game,
      title,
      blurb: readProse(deck.blurb, format),
      authors,
      language,
      license,
      cover: cover ? tidy(cover) : null,
      minutes,
      age,
      styled: {},
    }),
    deck: compiled,
  };
}

/** Its keys are in Python's order, on which the edition depends. */
function compileDeck({
  game,
  format,
  shape = "portrait",
  chapters,
  debrief,
  words,
}: BuiltDeck): CompiledThread {
  const prose = (written: string) => readProse(written, format);

  function picture(card: BuiltCard): CompiledPicture {
    const text = prose(card.text);
    const dealt = withStyles({ id: card.id, describe: prose(card.describe), text, pictured: !!card.image });
    const told = withStyles({
      ...dealt,
      text: underlined(
        text,
        card.underlines.map(({ words }) => words),
      ),
      story: prose(card.story),
      clues: card.loops.map((loop) => withStyles({ ...loop, why: prose(loop.why) })),
      underlines: card.underlines.map(({ words, why }) => withStyles({ words, why: prose(why) })),
    });
    return { dealt, card: told, image: card.image || null, shows: card.shows };
  }

  return {
    game,
    shape,
    chapters: chapters.map(({ title, cards, start, solutions, closing }) =>
      withStyles({
        title: prose(title),
        pictures: cards.map(picture),
        start,
        solutions,
        closing: prose(closing),
      }),
    ),
    debrief: debrief.map(({ up_to, text }) => withStyles({ up_to, text: prose(text) })),
    words: [...words].map(([thing, names]) => [thing, ...names]),
  };
}

/** What runtime/translations.ts needs to make one value of another. */
function patch(old: unknown, now: unknown): unknown {
  const size = (value: unknown) => (Array.isArray(value) ? value.length : value instanceof Object && "any");
  if (size(now) === false || size(now) !== size(old)) return typeof now === "string" ? now : [now];
  const [before, after] = [old, now] as [Record<string, unknown>, Record<string, unknown>];
  const changed = Object.keys({ ...after, ...before }).filter(
    (key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]),
  );
  return Object.fromEntries(changed.map((key) => [key, key in after ? patch(before[key], after[key]) : []]));
}

/** Readers' saves are kept under these, so a story must get the same from Python. */
const digest = (value: unknown) => bytesToHex(blake2s(utf8ToBytes(dumps(value)), { dkLen: 8 }));

/** As Python's `json.dumps`. */
function dumps(value: unknown, key = ""): string {
  if (Array.isArray(value)) return `[${value.map((item) => dumps(item, key)).join(", ")}]`;
  if (value instanceof Object) {
    const pairs = Object.entries(value).map(([name, item]) => `${dumps(name)}: ${dumps(item, name)}`);
    return `{${pairs.join(", ")}}`;
  }
  if (FLOATS.includes(key) && Number.isInteger(value)) return `${value}.0`;
  return JSON.stringify(value).replace(
    /[^ -~]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
