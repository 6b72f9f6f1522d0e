import type { PartyLobbyView, PartyView, Telling } from "../generated/api";
import { useTable } from "../table/context";
import { t } from "../words";

export type Party = PartyView | PartyLobbyView;

export const useParty = () => useTable<Party>();

/** Nothing, for a watcher. */
export const progressOf = (view: Party, id = view.you) =>
  view.writers.find(({ member }) => member === id)?.progress;

export const headingOf = ({ name, title }: Telling) =>
  title ? t("party.titled", { name, title }) : t("party.untitled", { name });

/** With the words that a deck would have given: the chapters' titles and the Debrief's. */
export function worded(view: PartyView): PartyView {
  const headings = view.tellings.map(headingOf);
  const rows = view.debrief?.rows.map((row, index) => ({ ...row, title: headings[index] ?? "" }));
  return {
    ...view,
    chapter_title: headings[view.chapter] ?? "",
    debrief: rows ? { rows, text: verdict(view, rows) } : null,
    onward: view.teller === view.you && view.onward === "close" ? null : view.onward,
  };
}

function verdict({ errors, tellings }: PartyView, rows: { right: boolean[] }[]): string {
  const grade = !errors ? "perfect" : errors <= rows.length ? "good" : "tangled";
  const wrong = rows.map(({ right }) => right.filter((each) => !each).length);
  const [hardest, ...asHard] = tellings.filter((_, index) => wrong[index] === Math.max(...wrong));
  const award =
    hardest && !asHard.length && rows.length > 1 && t("party.debrief.hardest", { name: hardest.name });
  return [t(`party.debrief.${grade}`), award || ""].join(" ").trim();
}
