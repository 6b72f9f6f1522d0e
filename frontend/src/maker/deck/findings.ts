// The errors of `taledeck check`, from decks/thread.py and analysis/thread.py. Its warnings and its proof are not here.
import type { MessageJson, StudioFindings, StudioProblem } from "../../generated/api";
import { message } from "../../runtime/game";
import { evenSolutions } from "./build";
import { areSolutions } from "./edits";
import type { DeckFile } from "./file";
import { findName, quoted, tidy } from "./names";
import { cardId, shownBy } from "./preview";
import { placeOf, readProse } from "./prose";
import { type Card, type Chapter, MAX_CARDS, MIN_CARDS } from "./schema";

type Fault = [code: string, reason: MessageJson, card?: Card];

/** `has` says whether a picture is there. */
export function findingsOf(file: DeckFile, has: (path: string) => boolean): StudioFindings {
  const { chapters, cover } = file.deck;
  const inChapters = (find: (chapter: Chapter) => Iterable<Fault>) =>
    chapters.flatMap((chapter, index) => [...find(chapter)].map((fault) => problem(fault, chapter, index)));

  const malformed = [
    ...(chapters.length ? [] : [problem(["missing", message("deck.chapter.none")])]),
    ...[...missing(cover, has)].map((fault) => problem(fault)),
    ...inChapters((chapter) => chapterFaults(file, chapter, has)),
  ];
  if (malformed.length)
    return { verdict: "malformed", detail: message("check.detail.malformed"), problems: malformed };
  const problems = inChapters(contradictions);
  if (problems.length) return { verdict: "fault", detail: message("check.detail.contradiction"), problems };
  return { verdict: "undecided", detail: message("editor.maker.unproved"), problems };
}

/** With no line, since the author sees no file. */
function problem([code, reason, card]: Fault, chapter?: Chapter, index?: number): StudioProblem {
  return {
    chapter: index ?? null,
    card: card && chapter ? cardId(card, chapter.cards.indexOf(card)) : null,
    level: "error",
    code,
    reason,
    what: (reason.values.what as MessageJson | undefined) ?? null,
    line: null,
    source: [],
    seed: null,
    choices: [],
    story: [],
  };
}

function* missing(path: string | undefined, has: (path: string) => boolean, card?: Card): Iterable<Fault> {
  const fault = message("deck.fault.missing", { fix: message("deck.fix.add-file") });
  if (path && !has(tidy(path)))
    yield ["picture", message("deck.fault.picture", { path: quoted(path), fault }), card];
}

function* chapterFaults(file: DeckFile, chapter: Chapter, has: (path: string) => boolean): Iterable<Fault> {
  const { cards, start, solutions, tracks = [] } = chapter;
  const count = cards.length;
  if (count < MIN_CARDS || count > MAX_CARDS) {
    const fix = message(count < MIN_CARDS ? "deck.fix.add-pictures" : "deck.fix.split-chapter");
    yield ["format", message("deck.chapter.size", { least: MIN_CARDS, most: MAX_CARDS, found: count, fix })];
  } else {
    if (start > count) yield ["format", message("deck.chapter.start", { place: start, most: count })];
    if (solutions && !areSolutions(solutions, count))
      yield ["format", message("deck.chapter.solutions", { total: count, sizes: evenSolutions(count) })];
  }
  for (const [name, states] of tracks) {
    if (!states.length) yield ["track", message("deck.track.empty", { name: quoted(name) })];
    if (new Set(states).size < states.length)
      yield ["duplicate", message("deck.track.repeats", { name: quoted(name) })];
  }
  const lines = new Map<string, number>();
  for (const card of cards) {
    const { text } = readProse(card.text, file.deck.format);
    const name = card.image ? tidy(card.image) : text;
    const line = lines.get(name);
    if (!line) lines.set(name, file.line(card));
    else if (card.image)
      yield ["duplicate", message("deck.chapter.picture-taken", { path: quoted(card.image), line }), card];
    else yield ["duplicate", message("deck.chapter.text-taken", { text: quoted(text), line }), card];
    yield* missing(card.image, has, card);
    yield* showsFaults(card, chapter);
    yield* clueFaults(card, text);
  }
}

function* showsFaults(card: Card, { tracks }: Chapter): Iterable<Fault> {
  const fix = message("deck.fix.check-spelling");
  for (const [name, state] of card.shows ?? []) {
    const track = findName(name, tracks?.keys() ?? []);
    if (track === undefined)
      yield ["track", message("deck.track.unknown", { name: quoted(name), fix }), card];
    else if (!findName(state, tracks?.get(track) ?? []))
      yield [
        "track",
        message("deck.track.no-state", { track: quoted(track), state: quoted(state), fix }),
        card,
      ];
  }
}

function* clueFaults(card: Card, text: string): Iterable<Fault> {
  for (const clue of card.clues ?? []) {
    if (clue.at && !card.image) yield ["format", message("deck.chapter.loop-on-words"), card];
    if (clue.at && clue.at.length !== 2) yield ["format", message("deck.chapter.clue-centre"), card];
    const words = readProse(clue.words).text;
    if (words && !placeOf(words, text))
      yield ["format", message("deck.chapter.clue-words", { words: quoted(words) }), card];
  }
}

function* contradictions(chapter: Chapter): Iterable<Fault> {
  const named = (card: Card) =>
    message(card.image ? "studio.check.picture" : "studio.check.card", {
      place: chapter.cards.indexOf(card) + 1,
    });
  for (const [track, states] of chapter.tracks ?? []) {
    let earlier: { card: Card; state: string } | undefined;
    for (const card of chapter.cards) {
      const state = shownBy(card, chapter).get(track);
      if (!state) continue;
      if (earlier && states.indexOf(state) < states.indexOf(earlier.state)) {
        const [before, after, first, second] = [
          quoted(earlier.state),
          quoted(state),
          named(earlier.card),
          named(card),
        ];
        const what = message("check.order.backwards", { track: quoted(track), before, first, after, second });
        yield [
          "contradiction",
          message("check.problem", { what, fix: message("check.fix.backwards") }),
          card,
        ];
      }
      earlier = { card, state };
    }
  }
}
