// Finds the deck in a published page, as decks/pages.py does. The page is only searched: none of it is parsed, or run.
import { strFromU8, type UnzipFileInfo, unzipSync } from "fflate";
import type { MessageJson } from "../../generated/api";
import { STORY_FILE } from "../../published/archive";
import { fromBase64 } from "../../published/embedded";
import { message, Refusal } from "../../runtime/game";
import { DeckFile } from "../deck/file";
import { Unfit } from "../deck/schema";
import {
  DECK_FILE,
  MANIFEST,
  MAX_PAGE_BYTES,
  PACK_FORMAT,
  PAGE_FORMAT,
  packLimits,
  type Source,
  TOO_LARGE,
} from "./format";

const STORY = /<script\s+id="taledeck-story"\s+data-format="(\d{1,9})"[^<>]{0,200}>([^<]*)/;
const OURS = /<meta\s+name="generator"\s+content="Taledeck(?:"|( site ))/;
const HEAD = 10_000;
const DAMAGED = message("deck.page.damaged");
const OTHER_PACK = message("editor.maker.open.other-pack");

function refuse(reason: MessageJson): never {
  throw new Refusal("page", reason);
}

/** A page, or a pack as Taledeck writes one. Throws a `Refusal`, whose reason is worded to follow the file's name. */
export async function readSource(file: Blob): Promise<Source> {
  if (file.size > MAX_PAGE_BYTES) refuse(TOO_LARGE);
  const start = await file.slice(0, 2).text();
  try {
    return sourceIn(await (start === "PK" ? packIn(file) : archiveIn(file)));
  } catch (error) {
    if (error instanceof Refusal || error instanceof Unfit) refuse(error.reason);
    refuse(start === "PK" ? OTHER_PACK : DAMAGED);
  }
}

async function archiveIn(file: Blob): Promise<Map<string, Uint8Array>> {
  const page = (await file.text()).replaceAll("\0", ""); // in case it is UTF-16; all that is looked for is ASCII
  const [, version, archive = ""] = STORY.exec(page) ?? refuse(whyNoStory(page));
  if (Number(version) > PAGE_FORMAT)
    refuse(message("deck.page.newer", { version: Number(version), known: PAGE_FORMAT }));
  return readArchive(archive);
}

/** One that was zipped by hand is refused: its photos may still hold their metadata. */
async function packIn(file: Blob): Promise<Map<string, Uint8Array>> {
  const files = unzipped(new Uint8Array(await file.arrayBuffer()));
  const { format } = JSON.parse(strFromU8(files.get(MANIFEST) ?? refuse(OTHER_PACK)));
  if (format > PACK_FORMAT) refuse(message("deck.pack.newer", { version: format, known: PACK_FORMAT }));
  return files;
}

function whyNoStory(page: string): MessageJson {
  const ours = OURS.exec(page.slice(0, HEAD));
  if (!ours) return message("deck.page.not-a-story");
  return ours[1] ? message("editor.maker.open.site") : DAMAGED;
}

export function sourceIn(files: Map<string, Uint8Array>): Source {
  const story = files.get(STORY_FILE);
  if (story && JSON.parse(strFromU8(story)).about.game !== "thread")
    refuse(message("editor.maker.open.flip"));
  const text = strFromU8(files.get(DECK_FILE) ?? refuse(message("deck.page.no-source")));
  new DeckFile(text);
  return { text, files };
}

/** From base 64. It stops unpacking at the limits. */
export async function readArchive(encoded: string): Promise<Map<string, Uint8Array>> {
  let bytes = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MAX_PAGE_BYTES) stream.terminate();
      else stream.enqueue(chunk);
    },
  });
  const stream = new Blob([fromBase64(encoded)]).stream().pipeThrough(new DecompressionStream("deflate"));
  const pack = new Uint8Array(await new Response(stream.pipeThrough(limited)).arrayBuffer());
  return bytes > MAX_PAGE_BYTES ? refuse(TOO_LARGE) : unzipped(pack);
}

/** Taledeck compresses no file in a pack, so nothing here can grow. */
function unzipped(pack: Uint8Array): Map<string, Uint8Array> {
  const withinLimits = packLimits();
  const filter = ({ name, size, compression }: UnzipFileInfo) => {
    if (compression) throw new Error(`${name} is compressed.`);
    withinLimits(name, size);
    return true;
  };
  return new Map(Object.entries(unzipSync(pack, { filter })));
}
