// The studio's backend when a server keeps the deck.
import type { EditResult, StudioState, UploadResult } from "../generated/api";
import { PrintDialog } from "../printing/PrintDialog";
import { PublishDialog } from "../publishing/PublishDialog";
import { call } from "../transport/http";
import { browser, Timer } from "../transport/platform";
import { ReconnectingSocket } from "../transport/socket";
import type { Follower, StudioBackend } from "./backend";
import { PlayDialog } from "./PlayDialog";

// Together, under five seconds.
const POLL_MS = 1500;
const POLL = { limitMs: 3000 };

const titleOf = (state: StudioState) => state.deck?.title ?? state.file;

export const serverBackend: StudioBackend = {
  follow,
  submit: (way, revision, edit) => call<EditResult>(`studio/${way}`, { body: { revision, edit } }),
  async upload(file) {
    const query = new URLSearchParams({ name: file.name });
    return (await call<UploadResult>(`studio/uploads?${query}`, { body: file })).image;
  },
  pictureUrl: (path, stamp) => `api/studio/picture?${new URLSearchParams({ path, stamp })}`,
  Play: PlayDialog,
  Publish: ({ state, onClose }) => (
    <PublishDialog path="studio/publish" title={titleOf(state)} forAuthor onClose={onClose} />
  ),
  Print: ({ state, onClose }) => (
    <PrintDialog
      path="studio/print"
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
      else heard(await call<StudioState>("studio/state", POLL));
    } catch {
      lost();
    }
    if (!stopped) next.set(POLL_MS, poll);
  }

  const socket = new ReconnectingSocket<StudioState>(browser, "studio/live", {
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
