// The server's answers, as docs/server.md describes them.

import type { MessageJson } from "../words";

export type Action = { do: string; [key: string]: unknown };

export interface Label {
  title: string;
  language: string;
  has_cover: boolean;
  game: "flip" | "thread";
}

export interface Deck extends Label {
  name: string;
  blurb: string;
  authors: string[];
  cards: number;
  chapters?: number;
  /** Thread only: whether its pictures have words that companions can go by. */
  described?: boolean;
  endings?: number;
  removable: boolean;
}

/** What this server lets this visitor do. */
export interface Powers {
  uploads: boolean;
  printing: boolean;
  saves: boolean;
  studio: boolean;
}

export interface Member {
  id: number;
  name: string;
  seat: number | null;
  claims: number | null;
  companion: boolean;
}

export type Access = "open" | "locked" | "private";

export interface Door extends Label {
  id: string;
  deck: string;
  players: { id: number; name: string }[];
  host: number;
  access: Access;
  started: boolean;
}

export interface Network {
  urls: string[];
  can_open: boolean;
}

interface TableView extends Label {
  id: string;
  deck: string;
  version: number;
  cards_version: number;
  you: number;
  seat: number | null;
  /** True while a claim to a seat waits. Only the label has arrived then. */
  waiting: boolean;
  members: Member[];
  present: number[];
  host: number;
  access: Access;
  chat: { version: number; by: number; name: string; text: string }[];
  last: { by: number; name: string; do: string } | null;
}

/** Its other keys are the values for `code`. */
export interface Sign {
  icon: string;
  words: string;
  code: string;
}

export interface Heading {
  number: number;
  title: string;
  icon: string | null;
  pictured: boolean;
}

export interface Option {
  text: string;
  enabled: boolean;
  needs: string | null;
  why: string | null;
  reason: MessageJson | null;
  label: MessageJson | null;
  first: Sign[];
  do: Sign[];
}

export interface Scale {
  key: string;
  name: string;
  min: number;
  max: number;
  at_min: Sign | null;
  at_max: Sign | null;
}

export type Scales = Record<string, number>;

export type FlipEvent =
  | { event: "scale"; scale: string; from: number; to: number }
  | { event: "flip"; edge: "long" | "short" }
  | { event: "place"; where: "top" | "back" | "discard" | "keep" }
  | { event: "set-aside" | "arrive" | "discard-pile"; count: number }
  | { event: "add"; where: "back" | "mix"; count: number }
  | { event: "counter"; scales: Scales }
  | { event: "lose"; item: number }
  | { event: "read" | "end" | "undo" };

export interface FlipView extends TableView {
  game: "flip";
  status: "playing" | "ended" | "stuck";
  face: string | null;
  heading: Heading | null;
  text: string;
  on_read: Sign[];
  options: Option[];
  counter: (Heading & { chapter: string; scales: Scale[] }) | null;
  scales: Scales;
  kept: (Heading & { text: string })[];
  pile_size: number;
  aside_size: number;
  choices: number;
  ending: string | null;
  ending_title: string | null;
  shuffle: string | null;
  events: FlipEvent[];
}

export interface JournalEntry {
  title: string;
  text: string;
  choice: string;
  label: MessageJson | null;
  counter: number | null;
  chapter: string;
  scales: { name: string; value: number }[];
}

export interface Card {
  id: string;
  describe: string;
}

export type Spot = [number, number];

export interface Clue {
  at: Spot;
  size: number;
  why: string;
}

export interface ToldCard extends Card {
  story: string;
  clues: Clue[];
}

export interface Solution {
  chapter: number;
  letter: string;
  first: number;
  right: boolean;
  cards: ToldCard[];
}

export interface Companions {
  hands: { member: number; cards: { id: string; heard: string[] }[] }[];
  topics: string[];
  asked: { version: number; text: string; answers: Record<string, string[]> } | null;
}

export interface Debrief {
  rows: { title: string; right: boolean[] }[];
  text: string;
}

export interface ThreadView extends TableView {
  game: "thread";
  phase: "lobby" | "playing" | "reciting" | "revealing" | "solved" | "debrief";
  chapter: number;
  chapters: number;
  chapter_title: string;
  described: boolean;
  timeline: Card[];
  starting_card: string;
  hand: Card[];
  hand_sizes: number[];
  tokens: number;
  things: string[];
  locked: number;
  move_cost: number | null;
  onward: "close" | "reveal" | "next" | null;
  revealed: number;
  errors: number;
  solution_sizes: number[];
  solutions: Solution[];
  closing: string | null;
  debrief: Debrief | null;
  played_by: Record<string, string>;
  reciter: number | null;
  agreed: number[];
  pointer: { version: number; name: string; card: string; at: Spot } | null;
  companions: Companions | null;
  events: { event: string; card?: string; end?: "before" | "after"; to?: number }[];
}

export type View = FlipView | ThreadView;
