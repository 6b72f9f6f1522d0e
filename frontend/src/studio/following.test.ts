import { expect, test } from "vitest";
import type { StudioState } from "../generated/api";
import type { Edit } from "./backend";
import { type Base, carried } from "./following";
import { passIdentities } from "./matching";

const loop = (across: number, why = "") => ({ at: [across, 0.5], size: 0.3, why });
const card = (text: string, more = {}) => ({
  image: "",
  text,
  story: "",
  shows: [],
  clues: [],
  underlines: [],
  ...more,
});
const picture = (image: string, ...clues: object[]) => card("", { image, clues });
const chapter = (title: string, cards: object[], more = {}) => ({
  title,
  closing: "",
  tracks: [],
  cards,
  ...more,
});
const [sow, reap, bake] = ["Sow it.", "Reap it.", "Bake it."].map((text) => card(text)) as [
  object,
  object,
  object,
];

type Chapter = ReturnType<typeof chapter>;

/** An edit that was begun in the first of these versions, as it is in the last. */
function carry(edit: object, versions: Chapter[][], own = false) {
  const bases = versions.map((chapters, revision): Base => {
    const numbered = chapters.map((each) => ({
      ...each,
      cards: each.cards.map((card, place) => ({
        ...card,
        id: (card as { image: string }).image || `#${place}`,
      })),
    }));
    const deck = JSON.parse(JSON.stringify({ game: "thread", chapters: numbered }));
    return { own, state: { revision: `${revision}`, deck } as StudioState };
  });
  bases.reduce((before, after) => {
    passIdentities(before.state?.deck as object, after.state?.deck as object);
    before.next = after;
    return after;
  });
  return carried(edit as Edit, bases[0] as Base);
}

const closing = { do: "write", chapter: 0, key: "closing", text: "Mine" };
const [one, two] = [chapter("One", [sow, reap]), chapter("Two", [picture("a.png")])];

test("a chapter is followed, also if it was retitled and added to as it moved", () => {
  const grown = chapter("First", [sow, bake, reap, card("Eat"), card("Sleep")]);
  expect(
    carry(closing, [
      [one, two],
      [two, grown],
    ]),
  ).toEqual({ edit: { ...closing, chapter: 1 }, changed: false });
});

test("what was changed outside is noted, and what this page changed is not", () => {
  const versions = [
    [one, two],
    [two, { ...one, closing: "Theirs" }],
  ];
  expect(carry(closing, versions).changed).toBe(true);
  expect(carry(closing, versions, true).changed).toBe(false);
});

test("a removed chapter is not taken for its neighbour, nor for a new one in its place", () => {
  const remove = { do: "remove-chapter", chapter: 0 };
  expect(carry(remove, [[one, two], [two]], true).edit).toBeNull();
  expect(
    carry(remove, [
      [one, two],
      [chapter("New", [picture("b.png"), picture("c.png")]), two],
    ]).edit,
  ).toBeNull();
});

test("a card of words is followed to another chapter, and through a rewriting", () => {
  const story = { do: "write", chapter: 0, card: "#1", key: "story", text: "Mine" };
  const moved = [chapter("One", [sow]), chapter("Two", [bake, picture("a.png"), reap])];
  expect(carry(story, [[one, two], moved])).toEqual({
    edit: { ...story, chapter: 1, card: "#2" },
    changed: false,
  });
  const reworded = chapter("One", [card("Reap it all."), sow]);
  expect(carry(story, [[one], [reworded]])).toEqual({ edit: { ...story, card: "#0" }, changed: true });
  expect(carry(story, [[one], [chapter("One", [sow, card("Quite new")])]], true).edit).toEqual(story);
  expect(carry(story, [[one], [chapter("One", [sow])]]).edit).toBeNull();
});

test("loops and underlines are followed in their lists", () => {
  const why = { do: "write", chapter: 0, card: "a.png", loop: 0, key: "why", text: "Mine" };
  const ringed = (...loops: object[]) => [chapter("", [picture("a.png", ...loops)])];
  expect(carry(why, [ringed(loop(0.1), loop(0.9)), ringed(loop(0.9), loop(0.1))])).toEqual({
    edit: { ...why, loop: 1 },
    changed: false,
  });
  expect(carry(why, [ringed(loop(0.1), loop(0.9)), ringed(loop(0.9))]).edit).toBeNull();

  const remove = { do: "remove-underline", chapter: 0, card: "#0", underline: 1 };
  const marked = (...all: string[]) => [
    chapter("", [card("old mill", { underlines: all.map((words) => ({ words })) })]),
  ];
  expect(carry(remove, [marked("old", "mill"), marked("mill")]).edit).toEqual({ ...remove, underline: 0 });
});

test("a moved card lands behind the card that it was dropped behind", () => {
  const move = { do: "move-card", chapter: 0, card: "#0", to_chapter: 0, to: 1 };
  const { edit } = carry(move, [
    [one, two],
    [two, chapter("One", [bake, sow, reap])],
  ]);
  expect(edit).toEqual({ ...move, chapter: 1, card: "#1", to_chapter: 1, to: 2 });
});

test("a track is followed through a renaming, which is a change", () => {
  const tracked = (name: string) => [chapter("", [sow], { tracks: [{ name, states: ["new", "out"] }] })];
  const remove = { do: "remove-track", chapter: 0, track: "candle" };
  expect(carry(remove, [tracked("candle"), tracked("taper")])).toEqual({
    edit: { ...remove, track: "taper" },
    changed: true,
  });
});
