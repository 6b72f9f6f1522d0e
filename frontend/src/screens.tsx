// The whole screen of each kind of game. A server's pages fetch this file after their first script.
import type { ComponentType } from "preact";
import { FlipTable } from "./flip/FlipTable";
import type { Door } from "./generated/api";
import { useTable } from "./table/context";
import { ThreadTable } from "./thread/ThreadTable";

/** A party has a script of its own. */
type OfADeck = Exclude<Door["game"], "party">;

const SCREENS: Record<OfADeck, ComponentType> = { flip: FlipTable, thread: ThreadTable };

export function GameScreen() {
  const Screen = SCREENS[useTable().view.game as OfADeck];
  return <Screen />;
}
