// What format 2 adds to the editor: a card's text, its underlines, and new cards of words.
import { useRef, useState } from "preact/hooks";
import type { PicturePreview } from "../../generated/api";
import { Dialog } from "../../ui/Dialog";
import { submitting } from "../../ui/hooks";
import { Icon, Tool } from "../../ui/Icon";
import { notify, notifyError } from "../../ui/notices";
import { t } from "../../words";
import { identityOf } from "../matching";
import { StrayStars } from "../StrayStars";
import { edit, isLocked, studio } from "../store";
import { saveNow } from "../unsaved";
import type { CardAt } from "./places";
import { TextField } from "./TextField";
import { useListMarks } from "./useListMarks";

export function CardText({ at, card }: { at: CardAt; card: PicturePreview }) {
  const part = useRef<HTMLDivElement>(null);
  const keys = card.underlines.map(identityOf);

  /** On the card itself, or else in its field, which keeps a selection when it loses the focus. */
  function selectedWords(): string {
    const selection = getSelection();
    if (selection?.anchorNode?.parentElement?.closest(".card-words")) return selection.toString();
    const field = part.current?.querySelector("textarea");
    return field?.value.slice(field.selectionStart, field.selectionEnd) ?? "";
  }

  async function underline() {
    const words = selectedWords().trim();
    if (!words) return notify(t("editor.underline.how"));
    saveNow();
    if (!(await edit({ do: "add-underline", ...at, words }))) return;
    requestAnimationFrame(() => part.current?.querySelector<HTMLElement>("li:last-child textarea")?.focus());
  }

  return (
    <div class="stack tight" ref={part}>
      <TextField
        place={{ ...at, key: "text" }}
        label={card.image ? t("editor.card.caption") : t("editor.card.text")}
        about={t("editor.card.text-about")}
        value={card.text}
        required={!card.image}
      />
      {card.text && !isLocked() && (
        <p>
          <button type="button" class="link" onClick={underline}>
            <Icon name="plus" /> {t("editor.underline.add")}
          </button>
        </p>
      )}
      <ol class="underline-list stack tight">
        {card.underlines.map(({ words, why }, underline) => (
          <li key={keys[underline]}>
            <TextField
              place={{ ...at, underline, key: "why" }}
              label={t("editor.underline.why", { words })}
              value={why}
            />
            {!isLocked() && (
              <Tool
                icon="bin"
                label={t("editor.underline.remove", { words })}
                onClick={() => edit({ do: "remove-underline", ...at, underline })}
              />
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** What was typed is kept when the dialog closes, until it has been added. */
export function WordsAdder({ chapter, room, most }: { chapter: number; room: number; most: number }) {
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useState("");
  const [texts, marksChoice] = useListMarks(typed);
  const add = submitting(async () => {
    if (texts.length > room) return notifyError(t("editor.chapter.full", { room, most }));
    if (!(await edit({ do: "add-words", chapter, texts }))) return;
    setTyped("");
    setOpen(false);
  });
  return (
    <li class="adder">
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name="plus" />
        <b>{t("editor.words.add")}</b>
      </button>
      {open && (
        <Dialog title={t("editor.words.add")} onClose={() => setOpen(false)}>
          <form class="stack" onSubmit={add}>
            <label class="field">
              {t("editor.words.lines")}
              <textarea
                rows={5}
                required
                autofocus
                dir="auto"
                lang={studio.state?.deck?.language}
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
            </label>
            <StrayStars text={typed} byLine onMend={setTyped} />
            {marksChoice}
            <button type="submit" class="button primary">
              {t("editor.words.done")}
            </button>
          </form>
        </Dialog>
      )}
    </li>
  );
}
