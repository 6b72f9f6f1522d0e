// All that the studio's frame knows of a kind of game.
import type { ComponentChildren } from "preact";
import type { StudioState } from "../generated/api";
import { studioBackend } from "./backend";

type Preview = NonNullable<StudioState["deck"]>;

export interface StudioKind<P extends Preview = Preview> {
  /** All that lies under the bar. */
  workspace(state: StudioState, deck: P): ComponentChildren;
}

export type StudioKinds = Partial<Record<Preview["game"], StudioKind>>;

export const studioKindOf = ({ game }: Preview) => studioBackend.kinds[game] as StudioKind;
