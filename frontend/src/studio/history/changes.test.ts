import { expect, test, vi } from "vitest";
import { changes, excerpts } from "./changes";

// Codes stand for sentences, so that rewording one breaks nothing here.
vi.mock("../../words", () => {
  const last = (code: string) => code.split(".").at(-1);
  const t = (code: string, values = {}) =>
    [code.replace(/^editor\.(history\.)?(parts\.)?|\.name$/g, ""), ...Object.values(values)].join(" ");
  return { language: "en", t, tOr: last };
});

const version = (keys: Record<string, unknown> | null, files = {}, text = JSON.stringify(keys)) => ({
  keys,
  files,
  text,
});
const told = (...[before, after]: Parameters<typeof changes>) =>
  changes(before, after).map(({ where, what, before, after, pictures }) =>
    [...where, what, before, after, pictures?.before, pictures?.after].filter(Boolean).join(" | "),
  );

const [a, b, c, d] = ["Sow", "Reap", "Mill", "Bake"].map((text) => ({ text }));

test("a thread deck's changes are told by chapter and card, and one move is one change", () => {
  const before = { title: "Bread", chapters: [{ start: 2, cards: [a, b, c, d, { image: "x.png" }] }] };
  const chapter = { start: 1, tracks: { sun: ["up", "down"] }, cards: [b, c, { ...d, story: "Hot" }, a] };
  expect(told(version(before, { "x.png": "1" }), version({ title: "Loaf", chapters: [chapter] }))).toEqual([
    "title | Bread | Loaf",
    "chapter 1 | tracks: sun | up, down",
    "chapter 1 | card 5 | removed | x.png",
    "chapter 1 | card 3 | story | Hot",
    "chapter 1 | card 4 | moved 1",
  ]);
});

test("a flip deck's are told by card number, face and option", () => {
  const deck = (effect: string, more = {}) => ({
    cards: [
      { number: 7, front: { text: "A door", options: [{ text: "Knock" }, { text: "Run", do: effect }] } },
    ],
    ...more,
  });
  expect(
    told(version(deck("discard")), version(deck("end home", { endings: { home: { title: "Home" } } }))),
  ).toEqual(["card 7 | front | option 2 | do | discard | end home", "endings: home | title | Home"]);
});

test("pictures, translations, comments and a broken file are told too", () => {
  const deck = { title: "T" };
  const files = (digest: string) => ({ "x.png": digest, "translations/fr.po": digest });
  expect(told(version(deck, files("1")), version(deck, files("2")))).toEqual([
    "image | changed | x.png | x.png",
    "translation French | changed",
  ]);
  expect(told(version(deck), version(deck, {}, "# a note"))).toEqual(["layout"]);
  expect(told(version(deck), version(null))).toEqual(["broken"]);
});

test("a long text is cut down to its change, and a removed one stays whole", () => {
  const text = "a b c d e f Dab g h i j k";
  expect(excerpts(text, text.replace("Dab", "Mop"))).toEqual([
    "…c d e f Dab g h i j…",
    "…c d e f Mop g h i j…",
  ]);
  expect(excerpts(text, "")).toEqual([text, ""]);
});
