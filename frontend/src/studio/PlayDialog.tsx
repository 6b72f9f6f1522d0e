import { useState } from "preact/hooks";
import { call } from "../api/http";
import { Copy, QrCode } from "../ui/Copy";
import { Dialog } from "../ui/Dialog";
import { useAttempt, useLoaded } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import type { State, TableFacts } from "./types";

const MOST_PLAYERS = 12;

const largestGroup = ({ deck }: State) =>
  deck?.game === "thread" ? Math.min(MOST_PLAYERS, ...deck.chapters.map(({ cards }) => cards.length - 1)) : 1;

const steps = (title: string, group: number) =>
  group > 1
    ? [
        t("editor.play.steps.split", { group }),
        t("editor.play.steps.open", { title }),
        t("editor.play.steps.scan"),
      ]
    : [t("editor.play.steps.alone", { title })];

/** Starts a real game server for the deck, and shows the way in. */
export function PlayDialog({ state, onClose }: { state: State; onClose: () => void }) {
  const [changes, changed] = useState({});
  const [facts] = useLoaded(() => call<TableFacts>("table"), [state.serial, changes]);
  const [starting, setStarting] = useState(false);
  const attempt = useAttempt();
  const running = facts?.running;
  const [address, ...others] = running?.guest_urls ?? [];

  const start = (phones: boolean) =>
    attempt(async () => {
      setStarting(true);
      try {
        const { running: started } = await call<TableFacts>("table", { body: { phones } });
        if (!phones && !running) window.open(started?.url, "_blank", "noopener");
      } finally {
        setStarting(false);
        changed({});
      }
    });
  const stop = () => attempt(() => call("table", { method: "DELETE" }).then(() => changed({})));
  const way = (phones: boolean, icon: string, name: "phones" | "here") => (
    <button type="button" class="choice" aria-disabled={starting} onClick={() => start(phones)}>
      <Icon name={icon} />
      <span>
        <b>{t(`editor.play.${name}.title`)}</b>
        <small>{t(`editor.play.${name}.about`)}</small>
      </span>
    </button>
  );

  return (
    <Dialog title={t("editor.play.title")} onClose={onClose} class="for-real">
      <div class="stack">
        {address ? (
          <>
            <div class="way-in">
              <QrCode text={address} />
              <p>{t("editor.play.scan")}</p>
              <b>{address.replace(/\/$/, "")}</b>
            </div>
            <ol class="points">
              {steps(state.deck?.title ?? "", largestGroup(state)).map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
            {others.length > 0 && <p class="muted small">{t("editor.play.others", { urls: others })}</p>}
          </>
        ) : (
          facts && way(true, "phone", "phones")
        )}
        {facts && !running && way(false, "figure", "here")}
        {starting && (
          <p class="row" role="status">
            <span class="spinner" /> {t("editor.play.starting")}
          </p>
        )}
        {running?.outdated && (
          <div class="stack tight">
            <p>{t("editor.play.outdated")}</p>
            <button type="button" class="button primary" onClick={() => start(!!address)}>
              {t("editor.play.update")}
            </button>
          </div>
        )}
        {running && (
          <>
            <p class="muted small">
              {!address && t("editor.play.running-here")} {t("editor.play.lasts")}{" "}
              {address && state.deck?.game === "thread" && t("editor.play.spoiler")}
            </p>
            <div class="row end">
              <button type="button" class="button" onClick={stop}>
                {t("editor.play.stop")}
              </button>
              <a class="button primary" href={running.url} target="_blank" rel="noopener">
                {t("editor.play.open")}
              </a>
            </div>
          </>
        )}
        {facts && (
          <details>
            <summary>{t("editor.play.command")}</summary>
            <Copy label={t("editor.banner.command")} text={facts.serve} />
          </details>
        )}
      </div>
    </Dialog>
  );
}
