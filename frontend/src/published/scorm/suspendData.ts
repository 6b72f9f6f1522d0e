// A pupil's progress in SCORM 1.2's 4,096 characters: a version, a checksum, and deflated JSON in base 64.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { FoundEndings } from "../../backend";
import { endingOf } from "../../flip/found";
import type { Fields } from "../../runtime/game";
import { tablesOf } from "../../runtime/tables";
import { digest, replayed, type Step } from "../../runtime/tables/log";
import type { Seating } from "../../runtime/tables/table";
import { english } from "../../words/english";
import { fromBase64 } from "../embedded";
import { adopted, type Save } from "../saves";
import type { CompiledStory } from "../story";

const FORMAT = 1;
const MOST_CHARACTERS = 4096;
const MOST_GAMES = 12;
const CHECK_EVERY = 8;

/** What the pages store, by name. The rest are settings. */
export interface Progress {
  games?: Save[];
  endings?: FoundEndings;
  [setting: string]: unknown;
}

export class NewerFormat extends Error {}

/** A log in columns, which deflate far better than its rows. */
type PackedGame = [
  id: string,
  seating: Seating,
  /** Each different action, with 0 for its numbers. */
  shapes: Fields[],
  shapeOfStep: number[],
  seats: number[],
  numbers: number[],
  places: string[],
  words: string[],
  undone?: readonly number[],
  /** Whose numbers `undone` has. */
  edition?: string,
];
/** Its name and title, or the digest of its name. The deck has its text. */
type PackedEnding = [name: string, title: string] | string;
type Packed = [game: string, games: PackedGame[], endings: PackedEnding[], settings: object];

const hash = (text: string) => digest(text).toString(36);

/** `lost` tells of a loss that the pupil would notice. */
export function encode(story: CompiledStory, progress: Progress) {
  const { games = [], endings = {}, ...settings } = progress;
  const titled = Object.entries(endings).map(([name, { title }]): PackedEnding => [name, title]);
  const nameless = Object.keys(endings).map(hash);
  const write = (kept: Save[], found: PackedEnding[]) =>
    textOf([story.deck.game, kept.map((game) => packGame(story, game)), found, settings]);
  const fits = (text: string) => text.length <= MOST_CHARACTERS;

  const played = games.filter(({ log }) => log.length);
  for (const kept of everSmaller(games)) {
    const text = [titled, nameless].map((found) => write(kept, found)).find(fits);
    const whole = kept.filter(({ log }) => log.length).length === played.length;
    if (text) return { text, lost: whole ? null : ("older-games" as const) };
  }

  // As many of its first moves as fit.
  const upTo = (steps: number) =>
    write(
      played.slice(0, 1).map((game) => barest({ ...game, log: game.log.slice(0, steps) })),
      nameless,
    );
  let [fitting, over] = [0, played[0]?.log.length ?? 0];
  while (over - fitting > 1) {
    const middle = (fitting + over) >> 1;
    [fitting, over] = fits(upTo(middle)) ? [middle, over] : [fitting, middle];
  }
  return { text: [upTo(fitting)].find(fits) ?? write([], []), lost: "latest-moves" as const };
}

/** The order in which things give way. The latest game's own moves are never among them. */
function* everSmaller(games: Save[]): Generator<Save[]> {
  const played = games.filter(({ log }) => log.length).slice(0, MOST_GAMES);
  // A game with no step is listed nowhere, but a reloaded frame may be at it.
  yield [...games.slice(0, 1).filter(({ log }) => !log.length), ...played];
  const [latest, ...older] = played;
  if (!latest) return;
  for (let count = older.length; count >= 0; count--) yield [latest, ...older.slice(0, count).map(barest)];
  for (const questions of [Number.POSITIVE_INFINITY, 20, 5, 0])
    yield [withChecks(withQuestions(latest, questions), (index) => index % CHECK_EVERY === 0)];
  yield [barest(latest)];
}

const barest = (game: Save) => withChecks(withQuestions({ ...game, undone: [] }, 0), () => false);

/** Checks serve only in a new edition. The last always stays, so that a game that leads elsewhere is noticed. */
const withChecks = (game: Save, kept: (index: number) => boolean): Save => ({
  ...game,
  log: game.log.map((step, index, { length }) =>
    kept(index) || index === length - 1 ? step : [step[0], step[1], ""],
  ),
});

/** Only the latest questions to companions, and none from an earlier chapter, whose answers are gone anyway. */
function withQuestions(game: Save, most: number): Save {
  const chapter = game.log.slice(game.log.findLastIndex(([, action]) => action.do === "next") + 1);
  const isQuestion = ([, action]: Step) => action.do === "ask";
  const kept = new Set(chapter.filter(isQuestion).reverse().slice(0, most));
  return { ...game, log: game.log.filter((step) => !isQuestion(step) || kept.has(step)) };
}

function textOf(packed: Packed): string {
  const bytes = deflateSync(strToU8(JSON.stringify(packed)), { level: 9 });
  // With no character that a platform might fail to escape.
  const body = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `taledeck${FORMAT}.${hash(body)}.${body}`;
}

/** Throws if it is damaged, or of a `NewerFormat`. It names no edition, and no title, as either may be mended. */
export function decode(story: CompiledStory, text: string): Progress {
  if (Number(/^taledeck(\d+)\./.exec(text)?.[1]) > FORMAT) throw new NewerFormat();
  const [, checksum, body = ""] = text.trim().split(".");
  if (checksum !== hash(body)) throw new Error("The suspend data is damaged.");
  const bytes = fromBase64(body.replaceAll("-", "+").replaceAll("_", "/"));
  const [game, games, endings, settings]: Packed = JSON.parse(strFromU8(inflateSync(bytes)));
  if (game !== story.deck.game) throw new Error("The suspend data is of another kind of game.");
  const found = unpackEndings(story, endings);
  const saves = games.map((packed, age) => unpackGame(story, packed, games.length - age));
  for (const save of [...saves].reverse()) {
    const { table, log } = replayed(tablesOf(story, english)(save.seating), save.log);
    // A game that has changed under a new edition stays as it is, until the pupil has been told.
    if (log.length === save.log.length) save.log = log;
    const view = table.view(save.id, 0);
    if (view.game === "flip" && view.ending !== null && Object.hasOwn(found, view.ending))
      found[view.ending] = endingOf(view);
  }
  return { ...settings, games: saves, endings: found };
}

/** With the paragraphs that every reader is shown. Only a game that reached one can tell the others. */
function unpackEndings(story: CompiledStory, packed: PackedEnding[]): FoundEndings {
  const current = "endings" in story.deck ? story.deck.endings : [];
  const titled = packed.flatMap((ending) =>
    typeof ending === "string"
      ? current.filter(({ name }) => hash(name) === ending).map(({ name, title }) => [name, title])
      : [ending],
  );
  const found = adopted(
    story,
    Object.fromEntries(titled.map(([name, title]) => [name, { title, text: "" }])),
  );
  for (const { name, title, text, styled } of current)
    if (Object.hasOwn(found, name)) found[name] = { title, text, ...(styled && { styled }) };
  return found;
}

/** Gives a function that is shown each action in turn, and gives the IDs of its chapter's cards. */
function chapterCards({ deck }: CompiledStory) {
  const chapters = "chapters" in deck ? deck.chapters : [];
  let chapter = 0;
  return (action: Fields) => {
    if (action.do === "next") chapter++;
    return chapters[chapter]?.pictures.map(({ card }) => card.id) ?? [];
  };
}

const mapFields = (action: Fields, change: (value: unknown, key: string) => unknown) =>
  Object.fromEntries(Object.entries(action).map(([key, value]) => [key, change(value, key)])) as Fields;

function packGame(story: CompiledStory, { id, seating, log, undone = [], edition = "" }: Save): PackedGame {
  const [cardsAt, shapes, numbers] = [chapterCards(story), new Map<string, number>(), [] as number[]];
  const shapeOfStep = log.map(([, action]) => {
    const cards = cardsAt(action);
    const shape = JSON.stringify(
      mapFields(action, (value, key) => {
        const number = key === "card" && typeof value === "string" ? cards.indexOf(value) : value;
        if (typeof number !== "number") return value;
        numbers.push(number);
        return 0;
      }),
    );
    if (!shapes.has(shape)) shapes.set(shape, shapes.size);
    return shapes.get(shape) ?? 0;
  });
  return [
    id.slice(id.indexOf("-") + 1),
    seating,
    [...shapes.keys()].map((shape) => JSON.parse(shape)),
    shapeOfStep,
    log.map(([seat]) => seat),
    numbers,
    log.map(([, , place]) => place),
    log.map(([, , , words]) => words ?? ""),
    undone,
    undone.length ? edition : "",
  ];
}

function unpackGame(story: CompiledStory, packed: PackedGame, at: number): Save {
  const [id, seating, shapes, shapeOfStep, seats, numbers, places, words, undone, edition] = packed;
  const [cardsAt, coming] = [chapterCards(story), numbers.values()];
  const log = shapeOfStep.map((index, step): Step => {
    const shape = shapes[index] as Fields;
    const cards = cardsAt(shape);
    const action = mapFields(shape, (value, key) => {
      if (typeof value !== "number") return value;
      const number = coming.next().value as number;
      return key === "card" ? (cards[number] ?? number) : number;
    });
    const [seat = 0, place = "", picked] = [seats[step], places[step], words[step]];
    return picked ? [seat, action, place, picked] : [seat, action, place];
  });
  return { id: `${story.identity}-${id}`, at, seating, log, undone, edition };
}
