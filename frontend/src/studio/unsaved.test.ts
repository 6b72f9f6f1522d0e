import { expect, test, vi } from "vitest";
import { studio, submit } from "./store";
import { saveNow, typeText, unsavedTexts } from "./unsaved";

vi.mock("../ui/notices", () => ({ notifyError() {} }));
vi.mock("./store", () => ({ studio: { unsaved: new Set() }, submit: vi.fn(), onDeck() {}, redraw() {} }));

/** Each way in which three texts can be typed while the saves of the first two are answered. */
const ORDERS = ["t t t a a", "t t a t a", "t t a a t", "t a t t a", "t a t a t"];
const cases = ORDERS.flatMap((order) => [0, 1, 2].map((refused) => ({ order, refused })));

test.each(cases)("the last text is saved, or shown as refused: %j", async ({ order, refused }) => {
  const queue: (() => void)[] = [];
  let [inFile, answered, typed] = ["", 0, ""];
  unsavedTexts.clear();
  studio.unsaved.clear();
  vi.mocked(submit).mockImplementation(async (_, edit) => {
    await new Promise<void>((answer) => queue.push(answer));
    if (++answered === refused) throw new Error("No answer in time.");
    inFile = (edit as { text: string }).text;
  });
  async function answer() {
    queue.shift()?.();
    await new Promise((done) => setTimeout(done));
  }

  for (const step of order.split(" ")) {
    if (step === "a") await answer();
    else {
      typed += "x";
      typeText({ at: { card: 1 }, key: "title" }, "Title", typed);
      saveNow();
    }
  }
  while (queue.length) await answer();

  const waiting = [...unsavedTexts.values()].map(({ text, failure }) => ({ text, failure }));
  expect(waiting).toEqual(inFile === typed ? [] : [{ text: typed, failure: "No answer in time." }]);
});
