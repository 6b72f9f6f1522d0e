import { useId, useState } from "preact/hooks";
import { t } from "../../words";
import { type Draft, discard, draftAt, drafts, insist, type Place, saveWaiting, type } from "../drafts";
import { isLocked, studio } from "../store";

interface Props {
  place: Place;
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
    value: draftAt(place)?.text ?? (isCurrent ? typed : value),
    onInput({ currentTarget: { value: text } }: { currentTarget: { value: string } }) {
      const draft = draftAt(place);
      setTyped(text);
      if (text.trim() || !required) type(place, label, text);
      else if (draft) discard(draft);
    },
    onBlur() {
      setTyped(null);
      saveWaiting();
    },
  };
  if (heading !== undefined)
    return <input {...field} class="heading" aria-label={label} placeholder={heading} />;
  return (
    <div class="field">
      <p>
        <label for={id}>{label}</label> <small id={`${id}-about`}>{about}</small>
      </p>
      <textarea {...field} rows={2} aria-describedby={`${id}-about`} />
    </div>
  );
}

/** Each text that was refused, until the author says what becomes of it. */
export function Unsaved() {
  const refused = [...drafts].filter(([, draft]) => draft.failure);
  if (!refused.length) return null;
  return (
    <section class="unsaved paper stack tight" aria-label={t("editor.unsaved.title")}>
      {refused.map(([key, draft]) => (
        <div key={key} class="stack tight">
          <p class="refusal">{draft.failure}</p>
          <p class="eyebrow">{draft.label}</p>
          <blockquote dir="auto">{draft.text}</blockquote>
          {inFile(draft) !== undefined && (
            <p class="small muted">
              {inFile(draft)
                ? t("editor.unsaved.now", { text: inFile(draft) ?? "" })
                : t("editor.unsaved.now-empty")}
            </p>
          )}
          <div class="row">
            <button type="button" class="button primary" onClick={() => insist(draft)}>
              {t("editor.unsaved.keep")}
            </button>
            <button type="button" class="button" onClick={() => discard(draft)}>
              {t("editor.unsaved.discard")}
            </button>
          </div>
        </div>
      ))}
    </section>
  );
}

function inFile({ place: { chapter, card, loop, key } }: Draft): string | undefined {
  const deck = studio.state?.deck;
  if (deck?.game !== "thread") return undefined;
  const inChapter = chapter === undefined ? undefined : deck.chapters[chapter];
  const inCard = inChapter?.cards.find(({ id }) => id === card);
  const part =
    loop !== undefined ? inCard?.clues[loop] : card ? inCard : chapter === undefined ? deck : inChapter;
  return (part as Record<string, string> | undefined)?.[key];
}
