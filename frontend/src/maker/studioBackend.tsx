// The studio's backend when the browser keeps the deck.
import type { StudioBackend } from "../studio/backend";
import { thread } from "../studio/thread/ThreadWorkspace";
import { t } from "../words";
import { pictureUrl } from "./bytes";
import { DeckFile } from "./deck/file";
import { liveDraft, restore, stateOf, submit, upload } from "./editing";
import { worded } from "./refusals";
import { SaveDialog } from "./SaveDialog";
import { pdfPages } from "./site";
import { heldDraft, onDrafts } from "./store/drafts";
import { sourceOf } from "./store/versions";
import { PlayDialog } from "./Trial";

const asKeys = (deck: object) =>
  JSON.parse(JSON.stringify(deck, (_, value) => (value instanceof Map ? Object.fromEntries(value) : value)));

/** `onGone` hears why, if the draft cannot be opened. */
export function browserBackend(name: string, onGone: (failure: Error) => void): StudioBackend {
  const current = () => worded(liveDraft(name).then(stateOf));

  function urlOf(path: string) {
    const data = heldDraft(name)?.draft.files.get(path);
    return data && pictureUrl(path, data);
  }

  return {
    kinds: { thread },
    follow({ heard }) {
      let following = true;
      const look = () => current().then((state) => following && heard(state), onGone);
      const stop = onDrafts(look);
      look();
      return () => {
        following = false;
        stop();
      };
    },
    current,
    submit: (...request) => worded(submit(name, ...request)),
    upload: (file) => worded(upload(file)),
    pdfPages,
    pictureUrl: urlOf,
    unkept() {
      const why = heldDraft(name)?.unkept;
      return why && t(`editor.maker.unkept.${why}`);
    },
    history: {
      versions: async () => (await worded(liveDraft(name))).versions.toReversed(),
      content: (version) =>
        worded(
          liveDraft(name).then((draft) => {
            const { text } = sourceOf(draft, version);
            const paths = draft.versions.find(({ id }) => id === version)?.paths ?? [];
            const files = Object.fromEntries(paths.map((path) => [path, path]));
            return { text, keys: asKeys(new DeckFile(text).deck), files };
          }),
        ),
      pictureUrl: (_, path) => urlOf(path),
      restore: (version) => worded(restore(name, version)),
    },
    sharesUnfinished: true,
    Play: ({ onClose }) => <PlayDialog draft={name} onClose={onClose} />,
    Share: ({ state, onClose }) => (
      <SaveDialog draft={name} title={state.deck?.title ?? ""} onClose={onClose} />
    ),
  };
}
