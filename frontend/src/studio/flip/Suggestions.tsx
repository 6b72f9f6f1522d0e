import { useEffect, useRef } from "preact/hooks";
import type { AddPart, FlipPreview, FormChoice, PhraseChoice } from "../../generated/api";
import { t, tOr } from "../../words";
import { isStoryCard, meaningOf } from "./cards";
import { type Gap, matching } from "./completion";

const MOST_SHOWN = 80;

export type Addable = Extract<AddPart["what"], "card" | "item" | "counter" | "fact" | "icon" | "ending">;

/** What picking it does: write a part, open a form's own choices, or add what the part is to name. */
export type Suggestion = { label: string; written: string } & (
  | { does: "write" }
  | { does: "open"; trail: PhraseChoice[] }
  | { does: "add"; what: Addable; gap: Gap }
);

/** A form's own line, if it has one. A new effect is still offered without. */
function aboutForm({ written }: PhraseChoice): string {
  const slug = written
    .replace("+", "plus ")
    .replace("-", "minus ")
    .toLowerCase()
    .match(/[a-z]+/g)
    ?.join("-");
  return tOr(`editor.forms.${slug}`, "");
}

function additions(deck: FlipPreview, { written, slot }: FormChoice): Suggestion[] {
  if (!slot || slot === "scale" || (slot === "icon" && deck.format < 2)) return [];
  const [before = "", after = ""] = written.split(/[A-Z]+/);
  const cardKinds: Addable[] = written.startsWith("take") ? ["card", "item", "counter"] : ["item"];
  const kinds: Addable[] = slot === "card" ? cardKinds : [slot];
  return kinds.map((what) => ({
    does: "add",
    what,
    gap: { before, after },
    label: t(`editor.form.new.${what}`),
    written: "",
  }));
}

/** Whether it brings an item or a COUNTER. */
export function isTakenOnTheWay(deck: FlipPreview, suggestion: Suggestion): boolean {
  if (suggestion.does === "add") return suggestion.gap.before === "take " && suggestion.what !== "card";
  return deck.cards.some((card) => suggestion.written === `take ${card.number}` && !isStoryCard(card));
}

/** `trail` is the form that was opened, and then perhaps a choice within it. */
export function suggestionsFor(
  deck: FlipPreview,
  forms: FormChoice[],
  trail: PhraseChoice[],
  typed: string,
): Suggestion[] {
  const words = ({ meaning }: PhraseChoice) => (meaning ? meaningOf(deck, meaning) : "");
  function offer(choice: PhraseChoice, label = words(choice)): Suggestion {
    const { written, meaning } = choice;
    return meaning
      ? { does: "write", label, written }
      : { does: "open", label, written, trail: [...trail, choice] };
  }
  const opened = trail.at(-1);
  if (opened)
    return [
      ...(trail.length === 1 ? additions(deck, opened as FormChoice) : []),
      ...opened.choices.map((choice) => offer(choice)),
      { does: "open", label: t("editor.form.back"), written: "", trail: trail.slice(0, -1) },
    ];
  if (typed.trim())
    return matching(forms, typed, words)
      .slice(0, MOST_SHOWN)
      .map((choice) => offer(choice));
  return forms
    .filter((form) => form.meaning || form.choices.length || additions(deck, form).length)
    .toSorted((a, b) => Number(!a.slot) - Number(!b.slot)) // an option has its placing already
    .map((form) => offer(form, aboutForm(form) || words(form)));
}

interface Props {
  id: string;
  label: string;
  suggestions: Suggestion[];
  active: number;
  onPick: (suggestion: Suggestion) => void;
}

/** A combobox's list. The focus stays in the field, which handles the keys. */
export function Suggestions({ id, label, suggestions, active, onPick }: Props) {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (active < 0) list.current?.scrollTo(0, 0);
    (list.current?.children[active] ?? list.current)?.scrollIntoView({ block: "nearest" });
  }, [active, suggestions[0]?.written, suggestions.length]);
  return (
    <div
      ref={list}
      id={id}
      role="listbox"
      aria-label={label}
      class="suggestions"
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
    >
      {suggestions.map((suggestion, index) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the field has the focus
        <div
          key={index}
          id={`${id}-${index}`}
          role="option"
          aria-selected={index === active}
          onClick={() => onPick(suggestion)}
        >
          <span>{suggestion.label}</span> <code>{suggestion.written}</code>
        </div>
      ))}
    </div>
  );
}
