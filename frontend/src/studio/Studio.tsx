import { call } from "../api/http";
import { Copy } from "../ui/Copy";
import { useLoaded, useTitle } from "../ui/hooks";
import { t } from "../words";
import { Findings } from "./Findings";
import { FlipBench } from "./flip/FlipBench";
import { StudioBar } from "./StudioBar";
import { useStudio } from "./store";
import { ThreadBench } from "./thread/ThreadBench";
import type { State, TableFacts } from "./types";

export function Studio() {
  const { state, online } = useStudio();
  useTitle([state?.deck?.title, t("editor.bar.studio")].filter(Boolean).join(" · "));
  return (
    <div class="studio">
      {state && <StudioBar state={state} />}
      <section role="status">
        {!online && <p class="banner">{t("editor.banner.offline")}</p>}
        {state?.outdated && <p class="banner">{t("editor.banner.outdated")}</p>}
        {state?.lock && <ReadOnly lock={state.lock} />}
      </section>
      {state?.deck?.game === "thread" && <ThreadBench state={state} deck={state.deck} />}
      {state?.deck?.game === "flip" && <FlipBench state={state} deck={state.deck} />}
      {state && !state.deck && (
        <main class="unread stack">
          <h2>{t("editor.banner.unread-title")}</h2>
          <p>{t("editor.banner.unread", { file: state.file })}</p>
          <Findings state={state} />
        </main>
      )}
    </div>
  );
}

function ReadOnly({ lock }: { lock: NonNullable<State["lock"]> }) {
  const [facts] = useLoaded(() => call<TableFacts>("table"));
  return (
    <div class="banner read-only row centre">
      <p>{t(`editor.banner.locks.${lock}`)}</p>
      {facts && <Copy label={t("editor.banner.command")} text={facts.copy} />}
    </div>
  );
}
