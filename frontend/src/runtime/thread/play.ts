// The state of a thread game, and its steps: rules/thread/play.py. A card is known by its true place.
import type { CompiledChapter, CompiledThread, ThreadGameView } from "../../generated/runtime";
import { Chance } from "../chance";
import { message, Refusal, sure } from "../game";

export const MAX_PLAYERS = 12;
export const TOKENS = 3;

/** Only a house rule gives it `tokens`. */
export type PlayedDeck = CompiledThread & { tokens?: number };

export type Phase = ThreadGameView["phase"];

export interface State {
  readonly chapter: number;
  readonly phase: Phase;
  readonly timeline: readonly number[];
  readonly hands: readonly (readonly number[])[];
  readonly tokens: number;
  /** By chapter, whether each revealed Solution card was right. */
  readonly marks: readonly (readonly boolean[])[];
  readonly luck: bigint;
}

export const revealed = (state: State) => sure(state.marks.at(-1));
export const upTo = (count: number) => Array.from({ length: count }, (_, place) => place);

/** How many places the first `solutions` Solution cards show. */
export const placesShown = (chapter: CompiledChapter, solutions: number) =>
  chapter.solutions.slice(0, solutions).reduce((sum, size) => sum + size, 0);

export const locked = (chapter: CompiledChapter, state: State) =>
  placesShown(chapter, revealed(state).length);

/** Opens the chapter after those in `marks`: lays its Starting card, and deals the rest (T2, T3). */
export function deal(deck: PlayedDeck, marks: State["marks"], players: number, luck: bigint): State {
  if (!Number.isInteger(players) || players < 1 || players > MAX_PLAYERS) {
    throw new Refusal("players", message("rules.thread.players", { most: MAX_PLAYERS }));
  }
  const { pictures, start } = sure(deck.chapters[marks.length]);
  const [cards, chance] = [upTo(pictures.length).filter((card) => card !== start), new Chance(luck)];
  chance.shuffle(cards);
  return {
    chapter: marks.length,
    phase: "playing",
    timeline: [start],
    hands: upTo(players).map((seat) => cards.filter((_, turn) => turn % players === seat)),
    tokens: deck.tokens ?? TOKENS,
    marks: [...marks, []],
    luck: chance.state,
  };
}

/** Lays a card from a hand at one end of the timeline (T6). */
export function play(state: State, seat: number, card: number, end: string): State {
  requirePhase(state, "playing");
  if (end !== "before" && end !== "after") throw refusal("not-an-end");
  if (!state.hands[seat]?.includes(card)) throw refusal("not-in-hand");
  const hands = state.hands.map((hand) => hand.filter((other) => other !== card));
  const timeline = end === "before" ? [card, ...state.timeline] : [...state.timeline, card];
  return { ...state, timeline, hands, phase: hands.some((hand) => hand.length) ? "playing" : "reciting" };
}

/** The tokens that a move takes (T7, T13), or null while no card may be moved. */
export function moveCost(state: State): number | null {
  if (state.phase === "playing" || state.phase === "reciting") return state.tokens ? 1 : null;
  return state.phase === "revealing" && revealed(state).at(-1) === false ? 0 : null;
}

export function move(chapter: CompiledChapter, state: State, card: number, to: number): State {
  const [cost, origin] = [moveCost(state), state.timeline.indexOf(card)];
  if (cost === null) {
    requirePhase(state, "playing", "reciting", "revealing");
    throw refusal(state.phase === "revealing" ? "no-free-move" : "no-tokens");
  }
  if (origin < 0) throw refusal("not-placed");
  if (to < 0 || to >= state.timeline.length) throw refusal("no-place");
  if (Math.min(origin, to) < locked(chapter, state)) throw refusal("locked");
  if (origin === to) throw refusal("same-place");
  const timeline = state.timeline.filter((other) => other !== card);
  timeline.splice(to, 0, card);
  return { ...state, timeline, tokens: state.tokens - cost };
}

/** Closes the chapter, which takes away the tokens that are left (T9). */
export function close(state: State): State {
  requirePhase(state, "reciting");
  return { ...state, phase: "revealing", tokens: 0 };
}

/** Checks the next Solution card against the timeline (T11), and moves its cards into place (T12). */
export function reveal(chapter: CompiledChapter, state: State): State {
  requirePhase(state, "revealing");
  const settled = upTo(placesShown(chapter, revealed(state).length + 1));
  const right = settled.every((card) => state.timeline[card] === card);
  return {
    ...state,
    timeline: [...settled, ...state.timeline.filter((card) => card >= settled.length)],
    marks: [...state.marks.slice(0, -1), [...revealed(state), right]],
    phase: settled.length === state.timeline.length ? "solved" : "revealing",
  };
}

/** Deals the next chapter, or after the last one opens the Debrief (T15). */
export function next(deck: CompiledThread, state: State): State {
  requirePhase(state, "solved");
  if (state.chapter + 1 === deck.chapters.length) return { ...state, phase: "debrief" };
  return deal(deck, state.marks, state.hands.length, state.luck);
}

const refusal = (code: string) => new Refusal(code, `rules.thread.${code}`);

function requirePhase({ phase }: State, ...phases: Phase[]): void {
  if (!phases.includes(phase)) throw new Refusal("not-now", `rules.thread.not-now.${phase}`);
}
