import { useMemo, useState } from "preact/hooks";
import type { StudioState } from "../../generated/api";
import { Icon } from "../../ui/Icon";
import { language, t } from "../../words";
import { studioBackend } from "../backend";
import { refusedLanguage } from "../translating/typed";
import { wordCount } from "./counting";
import { isQuote, type Place, textsOf } from "./deckTexts";
import { FindDialog } from "./FindDialog";
import "../styles/tools.css";

/** The story's length, and the tools that work on all of its texts. `onShow` opens a text's own form. */
export function TextTools({ state, onShow }: { state: StudioState; onShow: (place: Place) => void }) {
  const [open, setOpen] = useState<"find" | "translate" | null>(null);
  const texts = useMemo(() => textsOf(state), [state.deck, state.about, language]);
  const count = useMemo(() => wordCount(texts.filter((text) => !isQuote(text))), [texts]);
  const { Translate } = studioBackend;
  const close = () => setOpen(null);
  return (
    <div class="row text-tools">
      <small>{t("editor.texts.words", { count })}</small>
      <button type="button" class="link" onClick={() => setOpen("find")}>
        <Icon name="zoom" /> {t("editor.find.title")}
      </button>
      {Translate && (
        <button type="button" class="link" onClick={() => setOpen("translate")}>
          <Icon name="language" /> {t("editor.translate.title")}
          {refusedLanguage() && <b class="refusal">({t("editor.bar.unsaved")})</b>}
        </button>
      )}
      {open === "find" && <FindDialog texts={texts} onShow={onShow} onClose={close} />}
      {open === "translate" && Translate && <Translate state={state} onClose={close} />}
    </div>
  );
}
