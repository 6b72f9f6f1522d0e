import type { EndingPreview } from "../../generated/api";
import { focusFallback } from "../../ui/focus";
import { t } from "../../words";
import { useEditing } from "./editing";
import { WordsField } from "./fields";
import { RenameButton } from "./NameDialog";
import { AddParagraph, ParagraphFields } from "./ParagraphFields";
import { RemoveButton, Uses } from "./PartTools";
import { PictureField, usePictureSlot } from "./pictures";
import { usesOf } from "./uses";

export function EndingForm({ ending }: { ending: EndingPreview }) {
  const { deck } = useEditing();
  const at = { ending: ending.name };
  const picture = usePictureSlot(at, ending.image, deck.format > 1);
  return (
    <div class="part-form stack tight" {...picture.zone}>
      <div class="part-head">
        <h2 class="eyebrow" {...focusFallback}>
          {t("editor.form.ending")} · <code>{ending.name}</code>
        </h2>
        <RenameButton at={at} />
        <RemoveButton at={at} label={t("editor.form.remove.ending")} />
      </div>
      <WordsField
        at={at}
        name="title"
        kind="heading"
        label={t("editor.form.title")}
        value={ending.title}
        placeholder={t("editor.form.ending-title-prompt")}
        wanted
      />
      <Uses places={usesOf(deck, at)} none={t("editor.form.unused")} />
      <div class="sheet-form paper stack tight">
        <ParagraphFields
          at={at}
          paragraphs={ending.paragraphs}
          placeholder={t("editor.form.ending-prompt")}
        />
        <div class="row extras">
          <AddParagraph at={at} />
          <PictureField slot={picture} label={t("editor.form.picture")} />
        </div>
        <WordsField at={at} name="hint" label={t("editor.form.hint")} value={ending.hint} />
      </div>
    </div>
  );
}
