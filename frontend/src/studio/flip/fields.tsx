import { useId } from "preact/hooks";
import type { FlipPlace, WriteValue } from "../../generated/api";
import { StrayStars } from "../StrayStars";
import { isLocked } from "../store";
import { useEditing, usePicked } from "./editing";
import { useTyping } from "./typing";

interface WordsProps {
  at: FlipPlace;
  name: WriteValue["key"];
  label: string;
  value: string;
  placeholder?: string;
  /** A `heading` and a `text` have no visible label. Only a `text` may have several lines. */
  kind?: "heading" | "text" | "labelled";
  rows?: number;
  /** The story wants it, so the caret goes there when its form opens empty. */
  wanted?: boolean;
}

/** Words that players read, saved as they are typed, and spell-checked in the deck's language. */
export function WordsField(props: WordsProps) {
  const { at, name, label, value, placeholder, kind = "labelled", rows = 1, wanted } = props;
  const { deck } = useEditing();
  const id = useId();
  const { text, type, save } = useTyping(at, name, label, value, "on-pause");
  const field = {
    id,
    value: text,
    dir: "auto" as const,
    lang: deck.language || undefined,
    spellcheck: true,
    readOnly: isLocked(),
    placeholder: isLocked() ? undefined : placeholder,
    "data-wanted": wanted ? "" : undefined,
    onInput: (event: { currentTarget: { value: string } }) => type(event.currentTarget.value),
    onBlur: save,
  };
  if (kind === "heading") return <input {...field} class="heading" autocomplete="off" aria-label={label} />;
  if (kind === "text")
    return (
      <div>
        <textarea {...field} rows={rows} style={{ "--rows": rows }} aria-label={label} />
        <StrayStars text={text} onMend={type} />
      </div>
    );
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input {...field} autocomplete="off" />
    </div>
  );
}

export function FlagField(props: { at: FlipPlace; name: "hidden" | "carry"; label: string; value: boolean }) {
  const { at, name: key, label, value } = props;
  const [checked, pick] = usePicked(value, (value) => ({ do: "flip-set", at, key, value }));
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        disabled={isLocked()}
        onChange={(event) => pick(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
