import type { CardPreview, FacePreview, FlipPlace, OptionPreview } from "../../generated/api";
import { focusFallback } from "../../ui/focus";
import { Icon } from "../../ui/Icon";
import { t } from "../../words";
import { identityOf } from "../matching";
import { isLocked } from "../store";
import { ITEM_ICON, type Up } from "./cards";
import { addWithin, useEditing } from "./editing";
import { Fold } from "./Fold";
import { FlagField, WordsField } from "./fields";
import { LineField } from "./LineField";
import { LinkField } from "./LinkField";
import { Meaning } from "./Meaning";
import { FaceNotes } from "./Notes";
import { AddParagraph, ParagraphFields } from "./ParagraphFields";
import { OrderButtons, RemoveButton } from "./PartTools";
import { PictureField, usePictureSlot } from "./pictures";

export function FaceForm({ card, up, face }: { card: CardPreview; up: Up; face: FacePreview }) {
  const { deck, onPlay } = useEditing();
  const at = { card: card.number, face: up };
  const picture = usePictureSlot(at, face.image, deck.format > 1);
  const name = t(`editor.flip.faces.${up}`);
  const count = face.options.length;
  return (
    <section class="sheet-form paper stack tight" aria-label={name} data-face={up} {...picture.zone}>
      <div class="part-head">
        <h3 class="eyebrow" {...focusFallback}>
          {name}
        </h3>
        <button type="button" class="link" onClick={() => onPlay(card.number, up)}>
          {t("editor.flip.try-from")}
        </button>
        {up !== "front" && <RemoveButton at={at} label={t("editor.form.remove.face")} />}
      </div>
      <ParagraphFields at={at} paragraphs={face.paragraphs} placeholder={t("editor.form.text-prompt")} />
      <div class="row extras">
        <AddParagraph at={at} />
        <PictureField slot={picture} label={t("editor.form.picture")} />
        <Fold
          label={t("editor.form.lines.on_read")}
          lines={[face.on_read]}
          gist={<Meaning line={face.on_read} sort="effect" />}
        >
          <LineField at={at} name="on_read" line={face.on_read} about={t("editor.form.about.on_read")} />
        </Fold>
      </div>
      {face.options.map((option, index) => (
        <OptionForm
          key={identityOf(option)}
          at={{ ...at, option: index }}
          {...{ card, option, index, count }}
        />
      ))}
      {!count && card.icon === ITEM_ICON && <p class="muted small">{t("editor.form.kept")}</p>}
      {face.options.some(({ to }) => to === "pile") && (
        <p class="muted small">{t("editor.form.pile-about")}</p>
      )}
      {!isLocked() && (
        <p>
          <button type="button" class="button" onClick={() => addWithin("option", at)}>
            <Icon name="plus" /> {t("editor.form.add.option")}
          </button>
        </p>
      )}
      <FaceNotes card={card} up={up} />
    </section>
  );
}

interface OptionProps {
  at: FlipPlace;
  card: CardPreview;
  option: OptionPreview;
  index: number;
  count: number;
}

function OptionForm({ at, card, option, index, count }: OptionProps) {
  const { deck } = useEditing();
  const name = t("editor.form.option", { number: index + 1 });
  const gist = (
    <>
      <Meaning line={option.condition} sort="condition" />
      {option.hidden && (
        <span class="phrase">
          <Icon name="lock" /> {t("editor.flip.hidden")}
        </span>
      )}
      <Meaning line={option.first} sort="effect" />
      <Meaning line={option.do} sort="effect" />
    </>
  );
  return (
    <fieldset class="option-form" aria-label={name}>
      <div class="part-head option-words">
        <WordsField
          at={at}
          name="text"
          kind="text"
          label={name}
          value={option.text}
          placeholder={t("editor.form.option-prompt")}
          wanted
        />
        <span class="tools">
          <OrderButtons {...{ at, index, count }} />
          <RemoveButton at={at} label={t("editor.form.remove.option")} />
        </span>
      </div>
      <LinkField {...{ at, card, option }} />
      <Fold label={t("editor.form.effects")} lines={[option.condition, option.first, option.do]} gist={gist}>
        <LineField at={at} name="do" line={option.do} about={t("editor.form.about.do")} />
        <LineField at={at} name="if" line={option.condition} about={t("editor.form.about.if")} />
        {deck.format > 1 && (option.condition || option.hidden) && (
          <FlagField at={at} name="hidden" label={t("editor.flip.hidden")} value={option.hidden} />
        )}
        <LineField at={at} name="first" line={option.first} about={t("editor.form.about.first")} />
      </Fold>
    </fieldset>
  );
}
