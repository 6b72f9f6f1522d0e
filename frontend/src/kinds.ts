// All that the shelf and a table's door know of a kind of game. flip/kind.tsx and thread/kind.tsx meet it.
import type { ComponentType } from "preact";
import { flip } from "./flip/kind";
import type { Door, GameView, ShelvedDeck } from "./generated/api";
import { party } from "./party/kind";
import { thread } from "./thread/kind";

export interface Kind<V extends GameView = GameView> {
  /** On the shelf: the game's name and who plays it, then the deck's size. */
  summary(deck: ShelvedDeck): { genre: string; facts: string[] };
  /** What Play does: it begins a game at once, or opens a dialog that asks how. */
  start:
    | { now(deck: ShelvedDeck): Promise<void> }
    | { Setup: ComponentType<{ deck: ShelvedDeck; onClose: () => void }> };
  /** More links under a deck on the shelf. `code` is from a link that a friend has shared. */
  ShelfLinks?: ComponentType<{ deck: ShelvedDeck; code: string | null }>;
  /** Whether it can be printed as a worksheet. */
  hasWorksheet?: boolean;
  /** How far a saved game has come. */
  progress(view: V): string[];
  /** What a visitor is told, and whether they may take a seat as well as watch. */
  invitation(door: Door): { text: string; canSit: boolean; note?: string };
}

const KINDS: Record<Door["game"], Kind> = { flip, thread, party };

export const kindOf = ({ game }: Pick<Door, "game">) => KINDS[game];
