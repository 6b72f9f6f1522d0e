// The studio's backend when a server keeps the deck.

import { copyStory, uploadPicture } from "../drafts/requests";
import { ShareDialog } from "../drafts/ShareDialog";
import type { EditResult, StudioState } from "../generated/api";
import { go, routes } from "../routes";
import { call, type Failure, send } from "../transport/http";
import { browser, Timer } from "../transport/platform";
import { ReconnectingSocket } from "../transport/socket";
import { newKey } from "../transport/transport";
import { t } from "../words";
import { draftName, draftPath, draftUrl, socketPath } from "./address";
import type { Follower, StudioBackend } from "./backend";
import { flip } from "./flip/FlipWorkspace";
import { PlayDialog } from "./PlayDialog";
import { servedPdfPages } from "./servedPdf";
import { thread } from "./thread/ThreadWorkspace";
import { TranslateDialog } from "./translating/TranslateDialog";

// Together, under five seconds.
const POLL_MS = 1500;
const POLL = { limitMs: 3000 };

const titleOf = (state: StudioState) => state.deck?.title ?? state.file;

export const serverBackend: StudioBackend = {
  kinds: { flip, thread },
  follow,
  submit: (way, revision, edit) => call<EditResult>(draftPath(way), { body: { revision, edit } }),
  current: () => call<StudioState>(draftPath("state")),
  upload: (file) => uploadPicture(draftName(), file),
  pdfPages: servedPdfPages,
  pictureUrl: (path, stamp) => draftUrl("picture", { path, stamp }),
  history: {
    versions: () => call(draftPath("history")),
    content: (version) => call(draftPath("history/version", { version })),
    pictureUrl: (version, path) => draftUrl("history/picture", { version, path }),
    restore: (version) => call(draftPath("history/restore"), { body: { version } }),
  },
  Play: PlayDialog,
  Translate: TranslateDialog,
  Share: ({ state, onClose }) => <ShareDialog draft={draftName()} title={titleOf(state)} onClose={onClose} />,
  async copy(state) {
    const title = t("drafts.copy-title", { title: titleOf(state) });
    go(routes.draft(await copyStory({ draft: draftName() }, title, copyKey)));
  },
  upgrade: () => send(draftPath("upgrade"), { method: "POST" }),
};

const copyKey = newKey();
let refused: (failure: Failure) => void = () => {};

/** Hears when the server answers that this draft cannot be opened here. */
export function onRefusal(listener: typeof refused): void {
  refused = listener;
}

/** Hears each change by the socket, or by polling until that has spoken. The polls also notice a stall. */
function follow({ heard, lost }: Follower): () => void {
  const next = new Timer(browser);
  let socketWorks = false;
  let stopped = false;

  async function poll() {
    try {
      let state: StudioState | undefined;
      if (socketWorks) await send(draftPath("there"), POLL);
      else state = await call<StudioState>(draftPath("state"), POLL);
      if (!stopped) heard(state); // or it could be taken for another draft's
    } catch (failure) {
      if ((failure as Failure).temporary) lost();
      else if (!stopped) refused(failure as Failure);
    }
    if (!stopped) next.set(POLL_MS, poll);
  }

  const socket = new ReconnectingSocket<StudioState>(browser, socketPath("live"), {
    message(state) {
      socketWorks = true;
      heard(state);
      return true;
    },
    down() {
      socketWorks = false;
    },
  });
  poll();
  return () => {
    stopped = true;
    next.clear();
    socket.close();
  };
}
