// Plays a draft as it now stands, on the site's own tables. Its games are kept apart from any story's.
import { useLayoutEffect } from "preact/hooks";
import type { ShelvedDeck } from "../generated/api";
import { Game } from "../published/GamePage";
import { shelved } from "../published/Home";
import { addStory, type OpenStory } from "../published/library";
import { identityIn, remove, savesOf } from "../published/saves";
import { DRAFT } from "../published/site/maker";
import { ThreadSetup } from "../thread/ThreadSetup";
import { useLoaded, useTitle } from "../ui/hooks";
import { LoadingPage } from "../ui/Loading";
import { MessagePage } from "../ui/MessagePage";
import { notifyError } from "../ui/notices";
import { t } from "../words";
import { pictureUrl } from "./bytes";
import { playableSource } from "./editing";
import { published } from "./page/write";
import { worded } from "./refusals";

/** No shelf lists a draft's games, so only Back or another tab can still be at one. */
const GAMES_KEPT = 3;

async function storyOf(draft: string): Promise<OpenStory> {
  const { story, files } = published(await worded(playableSource(draft)));
  const picture = async (path: string) => pictureUrl(path, files.get(path) as Uint8Array);
  return addStory({ ...story, identity: DRAFT + draft, picture });
}

export function forgetGames(draft: string, kept = 0): void {
  for (const { id } of savesOf(DRAFT + draft).slice(kept)) remove(DRAFT + draft, id);
}

/** Makes it ready for a new game. */
export async function shelve(draft: string): Promise<ShelvedDeck> {
  forgetGames(draft, GAMES_KEPT);
  return shelved(await storyOf(draft));
}

export function PlayDialog({ draft, onClose }: { draft: string; onClose: () => void }) {
  const [deck, failure] = useLoaded(() => shelve(draft));
  useLayoutEffect(() => {
    if (!failure) return;
    notifyError(failure);
    onClose();
  }, [failure]);
  return deck && <ThreadSetup deck={deck} onClose={onClose} />;
}

export function Trial({ id }: { id: string }) {
  const [story, failure] = useLoaded(() => storyOf(identityIn(id).slice(DRAFT.length)));
  useTitle(story?.about.title ?? "");
  if (failure) return <MessagePage title={t("drafts.unopened")}>{failure.message}</MessagePage>;
  return story ? <Game story={story} id={id} /> : <LoadingPage />;
}
