import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameView, JournalEntry, SentAction, View } from "../generated/api";
import type { Seats } from "../storage";
import type { Holding } from "../thread/cardRows";
import type { Pictures } from "../transport/pictures";

/** What a published page or a class puts into the screens. */
export interface Slots {
  /** In place of the link to the shelf. */
  Home?: ComponentType;
  /** At the end of the menu. */
  Menu?: ComponentType;
  /** In the lobby, in place of the invitation. */
  Invite?: ComponentType;
  /** In place of the hands. */
  Hands?: ComponentType<Holding>;
  /** Under the bar. */
  Banner?: ComponentType;
  /** Before the Debrief's own buttons. */
  Debrief?: ComponentType;
}

export interface Table<V extends GameView = GameView> {
  view: V;
  online: boolean;
  /** The actions of this seat that are on their way. */
  pending: readonly SentAction[];
  mine: Seats;
  pictures: Pictures;
  journal: () => Promise<JournalEntry[]>;
  /** What this seat sees, in another of `view.languages`. */
  viewIn?: (language: string) => Promise<View>;
  /** Each says whether it worked, and tells the player if not. The same again, while it is on its way, is not sent. */
  act: (action: SentAction) => Promise<boolean>;
  /** For an action on the cards: it is refused if they have changed since `view`. */
  play: (action: SentAction) => Promise<boolean>;
  /** How many players share this device. */
  holders: number;
  /** Their IDs, if others at the table have devices of their own. */
  sharers?: number[];
  /** On a shared device, whose seat is in use. */
  holder: number;
  setHolder: (holder: number) => void;
  slots?: Slots;
  /** A watcher's page that nobody is touching: nothing on it may wait for a tap. */
  unattended?: boolean;
}

export const TableContext = createContext<Table | null>(null);

export const useTable = <V extends GameView = GameView>() => useContext(TableContext) as Table<V>;

export const nameOf = (view: GameView, id: number | null) =>
  view.members.find((m) => m.id === id)?.name ?? "";

export const peopleAt = (view: GameView) =>
  view.members.filter((member) => member.seat !== null && !member.companion);

/** At a party, a chapter's teller only watches it, and someone may still be writing. */
export const standsBy = (view: GameView, id = view.you) =>
  "bystanders" in view && view.bystanders.includes(id);

export const takingPart = (view: GameView) => peopleAt(view).filter(({ id }) => !standsBy(view, id));

/** Whether people on other devices can be part of it. */
export const isShared = (view: GameView) => view.access !== "private" || !!view.class_id;
