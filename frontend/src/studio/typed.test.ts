import { expect, test } from "vitest";
import { withStarsKept, wordWithStrayStar } from "./stars";
import { sentencesOf } from "./thread/sentences";

test.each([
  "1. Sow\n2. Reap\n\n3. Bake",
  "1)\tSow\r\n(2) Reap\r\n3 - Bake",
  "3. Sow\n1. Reap\n2. Bake",
  "1. Sow\n1. Reap\n1. Bake",
  "9.Sow\n10.Reap\n11.Bake",
  "a) Sow\nb) Reap\nc) Bake",
  "• Sow\n  - Reap\n* Bake",
  "\uf0b7\tSow\no\tReap\n●Bake",
])("a list loses its marks: %j", (pasted) => expect(sentencesOf(pasted)).toEqual(["Sow", "Reap", "Bake"]));

test.each([
  "3. Mai: Aussaat\n20. August: Ernte",
  "1914. War\n1915. More war",
  "1.5 litres\n2.5 litres",
  "J. Smith came\nP. Jones left",
  "— Bonjour\nPersonne ne répond.",
  "*Sow* it\n-5 degrees",
  "1 apple\n2 apples",
])("sentences that only look like a list stay: %j", (pasted) =>
  expect(sentencesOf(pasted)).toEqual(pasted.split("\n")),
);

test.each([
  ["Work out 2*3*4 now", "2*3*4"],
  ["Schüler*innen und Lehrer*innen", "Schüler*innen"],
  ["2**3 and 4**5", "2**3"],
  ["Only Schüler*innen", undefined],
  ["A *real* **pair**, and 2*3", undefined],
  ["2 * 3 * 4", undefined],
  ["a*b\n\nc*d", undefined],
  ["これは*大切*です", undefined],
])("stray stars in %j", (text, word) => {
  expect(wordWithStrayStar(text)).toBe(word);
  expect(wordWithStrayStar(withStarsKept(text))).toBeUndefined();
});
