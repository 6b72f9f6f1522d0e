import { useId, useState } from "preact/hooks";
import { StrayStars } from "../StrayStars";
import { isLocked, studio } from "../store";
import { discard, saveNow, type ThreadPlace, typeText, unsavedAt } from "../unsaved";

interface Props {
  place: ThreadPlace;
  label: string;
  value: string;
  about?: string;
  /** For a title, which has one line and no visible label. */
  heading?: string;
  required?: boolean;
  autofocus?: boolean;
}

/** A text of the deck, saved as it is typed. */
export function TextField({ place, label, value, about, heading, required, autofocus }: Props) {
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  // The file drops the spaces round a text, which the field must keep while the next word comes.
  const isCurrent = typed !== null && (typed.trim() === value || (required && !typed.trim()));
  const field = {
    id,
    autofocus,
    dir: "auto" as const,
    lang: studio.state?.deck?.language,
    readOnly: isLocked(),
    value: unsavedAt(place)?.text ?? (isCurrent ? typed : value),
    onInput({ currentTarget: { value: text } }: { currentTarget: { value: string } }) {
      const entry = unsavedAt(place);
      setTyped(text);
      if (text.trim() || !required) typeText(place, label, text);
      else if (entry) discard(entry);
    },
    onBlur() {
      setTyped(null);
      saveNow();
    },
  };
  const stars = <StrayStars text={field.value} onMend={(text) => typeText(place, label, text)} />;
  if (heading !== undefined)
    return (
      <div>
        <input {...field} class="heading" aria-label={label} placeholder={heading} />
        {stars}
      </div>
    );
  return (
    <div class="field">
      <p>
        <label for={id}>{label}</label> <small id={`${id}-about`}>{about}</small>
      </p>
      <textarea {...field} rows={2} aria-describedby={`${id}-about`} />
      {stars}
    </div>
  );
}
