import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchClassroom } from "../classroom/route";
import { shelve } from "../drafts/requests";
import type { StudioState } from "../generated/api";
import { kindOf } from "../kinds";
import { useNetwork } from "../table/useNetwork";
import { Copy, QrCode } from "../ui/Copy";
import { Dialog } from "../ui/Dialog";
import { useAttempt } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { notifyError } from "../ui/notices";
import { t } from "../words";
import { draftName } from "./address";
import { borrowLanguage, returnLanguage } from "./translating/borrowed";

interface Props {
  state: StudioState;
  /** Of a translation to play in. */
  language?: string;
  onClose: () => void;
}

/** Begins a game of the open deck, as the shelf would, or lets phones in to the shelf. */
export function PlayDialog({ state, language, onClose }: Props) {
  const { network, open, close } = useNetwork();
  const [settingUp, setSettingUp] = useState<{ draw: () => ComponentChildren } | null>(null);
  const attempt = useAttempt();
  const [address, ...others] = network?.urls ?? [];

  // A draft is on the shelf, where phones find it, only once its author has shown them the way there.
  useEffect(() => {
    if (address) shelve(draftName()).catch(notifyError);
  }, [address]);

  async function playHere() {
    const deck = await shelve(draftName());
    if (language) borrowLanguage(language);
    const { start } = kindOf(deck);
    if ("now" in start) await start.now(deck);
    else setSettingUp({ draw: () => <start.Setup deck={deck} onClose={stopSettingUp} /> });
  }

  async function playWithClass() {
    const [deck, { ClassSetup }] = await Promise.all([shelve(draftName()), fetchClassroom()]);
    setSettingUp({ draw: () => <ClassSetup deck={deck} onClose={stopSettingUp} /> });
  }

  function stopSettingUp() {
    setSettingUp(null);
    returnLanguage();
  }

  const choice = (name: "class" | "phones" | "here", icon: string, choose: () => Promise<void>) => (
    <button type="button" class="choice" onClick={() => attempt(choose)}>
      <Icon name={icon} />
      <span>
        <b>{t(`editor.play.${name}.title`)}</b>
        <small>{t(`editor.play.${name}.about`)}</small>
      </span>
    </button>
  );

  return (
    <>
      <Dialog title={t("editor.play.title")} onClose={onClose} class="play-dialog">
        <div class="stack">
          {choice("class", "people", playWithClass)}
          {address ? (
            <>
              <div class="guest-address">
                <QrCode text={address} />
                <p>{t("editor.play.scan")}</p>
                <b>{address.replace(/\/$/, "")}</b>
              </div>
              <p>{t("editor.play.press", { title: state.deck?.title ?? "" })}</p>
              {others.length > 0 && <p class="muted small">{t("editor.play.others", { urls: others })}</p>}
              <p class="muted small">{t("editor.play.lasts")}</p>
              <button type="button" class="button" onClick={() => attempt(close)}>
                {t("editor.play.stop")}
              </button>
            </>
          ) : (
            choice("phones", "phone", open)
          )}
          {choice("here", "figure", playHere)}
          <details>
            <summary>{t("editor.play.command")}</summary>
            {/* On this port, where the phones' browsers remember their games. */}
            <Copy
              label={t("editor.banner.command")}
              text={`taledeck serve ${state.argument} --host 0.0.0.0 --port ${location.port || 80}`}
            />
          </details>
        </div>
      </Dialog>
      {settingUp?.draw()}
    </>
  );
}
