// Writes a story as one published page, as publishing/page.py does. Python makes the template, with the player in it.
import { strToU8, Zip, ZipPassThrough } from "fflate";
import { STORY_FILE } from "../../published/archive";
import { message, Refusal } from "../../runtime/game";
import type { CompiledStory } from "../../runtime/translations";
import { andList, language, say, t } from "../../words";
import { toBase64 } from "../bytes";
import { build } from "../deck/build";
import { compile } from "../deck/compile";
import { DeckFile } from "../deck/file";
import { oneLine, tidy } from "../deck/names";
import { picturesOf } from "../deck/preview";
import { type Files, translate } from "../deck/translations";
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

const IFICTION = "ifiction: http://babel.ifarchive.org/protocol/iFiction/";

/** By the states of published/fallback.ts: a heading, and what to do. */
const ADVICE = {
  "no-script": ["publish.no-script.title", "publish.no-script.computer", "publish.no-script.phone"],
  damaged: ["publish.damaged.title", "publish.damaged.advice"],
};

/** A deck that plays, compiled, with only the files that it names. */
export function published({ text, files: all }: Source): { story: CompiledStory; id?: string; files: Files } {
  const { deck } = new DeckFile(text);
  const built = build(deck);
  const translated = translate(built, all);
  const story = compile(built, translated.decks);
  const files = new Map([
    [STORY_FILE, strToU8(JSON.stringify(story))],
    [DECK_FILE, strToU8(text)],
    ...translated.files,
  ]);
  // In the order of their names, which tells nothing of the story's.
  for (const path of [...picturesOf(deck), tidy(deck.font ?? "")].sort()) {
    const data = all.get(path);
    if (data) files.set(path, data);
  }
  return { story, id: deck.id, files };
}

/** `cover` is a small picture's `data:` address. Throws a `Refusal` if Python would not read the page. */
export async function writePage(source: Source, template: string, cover?: string): Promise<Blob> {
  const { story, id, files } = published(source);
  const attributes = `id="taledeck-story" data-format="${PAGE_FORMAT}" type="application/octet-stream"`;
  const parts: Record<string, string> = {
    language: line(story.about.language || language),
    preview: linkPreview(story, id),
    fallback: fallback(story, cover),
    story: `<script ${attributes}>${toBase64(await archive(files))}</script>`,
  };
  const pieces = template
    .split(/\{\{(language|preview|fallback|story)\}\}/)
    .map((piece, index) => (index % 2 ? (parts[piece] ?? "") : piece));
  const page = new Blob(pieces, { type: "text/html" });
  if (page.size > MAX_PAGE_BYTES) throw new Refusal("limit", TOO_LARGE);
  return page;
}

/** For a story that does not play yet, and so can be no page. */
export function writePack(source: Source): Blob {
  const files = [...published(source).files].filter(([path]) => path !== STORY_FILE);
  return zipped(new Map([[MANIFEST, strToU8(JSON.stringify({ format: PACK_FORMAT }))], ...files]));
}

/** The browser compresses it, so that a site's first script, which shares fflate, needs no compressor. */
async function archive(files: Files): Promise<Uint8Array> {
  const stream = zipped(files).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** It tells nothing of when it was made. */
function zipped(files: Files): Blob {
  const [chunks, withinLimits] = [[] as BlobPart[], packLimits()];
  const zip = new Zip((_, chunk) => chunks.push(chunk as BlobPart));
  for (const [path, data] of files) {
    withinLimits(path, data.length);
    const member = Object.assign(new ZipPassThrough(path), { mtime: new Date(1980, 0, 1) });
    zip.add(member);
    member.push(data, true);
  }
  zip.end();
  return new Blob(chunks, { type: "application/octet-stream" });
}

const line = (text: string) => oneLine(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
const ours = (code: string) => line(say(message(code)));

function linkPreview({ about }: CompiledStory, id?: string): string {
  const [title, description] = [line(about.title), line(about.blurb) || ours("publish.description")];
  return [
    `<title>${title}</title>`,
    `<meta name="description" content="${description}">`,
    ...about.authors.map((author) => `<meta name="author" content="${line(author)}">`),
    '<meta property="og:type" content="website">',
    `<meta property="og:title" content="${title}">`,
    `<meta property="og:description" content="${description}">`,
    ...(id ? [`<meta prefix="${IFICTION}" property="ifiction:ifid" content="${id}">`] : []),
  ].join("\n");
}

/** What is seen with no script, in the language that the author is working in. */
function fallback({ about }: CompiledStory, cover?: string): string {
  const theirs = `lang="${line(about.language)}" dir="auto"`;
  const by = t("page.published.by", { authors: andList(about.authors) });
  const advice = Object.entries(ADVICE).map(([state, codes]) => {
    const [title, ...paragraphs] = codes.map(ours);
    return `<section class="${state}"><h2>${title}</h2><p>${paragraphs.join("</p><p>")}</p></section>`;
  });
  return [
    `<main id="fallback" lang="${language}">`,
    cover && `<img alt="" loading="lazy" src="${line(cover)}">`,
    `<h1 ${theirs}>${line(about.title)}</h1>`,
    about.authors.length && `<p class="authors">${line(by)}</p>`,
    about.blurb && `<p ${theirs}>${line(about.blurb)}</p>`,
    ...advice,
    "</main>",
  ]
    .filter(Boolean)
    .join("\n");
}
