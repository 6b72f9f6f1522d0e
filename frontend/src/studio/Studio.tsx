import { useLayoutEffect } from "preact/hooks";
import { useAttempt, useTitle } from "../ui/hooks";
import { t } from "../words";
import { studioBackend } from "./backend";
import { Findings } from "./Findings";
import { HistoryBanners } from "./history/HistoryDialog";
import { studioKindOf } from "./kinds";
import { StudioBar, undoKeys } from "./StudioBar";
import { settled, useStudio } from "./store";
import "./styles/frame.css";
import "./styles/history.css";
import "./styles/settings.css";
import "./styles/thread.css";
import "./styles/flip.css";
import "./styles/flip-forms.css";
import { returnLanguage } from "./translating/borrowed";
import { saveNow } from "./unsaved";

export function Studio() {
  const { state, online } = useStudio();
  const { copy, upgrade, unkept } = studioBackend;
  useLayoutEffect(listenToWindow, []);
  useLayoutEffect(returnLanguage, []);
  useTitle([state?.deck?.title, t("editor.bar.studio")].filter(Boolean).join(" · "));
  return (
    <div class="studio">
      {state && <StudioBar state={state} />}
      <section role="status">
        {!online && <p class="banner">{t("editor.banner.offline")}</p>}
        {unkept?.() && <p class="banner">{unkept()}</p>}
        {state?.outdated && <p class="banner">{t("editor.banner.outdated")}</p>}
        {state && <HistoryBanners state={state} />}
        {state?.read_only && copy && (
          <Offer
            about={t(`editor.banner.locks.${state.read_only}`)}
            label={t("drafts.copy")}
            work={() => copy(state)}
          />
        )}
        {state?.editable && state.deck?.format === 1 && upgrade && (
          <Offer
            about={t("drafts.upgrade.about")}
            label={t("drafts.upgrade.button")}
            work={() => settled().then(upgrade)}
          />
        )}
      </section>
      {state?.deck && studioKindOf(state.deck).workspace(state, state.deck)}
      {state && !state.deck && (
        <main class="unreadable stack">
          <h2>{t("editor.banner.unread-title")}</h2>
          <p>{t("editor.banner.unread", { file: state.file })}</p>
          <Findings state={state} />
        </main>
      )}
    </div>
  );
}

function Offer({ about, label, work }: { about: string; label: string; work: () => Promise<unknown> }) {
  const attempt = useAttempt();
  return (
    <div class="banner read-only row centre">
      <p>{about}</p>
      <button type="button" class="button" onClick={() => attempt(work)}>
        {label}
      </button>
    </div>
  );
}

/** Gives the function that stops it. */
function listenToWindow(): () => void {
  const shown = new AbortController();
  const { signal } = shown;
  addEventListener("keydown", undoKeys, { signal });
  addEventListener("beforeunload", saveNow, { signal });
  // Not every browser takes the focus from a field when a button is pressed.
  addEventListener("pointerdown", saveNow, { signal, capture: true });
  // A picture that misses its chapter would replace the page.
  const keepPage = (event: DragEvent) =>
    event.dataTransfer?.types.includes("Files") && event.preventDefault();
  addEventListener("dragover", keepPage, { signal });
  addEventListener("drop", keepPage, { signal });
  return () => {
    shown.abort();
    saveNow();
  };
}
