import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ShelvedDeck } from "../generated/api";
import { kindOf } from "../kinds";
import { deckPath, lazily, send } from "../transport/http";
import { Cover, coverOf } from "../ui/Cover";
import { confirm } from "../ui/confirm";
import { useAttempt } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { langAttributes } from "../words/direction";

interface Props {
  deck: ShelvedDeck;
  /** The code in a link that a friend has shared. */
  code: string | null;
  printable: boolean;
  onRemoved: () => void;
}

/** One story on the shelf. */
export function ShelfItem({ deck, code, printable, onRemoved }: Props) {
  const { summary, start, ShelfLinks } = kindOf(deck);
  const { genre, facts } = summary(deck);
  const [dialog, setDialog] = useState<ComponentChildren>(null);
  const close = () => setDialog(null);
  const attempt = useAttempt();
  const play = () =>
    "now" in start ? attempt(() => start.now(deck)) : setDialog(<start.Setup deck={deck} onClose={close} />);
  // Few players print, so the dialog is not in the first script.
  async function openPrintDialog() {
    const { PrintDialog } = await lazily(import("../printing/PrintDialog"));
    const path = deckPath(deck.name, "/print");
    setDialog(<PrintDialog path={path} title={deck.title} deckLanguage={deck.language} onClose={close} />);
  }
  const print = () => attempt(openPrintDialog, { group: "print" });
  const remove = async () =>
    (await confirm("page.packs.removing", { title: deck.title })) &&
    attempt(() => send(deckPath(deck.name), { method: "DELETE" }).then(onRemoved));
  return (
    <article class="box">
      <Cover title={deck.title} cover={coverOf(deck.name, deck)} onClick={play} />
      <div class="box-side">
        <p class="eyebrow">{genre}</p>
        <h2 {...langAttributes(deck.language)}>{deck.title}</h2>
        <p class="blurb" {...langAttributes(deck.language)}>
          {deck.blurb}
        </p>
        <p class="muted small facts">{facts.join(" · ")}</p>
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
              onClick={print}
              aria-label={t("page.print.title", { deck: deck.title })}
            >
              <Icon name="print" /> {t("page.print.button")}
            </button>
          )}
        </div>
        <div class="links">
          {ShelfLinks && <ShelfLinks deck={deck} code={code} />}
          {deck.removable && (
            <button type="button" class="link" onClick={remove}>
              {t("page.packs.remove")}
            </button>
          )}
        </div>
      </div>
      {dialog}
    </article>
  );
}
