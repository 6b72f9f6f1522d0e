/** The card that the player has picked up: from their hand, from a companion's, or from the timeline. */
export type Held = { card: string } & ({ from: "hand" | "timeline" } | { from: "companion"; member: number });

export type End = "before" | "after";

export interface Holding {
  held: Held | null;
  onHold: (held: Held | null) => void;
}
