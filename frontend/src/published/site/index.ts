// What a site's index.html says of its other files.
import { strFromU8 } from "fflate";
import type { Listing } from "../../generated/runtime";
import { embedded } from "../embedded";

/** As publishing/site.py writes it. */
export interface Index {
  version: string;
  title: string;
  /** Of all that is kept for playing offline. */
  bytes: number;
  stories: { listing: Listing; story: string; scripts: string[]; cover: string | null }[];
  /** The file of our own words, by language. */
  words: Record<string, string>;
  /** The maker's file, if the site has it. */
  maker: string | null;
}

export const readIndex = (): Index => JSON.parse(strFromU8(embedded("taledeck-site")));
