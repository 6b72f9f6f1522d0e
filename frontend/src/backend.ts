// What the screens need besides a table's transport. A server is behind it, or a published page itself.
import type { ComponentType } from "preact";
import type { EndingHint, Run } from "./generated/api";

/** How a game is to begin. */
export interface Plan {
  /** Empty for a party. */
  deck: string;
  /** Everyone who is named on this device. */
  names: string[];
  /** Whether players hold their cards on devices of their own. */
  open?: boolean;
  companions?: number;
  shuffle?: string;
  /** From 0. */
  firstChapter?: number;
}

export interface EndingWords {
  title: string;
  /** As it was last read. */
  text: string;
  styled?: Record<string, Run[]>;
}

export interface FoundEnding extends EndingWords {
  /** The same in the story's other languages, by tag. */
  translations?: Record<string, EndingWords>;
}

/** By the ending's name. */
export type FoundEndings = Record<string, FoundEnding>;

export interface FarAwayProps {
  /** Hears the address on the internet, or null while there is none. */
  onAddress?: (address: string | null) => void;
  onlyIfOpen?: boolean;
}

export interface Backend {
  /** Whether other devices can connect to its tables. */
  networked: boolean;
  /** Offers a link for the internet, to whoever may make one. */
  FarAway?: ComponentType<FarAwayProps>;
  HouseRulesForm?: ComponentType;
  /** Offers a table's host another story with the same people. */
  NextStory?: ComponentType<{ primary?: boolean }>;
  /** By how many milliseconds the tables' clocks are ahead of this device's. */
  timeAhead?(): Promise<number>;
  /** Whether other devices have the story too, as hidden hands need. A site's draft is on this one alone. */
  isPublished?(deck: string): boolean;
  /** An address for an `<img>`. */
  cover(deck: string): string | undefined;
  /** Makes a table, and goes to it. */
  begin(plan: Plan): Promise<void>;
  endings(deck: string): Promise<EndingHint[]>;
  found(deck: string): FoundEndings;
  remember(deck: string, found: FoundEndings): void;
}

export let backend: Backend;

/** Called once, before anything is drawn. */
export function setBackend(chosen: Backend): void {
  backend = chosen;
}
