import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { fetchClassroom } from "../classroom/route";
import type { ShelvedDeck } from "../generated/api";
import { deckPath } from "../transport/http";
import { useAttempt } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { notifyError } from "../ui/notices";
import { withWords } from "../withWords";
import { t } from "../words";
import { Box } from "./Box";

interface Props {
  deck: ShelvedDeck;
  /** The code in a link that a friend has shared. */
  code: string | null;
  printable: boolean;
  onRemoved: () => void;
}

/** One story on a server's shelf. */
export function ShelfItem({ deck, code, printable, onRemoved }: Props) {
  const [dialog, setDialog] = useState<{ draw: (deck: ShelvedDeck) => ComponentChildren } | null>(null);
  const close = () => setDialog(null);
  const attempt = useAttempt();
  // Few players print or publish, so those dialogs are not in the first script.
  async function openPrintDialog() {
    const { PrintDialog } = await withWords(import("../printing/PrintDialog"), "host");
    const path = deckPath(deck.name, "/print");
    setDialog({
      draw: ({ title, game, language }) => (
        <PrintDialog path={path} title={title} game={game} deckLanguage={language} onClose={close} />
      ),
    });
  }
  async function openPublishDialog() {
    const { PublishDialog } = await withWords(import("../publishing/PublishDialog"), "host");
    const path = deckPath(deck.name, "/publish");
    setDialog({
      draw: ({ title, languages }) => (
        <PublishDialog path={path} title={title} languages={languages} onClose={close} />
      ),
    });
  }
  async function openClassDialog() {
    const { ClassSetup } = await fetchClassroom();
    setDialog({ draw: (deck) => <ClassSetup deck={deck} onClose={close} /> });
  }
  const publish = () => attempt(openPublishDialog, { group: "print" });
  const print = () => attempt(openPrintDialog, { group: "print" });
  const remove = () =>
    withWords(import("./packs"), "shelf")
      .then(({ removePack }) => removePack(deck, onRemoved))
      .catch(notifyError);
  return (
    <Box
      deck={deck}
      code={code}
      buttons={
        printable && (
          <>
            <button
              type="button"
              class="button"
              onClick={print}
              aria-label={t("page.print.title", { deck: deck.title })}
            >
              <Icon name="print" /> {t("page.print.button")}
            </button>
            <button
              type="button"
              class="button"
              onClick={publish}
              aria-label={t("page.publish.title", { deck: deck.title })}
            >
              <Icon name="publish" /> {t("page.publish.button")}
            </button>
          </>
        )
      }
      links={
        <>
          <button type="button" class="link" onClick={() => attempt(openClassDialog, { group: "print" })}>
            {t("page.shelf.class")}
          </button>
          {deck.removable && (
            <button type="button" class="link" onClick={remove}>
              {t("page.packs.remove")}
            </button>
          )}
        </>
      }
    >
      {dialog?.draw(deck)}
    </Box>
  );
}
