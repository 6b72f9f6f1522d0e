import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { DeletedDraft, DraftList, ShelvedDeck } from "../generated/api";
import { routes } from "../routes";
import { ownerKeys, useStored } from "../storage";
import { draftPath } from "../studio/address";
import { call, send } from "../transport/http";
import { confirm } from "../ui/confirm";
import { useAttempt, useLoaded } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { LoadFailure } from "../ui/Loading";
import { notify } from "../ui/notices";
import { t } from "../words";
import { DraftItem } from "./DraftItem";
import "./drafts.css";
import { HowToGetIn } from "./HowToGetIn";
import { MakeDialog } from "./MakeDialog";

/** A folder may be put there, or changed, by anything. */
const LOOK_EVERY_MS = 4000;

interface Props {
  /** The stories on the shelf. */
  decks: ShelvedDeck[];
  /** Whether the server was started by `taledeck studio DECK`. */
  hasStudio: boolean;
  /** Hears the shelf's names for the drafts that it shows, so that none is there twice. */
  onShown: (names: string[]) => void;
  onWithdrawn: () => void;
}

/** The owner's part of the shelf. */
export function DraftShelf({ decks, hasStudio, onShown, onWithdrawn }: Props) {
  const { secret } = useStored(ownerKeys);
  const [look, setLook] = useState({});
  const refresh = () => setLook({});
  const [fresh, failure] = useLoaded(() => call<DraftList>(draftPath("drafts")), [look, secret]);
  const [list, setList] = useState<DraftList | null>(null); // the last, so that a lost reply closes no dialog
  const [making, setMaking] = useState(false);
  const [shown] = useState(() => new Set<string>());

  useLayoutEffect(() => {
    if (!fresh) return;
    setList(fresh);
    for (const { shelf_name } of fresh.drafts) if (shelf_name) shown.add(shelf_name);
    onShown([...shown]);
    if (hasStudio && !location.hash) location.replace(routes.studio);
  }, [fresh]);
  useEffect(() => {
    const timer = fresh && setInterval(() => document.hidden || refresh(), LOOK_EVERY_MS);
    return () => clearInterval(timer ?? undefined);
  }, [fresh]);

  if (failure?.code === "no-secret")
    return (
      <details class="locked" open={hasStudio}>
        <summary>{t("drafts.make.button")}</summary>
        <HowToGetIn />
      </details>
    );
  if (!list) return failure && <LoadFailure failure={failure} onRetry={refresh} />;
  const changed = () => {
    refresh();
    onWithdrawn();
  };
  return (
    <section class="drafts stack" aria-label={t("drafts.heading")}>
      <div class="row centre">
        <button type="button" class="button" onClick={() => setMaking(true)}>
          <Icon name="plus" /> {t("drafts.make.button")}
        </button>
        {hasStudio && (
          <a class="button" href={routes.studio}>
            {t("drafts.to-studio")}
          </a>
        )}
      </div>
      {list.drafts.length > 0 && (
        <div class="stack tight">
          <h2 class="eyebrow">{t("drafts.heading")}</h2>
          <ul class="draft-list">
            {list.drafts.map((draft) => (
              <DraftItem key={draft.name} draft={draft} onChanged={changed} />
            ))}
          </ul>
        </div>
      )}
      {list.deleted.length > 0 && <Deleted drafts={list.deleted} onChanged={refresh} />}
      {failure && <LoadFailure failure={failure} onRetry={refresh} />}
      {making && <MakeDialog drafts={list.drafts} decks={decks} onClose={() => setMaking(false)} />}
    </section>
  );
}

function Deleted({ drafts, onChanged }: { drafts: DeletedDraft[]; onChanged: () => void }) {
  const attempt = useAttempt();
  const ask = (method: string, label: string) =>
    attempt(() => send(draftPath("deleted", { label }), { method }).finally(onChanged));
  const restore = async ({ label, title }: DeletedDraft) =>
    (await ask("POST", label)) && notify(t("drafts.deleted.restored", { title }));
  const erase = async ({ label, title }: DeletedDraft) =>
    (await confirm("drafts.erasing", { title })) && ask("DELETE", label);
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
