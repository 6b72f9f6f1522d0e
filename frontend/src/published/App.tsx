import "../styles/index.css";
import "./published.css";
import { setBackend } from "../backend";
import { useRoute } from "../routes";
import { type StorageArea, Stored, storeUnder, useStorage } from "../storage";
import { homeIsTitlePage } from "../ui/HomeLink";
import { useChange } from "../ui/hooks";
import { mount } from "../ui/mount";
import { notify } from "../ui/notices";
import { offerApi } from "./api";
import { pageBackend } from "./backend";
import { workInFrames } from "./frames";
import { GamePage } from "./GamePage";
import { Home } from "./Home";
import { HandPage } from "./hands/HandPage";
import { type Library, library, listingOf, setLibrary } from "./library";
import { prefixFor } from "./saves";
import { saveWarning, useStatus } from "./status";
import type { Story } from "./story";

/** A page of one story. `area` takes the place of the browser's storage. */
export function showStory(coming: Promise<Story>, area?: StorageArea): void {
  const alone = async (story: Story): Promise<Library> => {
    const cover = story.about.cover === null ? undefined : await story.picture(story.about.cover);
    storeUnder(prefixFor(story.identity), area);
    return { listings: [story], cover: () => cover, open: async () => story };
  };
  showLibrary(coming.then(alone));
}

/** By the time that it has come, `storeUnder` must have been called. */
export async function showLibrary(coming: Promise<Library>): Promise<void> {
  offerApi(coming);
  const shown = await coming;
  new Stored("opened", false).set(true); // to learn at once whether anything can be stored
  setLibrary(shown);
  if (shown.listings.length === 1) homeIsTitlePage();
  setBackend(pageBackend);
  workInFrames();
  await mount(Page);
}

function Page() {
  const route = useRoute();
  const [kind, name = "", ...rest] = route;
  useStorage();
  useStatus();
  const warning = saveWarning();
  useChange(warning, () => warning && notify(warning));
  const { identity, about } = listingOf(name) ?? {};
  const makers = library.maker?.page(route);
  if (makers) return makers;
  if (kind === "t") return <GamePage key={name} id={name} />;
  if (kind === "hand" && identity && about?.game === "thread")
    return <HandPage key={identity} identity={identity} route={rest} />;
  const code = kind === "shuffle" && rest[0];
  return <Home key={kind} shared={identity && code ? { identity, code } : null} />;
}
