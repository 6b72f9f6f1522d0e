// All that the drafts' part of a shelf asks of whoever keeps them: a server, or the browser itself.
import type { ComponentType } from "preact";
import type { EditResult, ListedDraft, ShelvedDeck, StudioState } from "../generated/api";
import type { Edit, StudioBackend } from "../studio/backend";

export const LONGEST_TITLE = 200;

export type Original = { draft: string } | { shelved: string };

/** A method that is refused throws an error whose message is for the author. One with a `key` is safe to repeat. */
export interface DraftsBackend {
  games: ("thread" | "flip")[];
  /** Gives the new draft's name, as `copy` does. */
  blank(game: "thread" | "flip", title: string, key: string): Promise<string>;
  copy(original: Original, title: string, key: string): Promise<string>;
  /** Its way to make a draft of a file. */
  fromFile: { name(): string; about(): string; Form: ComponentType<{ onMade: (draft: string) => void }> };

  state(draft: string): Promise<StudioState>;
  edit(draft: string, revision: string, edit: Edit): Promise<EditResult>;
  upload(draft: string, file: File): Promise<string>;
  pdfPages: StudioBackend["pdfPages"];

  /** An address for an `<img>`. */
  coverUrl(draft: ListedDraft): string | undefined;
  rename(draft: string, title: string): Promise<unknown>;
  /** Readies it, as it now stands, for a game to begin. */
  shelve(draft: string): Promise<ShelvedDeck>;
  /** For a draft that has a `shelf_name`. */
  withdraw?(draft: string): Promise<unknown>;
  /** Fetches the dialog that makes a class, which needs a server. */
  classSetup?(): Promise<ComponentType<{ deck: ShelvedDeck; onClose: () => void }>>;
  Share: ComponentType<{ draft: string; title: string; onClose: () => void }>;

  remove(draft: string): Promise<unknown>;
  /** By the label of a deleted draft. */
  restore(label: string): Promise<unknown>;
  erase(label: string): Promise<unknown>;
}

export let draftsBackend: DraftsBackend;

/** Called before the drafts are drawn. */
export function setDraftsBackend(chosen: DraftsBackend): void {
  draftsBackend = chosen;
}
