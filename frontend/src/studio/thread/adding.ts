// Adding pictures takes a while, and the deck may be saved from outside meanwhile. They are never dropped.
import type { AddPictures } from "../../generated/api";
import { t } from "../../words";
import { carried } from "../following";
import { type Base, edit, isLocked, studio, submit, unlocked } from "../store";
import { MAX_PICTURES } from "./limits";

const chapters = () => (studio.state?.deck?.game === "thread" ? studio.state.deck.chapters : []);

/** To their chapter, wherever it now is. If it has gone or filled up, to a new one. */
export async function addCards(adding: AddPictures, base: Base): Promise<boolean> {
  const tried = await submit("edit", adding, base).then(
    () => true,
    () => false,
  );
  if (tried) return true;
  if (isLocked()) return unlocked().then(() => addCards(adding, base));
  const now = carried(adding, base).edit as AddPictures | null;
  const cards = chapters()[now?.chapter ?? -1]?.cards;
  if (cards && cards.length + adding.images.length <= MAX_PICTURES) return edit(adding, base);
  const title = t("editor.chapter.name", { number: chapters().length + 1 });
  return (await edit({ do: "add-chapter", title })) && edit({ ...adding, chapter: chapters().length - 1 });
}
