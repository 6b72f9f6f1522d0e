import { expect, test } from "vitest";
import { wordsIn } from "./counting";
import type { DeckText } from "./deckTexts";
import { find, replaced, type Search } from "./finding";

const card = ["chapters", 0, "cards", 1];
const text = (words: string, ...place: (string | number)[]): DeckText => ({
  place: [...card, ...place],
  text: words,
  where: [],
});
const search = (words: string, more?: Partial<Search>) => ({
  words,
  matchCase: false,
  wholeWords: false,
  ...more,
});
const starts = (words: string, sought: Search) =>
  find([text(words, "text")], sought).map(({ start }) => start);

test("case, whole words, signs and quotes", () => {
  expect(starts("Dab dabs, *dab*", search("dab"))).toEqual([0, 4, 11]);
  expect(starts("Dab dabs, *dab*", search("dab", { matchCase: true }))).toEqual([4, 11]);
  expect(starts("Dab dabs, *dab*", search("dab", { wholeWords: true }))).toEqual([0, 11]);
  expect(starts("été étés", search("ÉTÉ", { wholeWords: true }))).toEqual([0]);
  expect(starts("a.c abc (x) well-to-do", search("a.c abc (x) well-"))).toEqual([0]);
  expect(starts("abc", search("a.c"))).toEqual([]);
  expect(starts("Dab’s", search("dab's"))).toEqual([0]);
  expect(starts("我喜欢北京", search("北京", { wholeWords: true }))).toEqual([3]);
  expect(starts("我喜欢北京", search("京", { wholeWords: true }))).toEqual([]);
  expect(starts("a b", search(" "))).toEqual([]);
});

test("one match or all, with the new words taken as they are", () => {
  const texts = [text("cat and cat", "text"), text("no", "story")];
  const matches = find(texts, search("cat"));
  expect(replaced(texts, matches, "$& cat")).toEqual([
    { place: [...card, "text"], seen: "cat and cat", text: "$& cat and $& cat" },
  ]);
  expect(replaced(texts, matches.slice(1), "dog")[0]?.text).toBe("cat and dog");
});

test("capitals that were not sought are kept", () => {
  const texts = [text("Door, door, DOOR", "text")];
  expect(replaced(texts, find(texts, search("door")), "gate")[0]?.text).toBe("Gate, gate, GATE");
  expect(replaced(texts, find(texts, search("Door")), "gate")[0]?.text).toBe("gate, gate, GATE");
});

test.each([
  ["The old cat sat.", "old cat", "cat", "old dog"],
  ["The old cat sat.", "The old", "old cat", "The dog"],
  ["The *old* cat sat.", "old cat", "cat", "old dog"],
  ["A catflap, a cat.", "cat", "a cat.", "dog"],
  ["The old cat sat.", "sat", "cat", undefined],
])("an underline in %j follows its words", (words, quote, sought, after) => {
  const texts = [text(words, "text"), text(quote, "underlines", 0, "words")];
  expect(replaced(texts, find(texts, search(sought)), "dog")[1]?.text).toBe(after);
});

test("words are counted as a writer counts them", () => {
  expect(["", "A well-known *cat* – isn’t it?", "yes—no", "Où ça ?", "我喜欢北京"].map(wordsIn)).toEqual([
    0, 5, 2, 2, 3,
  ]);
});
