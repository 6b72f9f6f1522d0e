import type { StudioProblem } from "../../generated/api";
import type { Place } from "../texts/deckTexts";
import type { Shown } from "./cards";

/** The form on which a problem is mended, if there is one. */
export function shownBy({ card, ending, key }: StudioProblem): Shown | undefined {
  if (card !== null) return Number(card);
  if (ending !== undefined) return `ending:${ending}`;
  return key === "facts" || key === "icons" ? key : undefined;
}

/** The form that holds a text. */
export function shownAt([list, name]: Place): Shown | undefined {
  if (list === "cards") return Number(name);
  return list === "endings" ? `ending:${name}` : list === "icons" ? list : undefined;
}
