// The stories that this page offers: its own, or a site's.
import type { ComponentType, VNode } from "preact";
import type { Listing } from "../generated/runtime";
import { tablesOf } from "../runtime/tables";
import { aboutIn } from "../runtime/translations";
import { english } from "../words/english";
import { wanted } from "../words/reader";
import { preferred } from "../words/tags";
import { adoptEndings, takeOver } from "./saves";
import type { Story } from "./story";

/** A story is known by its identity. */
export interface Library {
  /** Of a shelf, if it has one. */
  title?: string;
  listings: Listing[];
  /** An address for an `<img>`. */
  cover(identity: string): string | undefined;
  /** Rejects with an error whose message is for the reader. */
  open(identity: string): Promise<Story>;
  /** A site's maker: its part of the shelf, and the page for a route if that is one of its own. */
  maker?: { Shelf: ComponentType; page(route: string[]): VNode | null };
}

export interface OpenStory extends Story {
  table: ReturnType<typeof tablesOf>;
}

export let library: Library;
const opened = new Map<string, OpenStory>();

export function setLibrary(chosen: Library): void {
  library = chosen;
  // Unless that identity is still another story's, on the same shelf.
  for (const listing of library.listings)
    if (listingNamed(listing.former_identity) === listing) takeOver(listing);
}

/** By its identity, or the one that it had before it was given an `id`. */
export const listingNamed = (name: unknown) =>
  library.listings.find(({ identity }) => identity === name) ??
  library.listings.find(({ former_identity: former }) => former && former === name);

/** A page of one story takes any name for it, so that a link outlives a change of title. */
export const listingOf = (identity: string) =>
  library.listings.length === 1 ? library.listings[0] : listingNamed(identity);

/** The one that this reader is to have the story in. */
export const languageOf = (listing: Listing) => preferred(wanted, listing.languages);

export const aboutOf = (listing: Listing) => aboutIn(listing, languageOf(listing));

/** For a story that no shelf lists, such as a draft. It takes the place of an earlier version. */
export function addStory(story: Story): OpenStory {
  const open = { ...story, table: tablesOf(story, english) };
  opened.set(story.identity, open);
  return open;
}

export async function openStory(identity: string): Promise<OpenStory> {
  const known = opened.get(identity);
  if (known) return known;
  const story = await library.open(identity);
  adoptEndings(story);
  return addStory(story);
}
