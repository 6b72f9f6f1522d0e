import type { FlipPlace, ParagraphPreview } from "../../generated/api";
import { Icon } from "../../ui/Icon";
import { t } from "../../words";
import { identityOf } from "../matching";
import { isLocked } from "../store";
import { addWithin, useEditing } from "./editing";
import { Fold } from "./Fold";
import { WordsField } from "./fields";
import { LineField } from "./LineField";
import { Meaning } from "./Meaning";
import { OrderButtons, RemoveButton } from "./PartTools";

interface Props {
  /** A face or an ending. */
  at: FlipPlace;
  paragraphs: ParagraphPreview[];
  placeholder: string;
}

export function ParagraphFields({ at, paragraphs, placeholder }: Props) {
  const count = paragraphs.length;
  return (
    <>
      {paragraphs.map((paragraph, index) => {
        const { text, condition } = paragraph;
        const here = { ...at, paragraph: index };
        return (
          <div key={identityOf(paragraph)} class={`paragraph-words ${condition ? "conditional" : ""}`}>
            <WordsField
              at={here}
              name="text"
              kind="text"
              rows={count > 1 ? 2 : 3}
              label={count > 1 ? t("editor.form.paragraph", { number: index + 1 }) : t("editor.form.text")}
              value={text}
              placeholder={placeholder}
              wanted
            />
            {(count > 1 || condition) && (
              <div class="part-head">
                <Fold
                  label={t(condition ? "editor.form.lines.if" : "editor.form.always")}
                  lines={[condition]}
                  gist={<Meaning line={condition} sort="condition" />}
                >
                  <LineField at={here} name="if" line={condition} />
                </Fold>
                <OrderButtons at={here} {...{ index, count }} />
                {count > 1 && <RemoveButton at={here} label={t("editor.form.remove.paragraph")} />}
              </div>
            )}
          </div>
        );
      })}
    </>
  );
}

export function AddParagraph({ at }: { at: FlipPlace }) {
  const { deck } = useEditing();
  if (isLocked() || deck.format < 2) return null;
  return (
    <button
      type="button"
      class="link"
      title={t("editor.form.paragraph-about")}
      onClick={() => addWithin("paragraph", at)}
    >
      <Icon name="plus" /> {t("editor.form.add.paragraph")}
    </button>
  );
}
