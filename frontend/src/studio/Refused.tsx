import type { ComponentChildren } from "preact";
import { t } from "../words";

interface Props {
  failure: string;
  /** What the file holds in its place, if that place is still there. */
  now?: string;
  keep: string;
  onKeep?: () => void;
  onDiscard: () => void;
  children?: ComponentChildren;
}

/** Something typed that was not saved, until the author says what becomes of it. */
export function Refused({ failure, now, keep, onKeep, onDiscard, children }: Props) {
  return (
    <div class="stack tight">
      <p class="refusal" role="alert">
        {failure}
      </p>
      {children}
      {now !== undefined && (
        <p class="small muted">
          {now ? t("editor.unsaved.now", { text: now }) : t("editor.unsaved.now-empty")}
        </p>
      )}
      <div class="row">
        {onKeep && (
          <button type="button" class="button primary" onClick={onKeep}>
            {keep}
          </button>
        )}
        <button type="button" class="button" onClick={onDiscard}>
          {t("editor.unsaved.discard")}
        </button>
      </div>
    </div>
  );
}
