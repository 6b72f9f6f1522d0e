// All that the studio's frame and thread screens ask of whoever keeps the deck: a server, or the browser itself.
import type { ComponentType } from "preact";
import type { EditRequest, EditResult, StudioState, VersionContent, VersionEntry } from "../generated/api";
import type { StudioKinds } from "./kinds";

export type Edit = EditRequest["edit"];

export interface Follower {
  /** The keeper answers, and perhaps has a new state. */
  heard(state?: StudioState): void;
  lost(): void;
}

export type StudioDialog = ComponentType<{ state: StudioState; onClose: () => void }>;

/** The versions that are kept of the deck. */
export interface HistoryBackend {
  /** Newest first. */
  versions(): Promise<VersionEntry[]>;
  content(version: number): Promise<VersionContent>;
  pictureUrl(version: number, path: string): string | undefined;
  /** Null keeps the present version, and ends the offer of one that was overwritten. */
  restore(version: number | null): Promise<EditResult>;
}

/** A method that is refused throws an error whose message is for the author. */
export interface StudioBackend {
  /** Those of the decks that it can keep. Only their screens are in its script. */
  kinds: StudioKinds;
  /** Tells of the state at once, and of each change. Gives a function that stops it. */
  follow(follower: Follower): () => void;
  /** `revision` is the one that the author was looking at. */
  submit(way: "edit" | "undo" | "redo", revision: string, edit?: Edit): Promise<EditResult>;
  /** The state as it is now, for when an edit is refused with the code `changed`. */
  current?(): Promise<StudioState>;
  /** Shrinks a picture and drops its metadata, and gives the path by which an edit can add it. */
  upload(file: File): Promise<string>;
  /** A picture of each page of a PDF. */
  pdfPages(file: File): Promise<Blob[]>;
  /** An address for an `<img>`. `stamp` is the picture's, in the state. */
  pictureUrl(path: string, stamp: string): string | undefined;
  history?: HistoryBackend;
  Play: StudioDialog;
  Share: StudioDialog;
  /** Whether `Share` also takes a deck that does not play yet. */
  sharesUnfinished?: boolean;
  /** Why the deck's last changes are only in memory, if they are. */
  unkept?(): string | undefined;
  Translate?: StudioDialog;
  /** Opens a copy of a deck that is read-only. */
  copy?(state: StudioState): Promise<void>;
  /** Moves a deck up to the present format. */
  upgrade?(): Promise<unknown>;
}

export let studioBackend: StudioBackend;

/** Called before the studio is drawn. */
export function setStudioBackend(chosen: StudioBackend): void {
  studioBackend = chosen;
}
