import { useState } from "preact/hooks";
import type { FlipPlace, WriteValue } from "../../generated/api";
import { saveAt, typeText, unsavedAt } from "../unsaved";
import { placeName } from "./cards";
import { useEditing } from "./editing";

/** What the file holds for a text that is still to be written. A preview gives it as an empty one. */
const UNWRITTEN = "…";

/** A field's text: what has been typed, until the file has it. */
export function useTyping(
  at: FlipPlace,
  key: WriteValue["key"],
  label: string,
  value: string,
  saved: "on-pause" | "on-save",
) {
  const { deck } = useEditing();
  const [typed, setTyped] = useState<string | null>(null);
  const place = { at, key };
  // The file drops the spaces round a text, which the field must keep while the next word comes.
  const isCurrent = typed !== null && [value, value || UNWRITTEN].includes(typed.trim());
  return {
    text: unsavedAt(place)?.text ?? (isCurrent ? typed : value),
    type(text: string) {
      setTyped(text);
      typeText(place, `${placeName(deck, at)} · ${label}`, text, saved === "on-save");
    },
    save() {
      setTyped(null);
      saveAt(place);
    },
  };
}
