import { expect, test } from "vitest";
import type { FlipPreview } from "../../../generated/api";
import { graphOf } from "./graph";
import { type Cells, cellsOf, geometryOf, NODE, neighbour } from "./layout";

/** From each card's options, each a list of what it brings. Cards from 100 on are COUNTERs. */
function deckOf(cards: Record<number, (number | string)[][]>): FlipPreview {
  const id = (to: number | string) => (typeof to === "number" ? `card:${to}` : to);
  const brought = Object.values(cards).flat(2).map(id);
  return {
    cards: Object.entries(cards).map(([number, options]) => ({
      number: Number(number),
      icon: Number(number) === 50 ? "book" : "",
      scales: Number(number) >= 100 ? [] : null,
      faces: {
        front: { options: options.map((option) => ({ first: null, do: { ways: [option.map(id)] } })) },
      },
    })),
    endings: [{ name: "home" }],
    phrases: Object.fromEntries(
      brought.map((brings) => [`effect ${brings}`, brings === "top" ? { icon: "top" } : { brings }]),
    ),
  } as unknown as FlipPreview;
}

const STORY = {
  1: [[100, "top"], [2]],
  2: [[3], [101, 4], ["pool:book"]],
  3: [[2]],
  4: [["ending:home"]],
  9: [[4]],
  50: [],
  100: [],
  101: [],
};
const cellsFor = (cards: Parameters<typeof deckOf>[0], before?: Cells) =>
  cellsOf(graphOf(deckOf(cards)), before);
const moved = (before: Cells, after: Cells) =>
  [...before].filter(([id, cell]) => after.has(id) && after.get(id) !== cell).map(([id]) => id);

test("a card is in the chapter of the COUNTER under which it is first reached", () => {
  const groups = Object.fromEntries([...cellsFor(STORY)].map(([id, { group }]) => [id, group]));
  expect(groups).toEqual({
    "card:1": "opening",
    "card:100": "card:100",
    "card:2": "card:100",
    "card:3": "card:100",
    "pool:book": "card:100",
    "card:50": "card:100",
    "card:101": "card:101",
    "card:4": "card:101",
    "ending:home": "endings",
    "card:9": "loose",
  });
});

test("nothing moves when a card is added or a link is cut, and a loose card joins its chapter once linked", () => {
  const before = cellsFor(STORY);
  expect(moved(before, cellsFor({ ...STORY, 2: [[5], ...STORY[2]], 5: [] }, before))).toEqual([]);
  expect(moved(before, cellsFor({ ...STORY, 1: [] }, before))).toEqual([]);
  expect(moved(before, cellsFor({ ...STORY, 3: [[9]] }, before))).toEqual(["card:9"]);
});

test.each([1, 2, 3])(
  "in a tangle of 90 cards, %i groups across, none overlaps and the arrows reach each",
  (across) => {
    const cards: Record<number, number[][]> = { 100: [], 101: [], 102: [] };
    for (let n = 1; n <= 90; n++)
      cards[n] = [[((n * 7) % 90) + 1], n % 20 ? [((n * n) % 90) + 1] : [100 + (n % 3), n + 1]];
    const { corners } = geometryOf(cellsFor(cards), across);
    expect(corners.size).toBe(94);
    for (const a of corners.values()) {
      const near = [...corners.values()].filter(
        (b) => Math.abs(a.x - b.x) < NODE.width && Math.abs(a.y - b.y) < NODE.height,
      );
      expect(near).toEqual([a]);
    }
    const reached = new Set(["card:1"]);
    for (const from of reached) {
      for (const way of [
        { x: 1, y: 0 },
        { x: -1, y: 0 },
        { x: 0, y: 1 },
        { x: 0, y: -1 },
      ])
        reached.add(neighbour(corners, from, way) ?? from);
    }
    expect(reached.size).toBe(corners.size);
  },
);
