// Plays a deck that Python has compiled. Python's rules are the reference, and tests hold these to them.
import type { CompiledFlip, CompiledThread } from "../generated/runtime";
import { flip } from "./flip/game";
import { type English, frozen, type Game } from "./game";
import { thread } from "./thread/game";

export type CompiledDeck = CompiledFlip | CompiledThread;

export interface Setup {
  /** Above 2^53, as a bigint or in digits. */
  seed?: number | bigint | string;
  players?: number;
}

const KINDS = { flip, thread };

/** Gives a function that starts games of this deck. The same setup always gives the same game. */
export function load(deck: CompiledDeck, english: English): (setup?: Setup) => Game {
  const start = KINDS[deck.game](frozen(deck) as never, english);
  return ({ seed = 0, players = 1 } = {}) => start(BigInt(seed), players);
}
