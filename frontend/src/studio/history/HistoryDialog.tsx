// Browsing the versions that are kept of a story, and bringing one back.
import { useMemo, useState } from "preact/hooks";
import type { StudioState, VersionContent, VersionEntry } from "../../generated/api";
import { Dialog } from "../../ui/Dialog";
import { useLoaded } from "../../ui/hooks";
import { Tool } from "../../ui/Icon";
import { notify, notifyError } from "../../ui/notices";
import { language, say, t } from "../../words";
import { type HistoryBackend, studioBackend } from "../backend";
import { change, enqueue, settled, useKept } from "../store";
import { saveNow } from "../unsaved";
import { ChangeList } from "./ChangeList";

const PAGE = 12;
const RUN_SECONDS = 120;

const useOpen = () => useKept("history", false);

const timeOf = ({ time }: VersionEntry, options: Intl.DateTimeFormatOptions) =>
  new Date(time * 1000).toLocaleString(language, options);
const dayOf = (version: VersionEntry) => timeOf(version, { dateStyle: "full" });

async function restore(version: number | null): Promise<boolean> {
  const { history } = studioBackend;
  saveNow();
  try {
    await enqueue(async () => history && change(() => history.restore(version)));
    if (version) notify(t("editor.history.restored"));
    return true;
  } catch (failure) {
    notifyError(failure);
    return false;
  }
}

export function HistoryButton({ state }: { state: StudioState }) {
  const [open, setOpen] = useOpen();
  const { history } = studioBackend;
  if (!history || state.read_only) return null;
  return (
    <>
      <span class="to-history">
        <Tool icon="clock" label={t("editor.history.title")} onClick={() => setOpen(true)} />
      </span>
      {open && <HistoryDialog history={history} state={state} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Offers a version that was overwritten, and the history when the file is broken or gone. */
export function HistoryBanners({ state }: { state: StudioState }) {
  const [, setOpen] = useOpen();
  if (!studioBackend.history || !state.history || state.read_only) return null;
  const { overwritten, fault } = state.history;
  const button = (label: string, onClick: () => void, kind = "") => (
    <button type="button" class={`button ${kind}`} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <>
      {fault && <p class="banner">{say(fault)}</p>}
      {overwritten ? (
        <div class="banner history-offer row centre">
          <p>{t("editor.history.overwritten")}</p>
          {button(t("editor.history.bring-back"), () => restore(overwritten), "primary")}
          {button(t("editor.history.compare"), () => setOpen(true))}
          {button(t("editor.history.keep"), () => restore(null))}
        </div>
      ) : (
        (state.outdated || !state.deck) && (
          <div class="banner history-offer row centre">
            {button(t("editor.history.go-back"), () => setOpen(true))}
          </div>
        )
      )}
    </>
  );
}

/** Edits that were made within two minutes are one row, until the author opens it. Newest first. */
function runsOf(versions: VersionEntry[], opened: Set<number>): VersionEntry[][] {
  const runs: VersionEntry[][] = [];
  for (const version of versions) {
    const run = runs.at(-1) ?? [];
    const [last] = run;
    const joins =
      last?.origin === "maker" && version.origin === "maker" && last.time - version.time < RUN_SECONDS;
    if (joins && !opened.has(version.id) && !opened.has(last.id)) run.push(version);
    else runs.push([version]);
  }
  return runs;
}

/** Two rows share each version. */
function remembering(history: HistoryBackend): HistoryBackend {
  const contents = new Map<number, Promise<VersionContent>>();
  return {
    ...history,
    content(version) {
      if (!contents.has(version)) contents.set(version, history.content(version));
      return contents.get(version) as Promise<VersionContent>;
    },
  };
}

function HistoryDialog(props: { history: HistoryBackend; state: StudioState; onClose: () => void }) {
  const { state, onClose } = props;
  const history = useMemo(() => remembering(props.history), []);
  const [versions, failure] = useLoaded(() => settled().then(() => history.versions()), [state.revision]);
  const [opened, setOpened] = useState(new Set<number>());
  const [most, setMost] = useState(PAGE);
  const runs = runsOf(versions ?? [], opened);
  // A file that is gone is no version, so then the latest can be restored too.
  const present = state.outdated || !state.deck ? undefined : versions?.[0];
  const bringBack = async ({ id }: VersionEntry) => (await restore(id)) && onClose();

  function row(run: VersionEntry[], index: number) {
    const version = run[0] as VersionEntry;
    const [later, earlier] = [runs[index - 1]?.[0], runs[index + 1]?.[0]];
    const time = timeOf(version, { timeStyle: opened.has(version.id) ? "medium" : "short" });
    return (
      <li key={version.id} class="stack tight">
        {(!later || dayOf(later) !== dayOf(version)) && <h3>{dayOf(version)}</h3>}
        <div class="row spread">
          <p id={`version-${version.id}`}>
            <b>{time}</b> · {t(`editor.history.origins.${version.origin}`)}
          </p>
          {version === present ? (
            <p class="small muted">{t("editor.history.present")}</p>
          ) : (
            <button
              type="button"
              class={version.id === state.history?.overwritten ? "button primary" : "button"}
              aria-describedby={`version-${version.id}`}
              onClick={() => bringBack(version)}
            >
              {t("editor.history.restore")}
            </button>
          )}
        </div>
        {earlier && <ChangeList history={history} from={earlier.id} to={version.id} />}
        {run.length > 1 && (
          <p>
            <button
              type="button"
              class="link"
              onClick={() => setOpened(new Set([...opened, ...run.map(({ id }) => id)]))}
            >
              {t("editor.history.steps", { count: run.length })}
            </button>
          </p>
        )}
      </li>
    );
  }

  return (
    <Dialog title={t("editor.history.title")} class="story-history" onClose={onClose}>
      <p class="small muted">{t("editor.history.about")}</p>
      {failure && <p class="refusal">{failure.message}</p>}
      {!versions && !failure && <span class="spinner" />}
      {versions?.length === 0 && <p>{t("editor.history.none")}</p>}
      <ol class="versions">{runs.slice(0, most).map(row)}</ol>
      {runs.length > most && (
        <button type="button" class="button" onClick={() => setMost(most + 2 * PAGE)}>
          {t("editor.history.earlier")}
        </button>
      )}
    </Dialog>
  );
}
