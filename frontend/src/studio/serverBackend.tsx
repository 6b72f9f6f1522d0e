// The studio's backend when a server keeps the deck.
import type { EditResult, StudioState, UploadResult } from "../generated/api";
import { PrintDialog } from "../printing/PrintDialog";
import { PublishDialog } from "../publishing/PublishDialog";
import { call } from "../transport/http";
import { browser, Timer } from "../transport/platform";
import { ReconnectingSocket } from "../transport/socket";
import { draftPath, draftUrl, socketPath } from "./address";
import type { Follower, StudioBackend } from "./backend";
import { PlayDialog } from "./PlayDialog";
import { TranslateDialog } from "./translating/TranslateDialog";

// Together, under five seconds.
const POLL_MS = 1500;
const POLL = { limitMs: 3000 };

const titleOf = (state: StudioState) => state.deck?.title ?? state.file;

export const serverBackend: StudioBackend = {
  follow,
  submit: (way, revision, edit) => call<EditResult>(draftPath(way), { body: { revision, edit } }),
  async upload(file) {
    return (await call<UploadResult>(draftPath("uploads", { name: file.name }), { body: file })).image;
  },
  pictureUrl: (path, stamp) => draftUrl("picture", { path, stamp }),
  Play: PlayDialog,
  Translate: TranslateDialog,
  Publish: ({ state, onClose }) => (
    <PublishDialog path={draftPath("publish")} title={titleOf(state)} forAuthor onClose={onClose} />
  ),
  Print: ({ state, onClose }) => (
    <PrintDialog
      path={draftPath("print")}
      title={titleOf(state)}
      deckLanguage={state.deck?.language ?? ""}
      onClose={onClose}
    />
  ),
};

/** Hears each change by the socket, or by polling until that has spoken. The polls also notice a stall. */
function follow({ heard, lost }: Follower): () => void {
  const next = new Timer(browser);
  let socketWorks = false;
  let stopped = false;

  async function poll() {
    try {
      if (socketWorks) await call("server", POLL).then(() => heard());
      else heard(await call<StudioState>(draftPath("state"), POLL));
    } catch {
      lost();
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
