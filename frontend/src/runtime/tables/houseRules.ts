// House rules and the clock: tables/house_rules.py, and house_rules.py and clock.py in tables/thread.
import type { Clock, HouseRulesView } from "../../generated/api";
import type { CompiledThread } from "../../generated/runtime";
import { type Fields, message, Refusal, wholeField } from "../game";
import { type PlayedDeck, upTo } from "../thread/play";
import { MAX_MINUTES, MAX_TOKENS, USUAL } from "./usualRules";

/** Those that the action leaves out stay as they are. */
export function changed(rules: HouseRulesView | undefined, action: Fields, all: number): HouseRulesView {
  const next = { ...(rules ?? USUAL) };
  const limits = [
    ["tokens", MAX_TOKENS],
    ["minutes", MAX_MINUTES],
    ["first_chapter", all - 1],
  ] as const;
  for (const [key, most] of limits) {
    if (action[key] == null) continue;
    const value = wholeField(action, key);
    if (value < 0 || value > most)
      throw new Refusal("malformed", message("table.field.out-of-range", { key, most }));
    if (key === "first_chapter") next.chapters = value ? upTo(all).slice(value) : null;
    else next[key] = value;
  }
  return next;
}

/** The deck as it is played. Its Debrief allows errors in proportion to the chapters. */
export function under(deck: CompiledThread, { chapters: played, tokens } = USUAL): PlayedDeck {
  const chapters = deck.chapters.filter((_, number) => played?.includes(number) ?? true);
  const debrief = deck.debrief.map((verdict) => ({
    ...verdict,
    up_to: Math.floor((verdict.up_to * chapters.length) / deck.chapters.length),
  }));
  return { ...deck, chapters, debrief, tokens };
}

export const started = (clock: Clock | null, { at }: Fields): Clock | null =>
  typeof at === "number" ? { started: at, seconds: clock?.seconds ?? [] } : clock;

export function stopped(clock: Clock | null, { at }: Fields): Clock | null {
  if (clock?.started == null || typeof at !== "number") return clock;
  return { started: null, seconds: [...clock.seconds, Math.floor(Math.max(0, at - clock.started) / 1000)] };
}
