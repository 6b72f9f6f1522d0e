// The drafts' backend when the browser keeps them.
import type { DraftsBackend } from "../drafts/backend";
import { language, t } from "../words";
import { blank, copied } from "./deck/beginnings";
import { escaped } from "./deck/prose";
import { liveDraft, rename, stateOf, submit, upload } from "./editing";
import { covers } from "./listing";
import { OpenForm } from "./OpenForm";
import type { Source } from "./page/format";
import { worded } from "./refusals";
import { SaveDialog } from "./SaveDialog";
import { pdfPages, storySource } from "./site";
import { addDraft, changeDraft, eraseForGood } from "./store/drafts";
import { now, sourceOf } from "./store/versions";
import { forgetGames, shelve } from "./Trial";

const made = new Map<string, string>();

/** A repeat with the same key gives the same draft. */
async function once(key: string, begin: () => Promise<Source>): Promise<string> {
  const name = made.get(key) ?? (await addDraft(await worded(begin())));
  made.set(key, name);
  return name;
}

const setRemoved = (name: string, removed?: number) =>
  worded(changeDraft(name, (draft) => ({ ...draft, removed })));

export const browserDrafts: DraftsBackend = {
  games: ["thread"],
  blank: (_, title, key) => once(key, async () => blank(title, language)),
  copy: (original, title, key) =>
    once(key, async () =>
      copied(
        "draft" in original ? sourceOf(await liveDraft(original.draft)) : await storySource(original.shelved),
        title,
      ),
    ),
  fromFile: {
    name: () => t("editor.maker.open.name"),
    about: () => t("editor.maker.open.about"),
    Form: OpenForm,
  },
  state: (name) => worded(liveDraft(name).then(stateOf)),
  edit: (name, revision, edit) => worded(submit(name, "edit", revision, edit)),
  upload: (_, file) => worded(upload(file)),
  pdfPages,
  coverUrl: ({ name }) => covers.get(name),
  rename: (name, title) => worded(rename(name, escaped(title))),
  shelve,
  Share: SaveDialog,
  remove: (name) => setRemoved(name, now()),
  restore: (name) => setRemoved(name),
  erase: (name) => eraseForGood(name).then(() => forgetGames(name)),
};
