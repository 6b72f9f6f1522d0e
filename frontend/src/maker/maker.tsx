// The script that a site fetches to make stories, with no server. published/site/maker.tsx draws what it exports.
import { bundles } from "virtual:catalogues/maker";
import type { ComponentType } from "preact";
import { setDraftsBackend } from "../drafts/backend";
import { addWords, language } from "../words";
import { browserDrafts } from "./draftsBackend";
import { Editor as EditorPage } from "./Editor";
import { Shelf as ShelfPart } from "./Shelf";
import { Trial as TrialPage } from "./Trial";

export { begin } from "./site";

setDraftsBackend(browserDrafts);

let worded = "";

/** The whole page is drawn again when the reader's language changes. */
const withWords =
  <Props extends object>(Part: ComponentType<Props>) =>
  (props: Props) => {
    if (worded !== language) addWords(bundles);
    worded = language;
    return <Part {...props} />;
  };

export const Shelf = withWords(ShelfPart);
export const Editor = withWords(EditorPage);
export const Trial = withWords(TrialPage);
