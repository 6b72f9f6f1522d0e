import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action, JournalEntry, View } from "../api/types";
import type { Seats } from "../storage";
import type { Pictures } from "../transport/pictures";

export interface Table<V extends View = View> {
  view: V;
  online: boolean;
  /** The actions of this seat that are on their way. */
  pending: readonly Action[];
  mine: Seats;
  pictures: Pictures;
  journal: () => Promise<JournalEntry[]>;
  /** Each says whether it worked, and tells the player if not. The same again, while it is on its way, counts once. */
  act: (action: Action) => Promise<boolean>;
  /** For an action on the cards: it is refused if they have changed since `view`. */
  play: (action: Action) => Promise<boolean>;
  /** On a shared device, whose seat is in use. */
  holder: number;
  setHolder: (holder: number) => void;
}

export const TableContext = createContext<Table | null>(null);

export const useTable = <V extends View = View>() => useContext(TableContext) as Table<V>;

export const nameOf = (view: View, id: number | null) => view.members.find((m) => m.id === id)?.name ?? "";

export const peopleAt = (view: View) =>
  view.members.filter((member) => member.seat !== null && !member.companion);

/** Whether people on other devices can be part of it. */
export const isShared = (view: View) => view.access !== "private";
