import { beforeAll, expect, test } from "vitest";
import { sentencesOf } from "../studio/thread/sentences";
import { loadSections } from "../words";
import { asList, faultsOf, outOfOrder, withPasted } from "./lines";

beforeAll(() => loadSections("party"));

test("only a repeat and a long line are faults", () => {
  expect(faultsOf(["A cat.", "", " ", " a  CAT. ", "🐈".repeat(120), "x".repeat(122)])).toEqual([
    "",
    "",
    "",
    "Line 1 says the same. Change a word, or nobody could tell them apart.",
    "",
    "2 characters too many for a card.",
  ]);
});

test("a paste loses no word", () => {
  expect(withPasted(["a", "", "", "z", ""], 1, ["b", "c"])).toEqual(["a", "b", "c", "z", ""]);
  expect(withPasted(["", "", "", "", "z"], 0, [..."abcdefghij"])).toEqual([..."abcdefg", "h i j", "z"]);
});

test("a story comes back from its list as it was", () => {
  const lines = ["- Hello?", "3. Mai", "***", "# one", "*She* ran."];
  expect(sentencesOf(asList({ lines }))).toEqual(lines);
});

test("one stray card is not held against those that it shifts", () => {
  expect([[2], [0, 2, 4], [4, 0, 1, 2], [3, 2, 1]].map(outOfOrder)).toEqual([0, 0, 1, 2]);
});
