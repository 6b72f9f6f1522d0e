// Reads a story's archive, which publishing/archive.py writes.
import { strFromU8, unzipSync } from "fflate";
import { dataUrl } from "../transport/request";
import type { CompiledStory, Story } from "./story";

export const STORY_FILE = "story.json";

export function mediaType(path: string): string {
  const suffix = path.slice(path.lastIndexOf(".") + 1).toLowerCase();
  return `image/${{ svg: "svg+xml", jpg: "jpeg" }[suffix] ?? suffix}`;
}

/** Takes the archive as a stream, from a page's own bytes or from a download. Fails if it is damaged. */
export async function readStory(archive: ReadableStream<BufferSource>): Promise<Story> {
  const pack = await new Response(archive.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
  const files = unzipSync(new Uint8Array(pack));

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
