// What the maker takes from the site that it runs in.
import { strFromU8, unzipSync } from "fflate";
import { packedFile, runFile, siteFile } from "../published/site/files";
import type { Index } from "../published/site/index";
import { whyLost } from "../published/site/library";
import type { MakerFile } from "../published/site/maker";
import { drawnPdfPages } from "../studio/comic/drawnPdf";
import type { Source } from "./page/format";
import { readArchive, sourceIn } from "./page/read";

let index: Index;
let own: MakerFile;
let template: Promise<string> | undefined;

export function begin(site: Index, file: MakerFile): void {
  [index, own] = [site, file];
  pageTemplate().catch(() => {}); // now, so that a story can be saved whatever becomes of the host
}

const lost = async (error: unknown) => Promise.reject(await whyLost(index, error));

export function pageTemplate(): Promise<string> {
  template ??= packedFile(own.template).then(strFromU8, (error) => {
    template = undefined;
    return lost(error);
  });
  return template;
}

/** Its reader is large, so it is fetched only now, and not kept for offline. */
export const pdfPages = (file: File) => drawnPdfPages(file, () => runFile(own.pdf).catch(lost));

/** The thread stories that were published with their source. */
export const copyable = () =>
  index.stories.map(({ listing }) => listing).filter(({ identity }) => identity in own.sources);

export async function storySource(identity: string): Promise<Source> {
  const path = index.stories.find(({ listing }) => listing.identity === identity)?.story ?? "";
  const [story, rest] = await Promise.all([
    siteFile(path, "high").then(readArchive),
    packedFile(own.sources[identity] ?? "").then(unzipSync),
  ]).catch(lost);
  return sourceIn(new Map([...story, ...Object.entries(rest)]));
}
