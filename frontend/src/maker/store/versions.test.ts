import { expect, test } from "vitest";
import { blank } from "../deck/beginnings";
import type { Draft } from "./database";
import { afterEdit, afterStep, MAX_HISTORY_BYTES, MAX_UNDOS, newDraft, restored, sourceOf } from "./versions";

const begun = () => newDraft("name", blank("First", "en"));
const typed = (draft: Draft, text: string) =>
  afterEdit(draft, { do: "write", key: "title", text }, new Map());
const title = (draft: Draft) => /^title: (.*)/m.exec(sourceOf(draft).text)?.[1];

test("a run of typing is one undo, and a restored version can be undone", () => {
  const draft = typed(typed(begun(), "Sec"), "Second");
  const undone = afterStep(draft, "undo");
  expect([undone, afterStep(undone, "redo")].map(title)).toEqual(["First", "Second"]);
  expect(() => afterStep(undone, "undo")).toThrow("no-history");
  const back = restored(draft, 2);
  expect([back, afterStep(back, "undo")].map(title)).toEqual(["Sec", "Second"]);
});

test("many edits leave a bounded history, with the first version and every undo", () => {
  let draft = begun();
  for (let step = 1; step <= MAX_UNDOS + 20; step++)
    draft = afterEdit(draft, { do: "set-about", title: `Title ${step}` }, new Map());
  expect(draft.versions.length).toBeLessThan(MAX_UNDOS + 9);
  expect(draft.files.size).toBe(draft.versions.length);
  expect(title(restored(draft, 1))).toBe("First");
  while (draft.undos.length) draft = afterStep(draft, "undo");
  expect(title(draft)).toBe("Title 20");
}, 60_000);

test("removed pictures are kept until they take too much room, and one that was not uploaded is refused", () => {
  const large = new Uint8Array(0.6 * MAX_HISTORY_BYTES);
  const covered = (draft: Draft, image: string, uploaded = image) =>
    afterEdit(draft, { do: "set-cover", image, uploaded: true }, new Map([[uploaded, large]]));
  const draft = ["a.jpg", "b.jpg", "c.jpg"].reduce((each, image) => covered(each, image), begun());
  expect([...draft.files.keys()].filter((path) => path.endsWith(".jpg"))).toEqual(["c.jpg", "b.jpg"]);
  expect(draft.undos).toHaveLength(1);
  expect(() => covered(draft, "d.jpg", "other.jpg")).toThrow("no-upload");
});
