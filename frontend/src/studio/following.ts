// Carries an edit from the version in which the author began it to the present one. It follows its target
// wherever that has moved, and notes whether what it would replace was changed from outside.
import type { StudioState } from "../generated/api";
import type { Edit } from "./backend";
import { flipTargets } from "./flip/targets";
import { contentOf } from "./matching";
import { threadTargets } from "./thread/targets";

type Preview = NonNullable<StudioState["deck"]>;

/** A state that the page has shown. Whatever holds one can follow it to the present. */
export interface Base {
  state: StudioState | null;
  next?: Base;
  /** This page's own edit made it, so the author knows of the change. */
  own?: boolean;
}

/** How a kind's edits name their targets. Parts are found again by `indexIn`, of matching.ts. */
export interface Targets<P extends Preview = Preview> {
  /** The same edit, naming its target by its place in `after`. Null if that is gone. */
  moved(edit: Edit, before: P, after: P): Edit | null;
  /** What the edit would replace or remove, or nothing if it only adds. */
  replaced(edit: Edit, deck: P): unknown;
}

const TARGETS: Record<Preview["game"], Targets> = { flip: flipTargets, thread: threadTargets };

const targetsOf = ({ game }: Preview) => TARGETS[game];

function replaced(edit: Edit, { about, deck }: StudioState): unknown {
  if (edit.do === "set-cover") return about?.cover;
  if (edit.do === "set-about") return Object.entries(about ?? {}).filter(([key]) => key in edit);
  return deck && targetsOf(deck).replaced(edit, deck);
}

export interface Carried {
  /** Null if its target is gone. */
  edit: Edit | null;
  /** What it would replace is not what the author saw. */
  changed: boolean;
}

/** These name their target, and the editor itself refuses them if it is not as they saw it. */
const SELF_CHECKED: Edit["do"][] = ["rewrite-texts", "add-language", "remove-language", "translate"];

export function carried(begun: Edit, base: Base): Carried {
  if (SELF_CHECKED.includes(begun.do)) return { edit: begun, changed: false };
  let [edit, changed] = [begun, false];
  for (let at = base; at.next; at = at.next) {
    const [before, after] = [at.state, at.next.state];
    if (!before?.deck || !after?.deck || before.revision === after.revision) continue;
    const isAbout = edit.do === "set-about" || edit.do === "set-cover";
    const sameGame = before.deck.game === after.deck.game;
    const moved = isAbout ? edit : sameGame && targetsOf(after.deck).moved(edit, before.deck, after.deck);
    if (!moved) return { edit: null, changed };
    changed ||= !at.next.own && contentOf(replaced(edit, before)) !== contentOf(replaced(moved, after));
    edit = moved;
  }
  return { edit, changed };
}
