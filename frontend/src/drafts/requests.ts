// What the shelf asks of the server about any draft, open or not.
import type { DraftMade, ShelvedDeck, UploadResult } from "../generated/api";
import { draftPath } from "../studio/address";
import { heicAsJpeg } from "../studio/pictures/heic";
import { call } from "../transport/http";
import { LONGEST_TITLE, type Original } from "./backend";

/** Copying many photos, or reading a large workbook, can be slow. */
export const SLOW = { limitMs: 180_000 };

/** A repeat with the same `key` gives the same copy. */
export async function copyStory(original: Original, title: string, key: string): Promise<string> {
  const path = draftPath("copy", { draft: "draft" in original ? original.draft : "" });
  const body = { ...original, title: [...title].slice(0, LONGEST_TITLE).join(""), key };
  return (await call<DraftMade>(path, { body, ...SLOW })).draft;
}

/** Gives the path by which an edit can add it. */
export async function uploadPicture(draft: string, file: File): Promise<string> {
  const body = await heicAsJpeg(file);
  return (await call<UploadResult>(draftPath("uploads", { draft, name: file.name }), { body })).image;
}

/** Puts it on the shelf as it now stands, which is where a game of it begins. */
export const shelve = (draft: string) =>
  call<ShelvedDeck>(draftPath("play", { draft }), { method: "POST", ...SLOW });
