import { expect, test } from "vitest";
import { gapFor, matching, movedAhead, partAt } from "./completion";

test("the part under the caret is found between its separators", () => {
  expect(partAt("take 2,he, top", 9, "effect")).toEqual({ before: "take 2, ", typed: "he", after: ", top" });
  expect(partAt("take 2, top", 3, "effect")).toEqual({ before: "", typed: "take 2", after: ", top" });
  expect(partAt("sandy or", 8, "condition")).toEqual({ before: "sandy or ", typed: "", after: "" });
});

test("a new part goes last, or ahead of the ending", () => {
  expect(gapFor("", "effect", ", ", false)).toEqual({ before: "", after: "" });
  expect(gapFor("roll, end home", "effect", ", ", true)).toEqual({ before: "roll, ", after: ", end home" });
  expect(gapFor("lied", "condition", " or ", false)).toEqual({ before: "lied or ", after: "" });
});

test("a gap moves ahead of an effect, and keeps what came after it", () => {
  const ahead = (before: string, after = "") =>
    movedAhead({ before, after }, (effect) => effect === "take 2");
  expect(ahead("take 2, discard, ")).toEqual({ before: "", after: ", take 2, discard" });
  expect(ahead("roll,take 2, ", ", end a")).toEqual({ before: "roll, ", after: ", take 2, end a" });
  expect(ahead("discard, ")).toEqual({ before: "discard, ", after: "" });
});

test("choices are matched by their start first, and then by their meaning", () => {
  const meaning = { icon: "", words: { code: "", values: {} }, names: [] };
  const choices = ["take 4", "heat +1", "top"].map((written) => ({ written, meaning, choices: [] }));
  const found = (typed: string) =>
    matching([{ written: "", meaning: null, choices }], typed, ({ written }) =>
      written === "take 4" ? "Thé" : "",
    ).map(({ written }) => written);
  expect(found("he")).toEqual(["heat +1", "take 4"]);
  expect(found("heat+")).toEqual(["heat +1"]);
});
