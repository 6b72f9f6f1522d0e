// A story that is being written stays in this browser until the server has it.
import { useEffect } from "preact/hooks";
import type { PartyStory } from "../generated/api";
import { Stored, useStored } from "../storage";
import { padded } from "./lines";
import { type Party, progressOf, useParty } from "./view";

const DRAFTS_KEPT = 40;

interface Draft extends PartyStory {
  /** It has been sent as it stands, though it may not have arrived. */
  sent?: boolean;
}

/** By table and member, the latest first. */
const drafts = new Stored<Record<string, Draft>>("party-drafts", {});

const keyOf = ({ id, you }: Party) => `${id}/${you}`;

export function keepDraft(view: Party, draft: Draft | null): void {
  const { [keyOf(view)]: _, ...others } = drafts.get();
  const all = [...(draft ? [[keyOf(view), draft]] : []), ...Object.entries(others)];
  drafts.set(Object.fromEntries(all.slice(0, DRAFTS_KEPT)));
}

export function useDraft(): Draft {
  const { title = "", lines = [] } = useStored(drafts)[keyOf(useParty().view)] ?? {};
  return { title, lines: padded(lines) };
}

/** By the view and not by the answer, which a reload would lose. */
export function useDraftTidying(view: Party): void {
  const progress = progressOf(view);
  useEffect(() => {
    if ((progress === "ready" || progress === "told") && drafts.get()[keyOf(view)]?.sent)
      keepDraft(view, null);
  }, [progress, view.you]);
}
