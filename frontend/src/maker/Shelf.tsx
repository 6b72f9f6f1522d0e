import { useLayoutEffect, useState } from "preact/hooks";
import { forgetsInAWeek } from "../browsers/persistence";
import { Drafts } from "../drafts/Drafts";
import { aboutOf } from "../published/library";
import { hasDrafts } from "../published/site/maker";
import { useLoaded } from "../ui/hooks";
import { t } from "../words";
import { listDrafts } from "./listing";
import { copyable } from "./site";
import { heldDraft, onDrafts } from "./store/drafts";

/** The maker's part of a site's shelf. `asked` says that "Make a story" has been pressed. */
export function Shelf({ asked }: { asked: boolean }) {
  const [look, setLook] = useState({});
  const refresh = () => setLook({});
  const [list] = useLoaded(listDrafts, [look]);
  useLayoutEffect(() => onDrafts(refresh), []);
  useLayoutEffect(() => {
    if (list?.drafts.length) hasDrafts.set(true); // in case that alone was cleared
  }, [list]);
  if (!list) return null;
  const decks = copyable().map((listing) => ({ name: listing.identity, title: aboutOf(listing).title }));
  const unkept = list.drafts.map(({ name }) => heldDraft(name)?.unkept).find(Boolean);
  return (
    <Drafts list={list} decks={decks} asked={asked} onChanged={refresh}>
      {unkept && <p class="offer">{t(`editor.maker.unkept.${unkept}`)}</p>}
      {!unkept && list.drafts.length > 0 && <p class="muted small">{t("editor.maker.where")}</p>}
      {!unkept && list.drafts.length > 0 && forgetsInAWeek() && (
        <p class="offer">{t("editor.maker.forgets")}</p>
      )}
    </Drafts>
  );
}
