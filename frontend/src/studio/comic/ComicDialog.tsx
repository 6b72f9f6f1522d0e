import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ThreadPreview } from "../../generated/api";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { Tool } from "../../ui/Icon";
import { notifyError } from "../../ui/notices";
import { t } from "../../words";
import type { StudioBackend } from "../backend";
import { PageCuts } from "./PageCuts";
import { cutPanels, isPdf, MAX_PANELS, type Page, readComic, shapeFor } from "./pages";

interface Props {
  /** A picture or a PDF. */
  file: File;
  pdfPages: StudioBackend["pdfPages"];
  /** Gets a picture of each panel in order, and the shape of card that suits them. Says whether it took them. */
  onCut: (pictures: File[], shape: ThreadPreview["shape"]) => Promise<boolean>;
  /** Offered where the picture may be no comic at all. */
  onWhole?: () => void;
  onClose: () => void;
}

/** The pages, with every earlier version of their cuts. A drag or a run of keys makes one version. */
function useVersions() {
  const [{ all, at }, set] = useState({ all: [] as Page[][], at: -1 });
  const lastGesture = useRef<unknown>(null);
  function keep(pages: Page[], gesture: unknown = {}) {
    const isNew = gesture !== lastGesture.current;
    lastGesture.current = gesture;
    set((old) => ({ all: [...old.all.slice(0, old.at + Number(isNew)), pages], at: old.at + Number(isNew) }));
  }
  function step(by: number) {
    lastGesture.current = null;
    if (all[at + by]) set({ all, at: at + by });
  }
  return { pages: all[at], keep, step, canUndo: at > 0, canRedo: at < all.length - 1 };
}

export function ComicDialog({ file, pdfPages, onCut, onWhole, onClose }: Props) {
  const { pages, keep, step, canUndo, canRedo } = useVersions();
  const [status, setStatus] = useState(t("editor.comic.finding"));
  const [isPicture, setIsPicture] = useState(false);
  const [busy, setBusy] = useState(false);
  const panels = pages?.flatMap((page) => page.panels) ?? [];

  useLayoutEffect(() => {
    const over = new AbortController();
    const tell = (done: number, all: number) =>
      all > 1 && setStatus(t("editor.comic.page", { number: done + 1, all }));
    isPdf(file).then(
      (is) => setIsPicture(!is),
      () => {},
    );
    readComic(file, pdfPages, over.signal, tell).then(keep, (failure) => {
      if (over.signal.aborted) return;
      onClose();
      notifyError(failure);
    });
    return () => over.abort();
  }, [file]);

  async function close() {
    if (!busy && (!canUndo || (await confirm("editor.comic.leave")))) onClose();
  }

  async function finish() {
    if (busy || !pages || !panels.length) return;
    if (panels.length > MAX_PANELS) return notifyError(t("editor.comic.too-many", { most: MAX_PANELS }));
    setBusy(true);
    const taken = await cutPanels(pages)
      .then((pictures) => onCut(pictures, shapeFor(panels)))
      .catch(notifyError);
    setBusy(false);
    if (taken) onClose();
  }

  function press(event: KeyboardEvent) {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    event.stopPropagation(); // or the deck's own last edit would be undone
    if (!busy) step(key === "y" || event.shiftKey ? 1 : -1);
  }

  const tools = (
    <div class="row" inert={busy}>
      <Tool icon="undo" label={t("editor.comic.undo")} idle={!canUndo} onClick={() => step(-1)} repeats />
      <Tool icon="redo" label={t("editor.comic.redo")} idle={!canRedo} onClick={() => step(1)} repeats />
    </div>
  );
  return (
    <Dialog
      kind="stage"
      class="framing"
      title={t("editor.comic.title")}
      tools={tools}
      onClose={close}
      onKeyDown={press}
    >
      {pages ? (
        <PageCuts pages={pages} onChange={keep} inert={busy}>
          {onWhole && isPicture && (
            <button type="button" class="button" onClick={onWhole} disabled={busy}>
              {t("editor.comic.whole")}
            </button>
          )}
          <button
            type="button"
            class="button primary"
            aria-disabled={busy || !panels.length}
            onClick={finish}
          >
            {busy && <span class="spinner" />} {t("editor.comic.done", { count: panels.length })}
          </button>
        </PageCuts>
      ) : (
        <p class="row centre awaited" role="status">
          <span class="spinner" /> {status}
        </p>
      )}
    </Dialog>
  );
}
