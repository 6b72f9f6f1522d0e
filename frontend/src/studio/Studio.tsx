import { useLayoutEffect } from "preact/hooks";
import { Copy } from "../ui/Copy";
import { useTitle } from "../ui/hooks";
import { t } from "../words";
import { Findings } from "./Findings";
import { studioKindOf } from "./kinds";
import { StudioBar, undoKeys } from "./StudioBar";
import { useStudio } from "./store";
import "./styles/frame.css";
import "./styles/thread.css";
import "./styles/flip.css";
import { returnLanguage } from "./translating/borrowed";
import { saveNow } from "./unsaved";

export function Studio() {
  const { state, online } = useStudio();
  useLayoutEffect(listenToWindow, []);
  useLayoutEffect(returnLanguage, []);
  useTitle([state?.deck?.title, t("editor.bar.studio")].filter(Boolean).join(" · "));
  return (
    <div class="studio">
      {state && <StudioBar state={state} />}
      <section role="status">
        {!online && <p class="banner">{t("editor.banner.offline")}</p>}
        {state?.outdated && <p class="banner">{t("editor.banner.outdated")}</p>}
        {state?.read_only && (
          <div class="banner read-only row centre">
            <p>{t(`editor.banner.locks.${state.read_only}`)}</p>
            <Copy
              label={t("editor.banner.command")}
              text={`taledeck studio ${state.argument} --copy-to my-story`}
            />
          </div>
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
