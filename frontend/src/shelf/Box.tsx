import { useState } from "preact/hooks";
import { deckPath, send } from "../api/http";
import type { Deck } from "../api/types";
import { Gallery } from "../flip/Gallery";
import { endingsFound } from "../memory";
import { PrintDialog } from "../printing/PrintDialog";
import { confirm } from "../ui/confirm";
import { Dialog } from "../ui/Dialog";
import { submitting, useAttempt } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { coverOf, Lid } from "../ui/Lid";
import { t } from "../words";
import { written } from "../words/direction";
import { begin } from "./begin";
import { ThreadSetup } from "./ThreadSetup";

interface Props {
  deck: Deck;
  /** A shuffle that a friend has sent. */
  code: string | null;
  printable: boolean;
  onRemoved: () => void;
}

/** One story on the shelf. */
export function Box({ deck, code, printable, onRemoved }: Props) {
  const [open, setOpen] = useState<"setup" | "gallery" | "code" | "print" | null>(code ? "code" : null);
  const close = () => setOpen(null);
  const attempt = useAttempt();
  const read = (shuffle?: string) =>
    attempt(() => begin({ deck: deck.name, names: [t("page.flip.reader")], shuffle }));
  const play = () => (deck.game === "flip" ? read() : setOpen("setup"));
  const remove = async () =>
    (await confirm("page.packs.removing", { title: deck.title })) &&
    attempt(() => send(deckPath(deck.name), { method: "DELETE" }).then(onRemoved));
  const found = Object.keys(endingsFound.get()[deck.name] ?? {}).length;
  return (
    <article class="box">
      <Lid title={deck.title} cover={coverOf(deck.name, deck)} onClick={play} />
      <div class="box-side">
        <p class="eyebrow">{t(`page.shelf.kind.${deck.game}`)}</p>
        <h2 {...written(deck.language)}>{deck.title}</h2>
        <p class="blurb" {...written(deck.language)}>
          {deck.blurb}
        </p>
        <p class="muted small facts">
          {deck.game === "flip"
            ? `${t("page.shelf.cards", { count: deck.cards })} · ${t("page.shelf.endings", { count: deck.endings ?? 0 })}`
            : `${t("page.shelf.pictures", { count: deck.cards })} · ${t("page.shelf.chapters", { count: deck.chapters ?? 1 })}`}
        </p>
        <div class="row">
          <button
            type="button"
            class="button primary"
            onClick={play}
            aria-label={t("page.shelf.play-title", { title: deck.title })}
          >
            {t("page.shelf.play")} <Icon name="right" />
          </button>
          {printable && (
            <button
              type="button"
              class="button"
              onClick={() => setOpen("print")}
              aria-label={t("page.print.title", { deck: deck.title })}
            >
              <Icon name="print" /> {t("page.print.button")}
            </button>
          )}
        </div>
        <div class="links">
          {deck.game === "flip" && (
            <>
              <button type="button" class="link" onClick={() => setOpen("gallery")}>
                {t("page.gallery.count", { found, all: deck.endings ?? 0 })}
              </button>
              <button type="button" class="link" onClick={() => setOpen("code")}>
                {t("page.shelf.with-code")}
              </button>
            </>
          )}
          {deck.removable && (
            <button type="button" class="link" onClick={remove}>
              {t("page.packs.remove")}
            </button>
          )}
        </div>
      </div>
      {open === "setup" && <ThreadSetup deck={deck} onClose={close} />}
      {open === "gallery" && <Gallery deck={deck.name} language={deck.language} onClose={close} />}
      {open === "print" && (
        <PrintDialog path={deckPath(deck.name, "/print")} title={deck.title} onClose={close} />
      )}
      {open === "code" && (
        <Dialog title={t("page.shelf.with-code")} onClose={close}>
          <form class="stack" onSubmit={submitting((fields) => read(String(fields.get("code"))))}>
            <label for="code">{t("page.shelf.code-label", { title: deck.title })}</label>
            <div class="row joined">
              <input
                id="code"
                name="code"
                required
                defaultValue={code ?? ""}
                placeholder="7K2M-QX94"
                autocomplete="off"
                autofocus
              />
              <button type="submit" class="button primary">
                {t("page.shelf.play")}
              </button>
            </div>
          </form>
        </Dialog>
      )}
    </article>
  );
}
