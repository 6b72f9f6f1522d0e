import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { DeletedDraft, DraftList } from "../generated/api";
import { confirm } from "../ui/confirm";
import { useAttempt } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { notify } from "../ui/notices";
import { t } from "../words";
import { draftsBackend } from "./backend";
import { DraftItem } from "./DraftItem";
import "./drafts.css";
import { MakeDialog } from "./MakeDialog";

interface Props {
  list: DraftList;
  /** The stories that can be copied. */
  decks: { name: string; title: string }[];
  /** "Make a story" was pressed before this was drawn. */
  asked?: boolean;
  /** Beside that button, and under the list. */
  buttons?: ComponentChildren;
  children?: ComponentChildren;
  onChanged: () => void;
}

/** "Make a story", the drafts, and those that were deleted. */
export function Drafts({ list, decks, asked = false, buttons, children, onChanged }: Props) {
  const [making, setMaking] = useState(asked);
  return (
    <section class="drafts stack" aria-label={t("drafts.heading")}>
      <div class="row centre">
        <button type="button" class="button" onClick={() => setMaking(true)}>
          <Icon name="plus" /> {t("drafts.make.button")}
        </button>
        {buttons}
      </div>
      {list.drafts.length > 0 && (
        <div class="stack tight">
          <h2 class="eyebrow">{t("drafts.heading")}</h2>
          <ul class="draft-list">
            {list.drafts.map((draft) => (
              <DraftItem key={draft.name} draft={draft} onChanged={onChanged} />
            ))}
          </ul>
        </div>
      )}
      {list.deleted.length > 0 && <Deleted drafts={list.deleted} onChanged={onChanged} />}
      {children}
      {making && <MakeDialog drafts={list.drafts} decks={decks} onClose={() => setMaking(false)} />}
    </section>
  );
}

function Deleted({ drafts, onChanged }: { drafts: DeletedDraft[]; onChanged: () => void }) {
  const attempt = useAttempt();
  const ask = (way: "restore" | "erase", label: string) =>
    attempt(() => draftsBackend[way](label).finally(onChanged));
  const restore = async ({ label, title }: DeletedDraft) =>
    (await ask("restore", label)) && notify(t("drafts.deleted.restored", { title }));
  const erase = async ({ label, title }: DeletedDraft) =>
    (await confirm("drafts.erasing", { title })) && ask("erase", label);
  return (
    <details class="deleted-drafts small">
      <summary>{t("drafts.deleted.heading", { count: drafts.length })}</summary>
      <ul>
        {drafts.map((draft) => (
          <li key={draft.label} class="row" aria-label={draft.title}>
            <b class="grow" dir="auto">
              {draft.title}
            </b>
            <button type="button" class="link" onClick={() => restore(draft)}>
              {t("drafts.deleted.restore")}
            </button>
            <button type="button" class="link" onClick={() => erase(draft)}>
              {t("drafts.erasing.yes")}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
