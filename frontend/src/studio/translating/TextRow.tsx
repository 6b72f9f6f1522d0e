import { useId, useRef } from "preact/hooks";
import type { TranslatedText } from "../../generated/api";
import { say, t } from "../../words";
import { langAttributes } from "../../words/direction";
import { isLocked, studio } from "../store";
import { discard, overwrite, saveTyped, type Typed, type } from "./typed";

interface Props {
  language: string;
  text: TranslatedText;
  typed?: Typed;
}

/** One text beside its translation. */
export function TextRow({ language, text, typed }: Props) {
  const id = useId();
  const { source, state, notes, comments, fault } = text;
  // The first letter typed makes it up to date, and the translator still needs to see what changed.
  const changes = useRef(text.changes);
  if (text.changes.length) changes.current = text.changes;
  const [where, ...advice] = notes.map((note) => say(note));
  const inSource = langAttributes(studio.state?.deck?.language ?? "");
  return (
    <li class={`text-row paper is-${state}`}>
      <p class="row spread small">
        <label for={id} class="grow">
          {where}
        </label>
        <b class="eyebrow">{t(`editor.translate.states.${state}`)}</b>
      </p>
      <div class="stack tight">
        <p id={`${id}-source`} class="original" {...inSource}>
          {source}
        </p>
        {changes.current.length > 0 && (
          <p class="source-changes small">
            <span class="eyebrow">{t("editor.translate.changed")}</span>
            <span {...inSource}>
              {changes.current.map(({ kind, text }, index) =>
                kind === "same" ? (
                  text
                ) : kind === "added" ? (
                  <ins key={index}>{text}</ins>
                ) : (
                  <del key={index}>{text}</del>
                ),
              )}
            </span>
          </p>
        )}
      </div>
      <div class="stack tight">
        <textarea
          id={id}
          rows={Math.min(12, Math.ceil(source.length / 55))}
          spellcheck
          {...langAttributes(language)}
          aria-describedby={`${id}-source`}
          readOnly={isLocked()}
          value={typed?.text ?? text.text}
          onInput={(event) => type(language, text, event.currentTarget.value)}
          onBlur={saveTyped}
        />
        {fault && <p class="refusal small">{say(fault)}</p>}
        {typed?.failure && <Refused typed={typed} now={text} />}
        {state === "stale" && !typed && !isLocked() && (
          <p>
            <button
              type="button"
              class="link"
              onClick={() => {
                type(language, text, text.text);
                saveTyped();
                document.getElementById(id)?.focus(); // since this button goes
              }}
            >
              {t("editor.translate.still-right")}
            </button>
          </p>
        )}
        {comments.length > 0 && (
          <p class="comments small" dir="auto">
            {t("editor.translate.comments", { comments: comments.join("\n") })}
          </p>
        )}
        <small class="advice">{advice.join(" ")}</small>
      </div>
    </li>
  );
}

/** `now` is missing if its text has left the deck. */
export function Refused({ typed, now }: { typed: Typed; now?: TranslatedText }) {
  return (
    <div class="stack tight" role="alert">
      <p class="refusal small">{typed.failure}</p>
      {now ? (
        <p class="small muted">
          {now.text ? t("editor.unsaved.now", { text: now.text }) : t("editor.unsaved.now-empty")}
        </p>
      ) : (
        <blockquote {...langAttributes(typed.language)}>{typed.text}</blockquote>
      )}
      <div class="row">
        {now && (
          <button type="button" class="button primary" onClick={() => overwrite(typed, now)}>
            {t("editor.unsaved.keep")}
          </button>
        )}
        <button type="button" class="button" onClick={() => discard(typed)}>
          {t("editor.unsaved.discard")}
        </button>
      </div>
    </div>
  );
}
