import { beforeEach, expect, test, vi } from "vitest";
import { t } from "../words";
import { attempts } from "./attempts";
import { notify, notifyError } from "./notices";

vi.mock("./notices");
vi.mock("./speech");
vi.useFakeTimers();
beforeEach(() => void vi.clearAllMocks());

const hanging = () => vi.fn(() => new Promise(() => {}));

test.each([
  ["the same, at once, is a double tap", "a", 400, []],
  ["the same, later, is told to wait", "a", 401, [[t("line.busy.move")]]],
  ["another, however soon, is told to wait", "b", 0, [[t("line.busy.move")]]],
])("while a tap is on its way, %s", async (_, asks, ms, notices) => {
  const [attempt, work] = [attempts(), hanging()];
  attempt(work, { asks: "a" });
  vi.advanceTimersByTime(ms);
  expect(await attempt(work, { asks, busy: "line.busy.move" })).toBe(false);
  expect(work).toHaveBeenCalledOnce();
  expect(vi.mocked(notify).mock.calls).toEqual(notices);
});

test("taps of different groups do not wait for each other", () => {
  const [attempt, work] = [attempts(), hanging()];
  for (const group of ["a", "b"]) attempt(work, { group });
  expect(work).toHaveBeenCalledTimes(2);
});

test("a failure is told, and the next tap runs", async () => {
  const [attempt, error] = [attempts(), new Error("No.")];
  expect(await attempt(() => Promise.reject(error))).toBe(false);
  expect(notifyError).toHaveBeenCalledWith(error);
  expect(await attempt(async () => {})).toBe(true);
});
