// The drafts' backend when a server keeps them.
import { fetchClassroom } from "../classroom/route";
import type { DraftMade } from "../generated/api";
import { draftPath, draftUrl } from "../studio/address";
import { servedPdfPages } from "../studio/servedPdf";
import { call, send } from "../transport/http";
import { language, t } from "../words";
import type { DraftsBackend } from "./backend";
import { copyStory, shelve, uploadPicture } from "./requests";
import { ShareDialog } from "./ShareDialog";
import { SheetForm } from "./SheetForm";

export const serverDrafts: DraftsBackend = {
  games: ["thread", "flip"],
  blank: async (game, title, key) =>
    (await call<DraftMade>(draftPath("drafts"), { body: { key, title, language, game } })).draft,
  copy: copyStory,
  fromFile: {
    name: () => t("drafts.make.sheet.name"),
    about: () => t("drafts.make.sheet.about"),
    Form: SheetForm,
  },
  state: (draft) => call(draftPath("state", { draft })),
  edit: (draft, revision, edit) => call(draftPath("edit", { draft }), { body: { revision, edit } }),
  upload: uploadPicture,
  pdfPages: servedPdfPages,
  coverUrl: ({ name, cover }) => draftUrl("cover", { draft: name, stamp: cover }),
  rename: (draft, title) => send(draftPath("rename", { draft }), { method: "POST", body: { title } }),
  shelve,
  withdraw: (draft) => send(draftPath("play", { draft }), { method: "DELETE" }),
  classSetup: async () => (await fetchClassroom()).ClassSetup,
  Share: ShareDialog,
  remove: (draft) => send(draftPath("drafts", { draft }), { method: "DELETE" }),
  restore: (label) => send(draftPath("deleted", { label }), { method: "POST" }),
  erase: (label) => send(draftPath("deleted", { label }), { method: "DELETE" }),
};
