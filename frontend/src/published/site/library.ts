// A site's stories: listed in its index.html, and each fetched when it is chosen.
import { t } from "../../words";
import { readStory } from "../archive";
import { fromBase64 } from "../embedded";
import type { Library } from "../library";
import { setStatus } from "../status";
import { canFetch, Missing, runFile, siteFile } from "./files";
import type { Index } from "./index";
import { hasNewVersion } from "./versions";

/** For the reader, when one of the site's files has not come. */
export async function whyLost(index: Index, error: unknown): Promise<Error> {
  if (await hasNewVersion(index)) return new Error(t("page.site.replaced"));
  if (error instanceof Missing && location.protocol === "file:") return new Error(t("page.site.not-beside"));
  return new Error(t(error instanceof Missing && canFetch ? "page.site.missing" : "page.site.unreachable"));
}

/** `covers` settles when each has come, or has failed to. */
export function siteLibrary(index: Index): { library: Library; covers: Promise<unknown> } {
  const pictures = new Map<string, string>();
  const covers = index.stories.map(async ({ listing, cover }) => {
    if (cover) pictures.set(listing.identity, await siteFile(cover, "low"));
    setStatus();
  });

  async function open(identity: string) {
    const { story = "", scripts = [] } =
      index.stories.find(({ listing }) => listing.identity === identity) ?? {};
    try {
      const [text] = await Promise.all([siteFile(story, "high"), ...scripts.map(runFile)]);
      return await readStory(fromBase64(text));
    } catch (error) {
      throw await whyLost(index, error);
    }
  }

  const listings = index.stories.map(({ listing }) => listing);
  return {
    library: { title: index.title, listings, cover: (identity) => pictures.get(identity), open },
    covers: Promise.allSettled(covers),
  };
}
