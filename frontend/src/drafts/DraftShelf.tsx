import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { DraftList, ShelvedDeck } from "../generated/api";
import { routes } from "../routes";
import { ownerKeys, useStored } from "../storage";
import { draftPath } from "../studio/address";
import { call } from "../transport/http";
import { useLoaded } from "../ui/hooks";
import { LoadFailure } from "../ui/Loading";
import { t } from "../words";
import { setDraftsBackend } from "./backend";
import { Drafts } from "./Drafts";
import { HowToGetIn } from "./HowToGetIn";
import { serverDrafts } from "./serverBackend";

setDraftsBackend(serverDrafts);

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
  const toStudio = hasStudio && (
    <a class="button" href={routes.studio}>
      {t("drafts.to-studio")}
    </a>
  );
  return (
    <Drafts list={list} decks={decks} buttons={toStudio} onChanged={changed}>
      {failure && <LoadFailure failure={failure} onRetry={refresh} />}
    </Drafts>
  );
}
