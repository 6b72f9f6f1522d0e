// Reads a story's archive, which publishing/archive.py writes.
import { strFromU8, unzipSync, unzlibSync } from "fflate";
import { dataUrl } from "../transport/request";
import type { CompiledStory, Story } from "./story";

export const STORY_FILE = "story.json";

export function mediaType(path: string): string {
  const suffix = path.slice(path.lastIndexOf(".") + 1).toLowerCase();
  return `image/${{ svg: "svg+xml", jpg: "jpeg" }[suffix] ?? suffix}`;
}

/** The browser's own inflater is quicker, and checks the sum. Safari has it from 16.4. */
async function inflated(data: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  if (typeof DecompressionStream === "undefined") return unzlibSync(data);
  const stream = new Blob([data]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Takes the archive from a page's own bytes or from a download. Fails if it is damaged. */
export async function readStory(archive: Uint8Array<ArrayBuffer>): Promise<Story> {
  const files = unzipSync(await inflated(archive));

  function read(path: string) {
    if (!Object.hasOwn(files, path)) throw new Error(`The story has no file ${path}.`);
    return files[path] as Uint8Array<ArrayBuffer>;
  }

  const pictures = new Map<string, Promise<string>>();
  const load = async (path: string) => dataUrl(new Blob([read(path)], { type: mediaType(path) }));
  return {
    ...(JSON.parse(strFromU8(read(STORY_FILE))) as CompiledStory),
    picture(path) {
      const picture = pictures.get(path) ?? load(path);
      pictures.set(path, picture);
      return picture;
    },
  };
}
