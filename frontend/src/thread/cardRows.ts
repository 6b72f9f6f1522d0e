// What the timeline and the hands share.

/** The card that the player has picked up: from their hand, from a companion's, or from the timeline. */
export type Held = { card: string } & ({ from: "hand" | "timeline" } | { from: "companion"; member: number });

export type End = "before" | "after";

export interface Holding {
  held: Held | null;
  onHold: (held: Held | null) => void;
}

const MOST_ROWS = 5;

/** For a list of cards: the CSS for the greatest width at which all fit its container, in one row or in several. */
export function cardWidths(count: number): Record<string, string> {
  const inRows = (rows: number) =>
    `min(var(--room) / ${Math.ceil(count / rows)} - var(--gap), ((100cqh - 1rem) / ${rows} - var(--foot)) * var(--shape))`;
  const ways = Array.from({ length: MOST_ROWS }, (_, rows) => inRows(rows + 1));
  return { "--in-a-row": inRows(1), "--in-rows": `max(${ways.join()})` };
}

/** Most mice have no way to scroll sideways. */
export function wheelSideways(event: WheelEvent): void {
  const row = event.currentTarget as HTMLElement;
  if (event.ctrlKey || event.deltaX || row.scrollHeight > row.clientHeight) return;
  row.scrollLeft += row.dir === "rtl" ? -event.deltaY : event.deltaY;
}
