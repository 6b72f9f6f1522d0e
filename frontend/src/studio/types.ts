// What the studio's server says.
import type { Clue, FlipView, Heading, JournalEntry } from "../api/types";

export interface Picture {
  id: string;
  image: string;
  describe: string;
  story: string;
  /** A state or null for each of the chapter's tracks. */
  shows: (string | null)[];
  clues: Clue[];
}

export interface Track {
  name: string;
  states: string[];
}

export interface Chapter {
  title: string;
  closing: string;
  start: number;
  tracks: Track[];
  cards: Picture[];
}

export interface ThreadDeck {
  game: "thread";
  title: string;
  blurb: string;
  language: string;
  chapters: Chapter[];
}

export interface FlipCard extends Heading {
  image: string | null;
  line: number;
  faces: Record<string, Pick<FlipView, "text" | "on_read" | "options"> & { line: number }>;
  counter: FlipView["counter"];
  starts: Record<string, number>;
}

export interface FlipDeck {
  game: "flip";
  title: string;
  language: string;
  cards: FlipCard[];
  endings: { name: string; title: string; text: string; hint: string; line: number }[];
}

export interface Problem {
  level: "error" | "warning";
  code: string;
  line: number | null;
  message: string;
  source: [number, string][];
  chapter?: number;
  card?: string | number | null;
  seed?: string | null;
  choices?: number[];
  story?: string[];
}

export interface State {
  serial: number;
  file: string;
  lock: "pack" | "bundled" | "protected" | null;
  revision: string;
  deck: ThreadDeck | FlipDeck | null;
  /** The file is broken, and `deck` is its last good version. */
  outdated: boolean;
  playable: boolean;
  /** By path, a stamp that changes with the file, and is empty if there is none. */
  pictures: Record<string, string>;
  can_undo: boolean;
  can_redo: boolean;
  checking: boolean;
  findings: {
    verdict: "proved" | "fault" | "undecided" | "malformed";
    summary: string;
    problems: Problem[];
  } | null;
}

export interface Setup {
  card: number;
  face: string;
  counter: number | null;
  scales: Record<string, number>;
  items: number[];
  pile: [number, string][];
  discards: number[];
}

export interface Trial {
  setup: Setup | null;
  /** As text, since a seed can have more digits than a number holds. */
  seed: string;
  choices: number[];
}

export type TrialView = FlipView & {
  pile: [number, string][];
  aside: number[];
  journal: (JournalEntry & { card: number })[];
};

export interface TableFacts {
  running: { url: string; guest_urls: string[]; outdated: boolean } | null;
  serve: string;
  copy: string;
}
