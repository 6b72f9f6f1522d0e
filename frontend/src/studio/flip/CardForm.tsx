import type { CardPreview } from "../../generated/api";
import { focusFallback } from "../../ui/focus";
import { Icon } from "../../ui/Icon";
import { t, tOr } from "../../words";
import { isLocked } from "../store";
import { FACES, FIRST_CARD, ITEM_ICON, isStoryCard } from "./cards";
import { addWithin, useEditing, usePicked } from "./editing";
import { FaceForm } from "./FaceForm";
import { WordsField } from "./fields";
import { RenameButton } from "./NameDialog";
import { RemoveButton, Uses } from "./PartTools";
import { PictureField, usePictureSlot } from "./pictures";
import { ScaleForms } from "./ScaleForms";
import { waysTo } from "./uses";

const OUR_ICONS = ["horse", "book", "target", "figure"] as const;

export function CardForm({ card }: { card: CardPreview }) {
  const { deck } = useEditing();
  const { number, scales } = card;
  const at = { card: number };
  const picture = usePictureSlot(at, card.image);
  const kind = scales ? "counter" : card.icon === ITEM_ICON ? "item" : "card";
  const missing = scales || isLocked() ? [] : FACES.filter((up) => !card.faces[up]);
  return (
    <div class="part-form stack tight" {...picture.zone}>
      <div class="part-head">
        <h2 class="eyebrow" {...focusFallback}>
          {t(`editor.form.numbered.${kind}`, { number })}
        </h2>
        <RenameButton at={at} />
        {number !== FIRST_CARD && <RemoveButton at={at} label={t("editor.form.remove.card")} />}
      </div>
      <div class="card-head">
        <WordsField
          at={at}
          name="title"
          kind="heading"
          label={t("editor.form.title")}
          value={card.title}
          placeholder={t("editor.form.title-prompt")}
        />
        <IconField card={card} />
        <PictureField slot={picture} label={t("editor.form.card-picture")} />
      </div>
      <Uses
        places={waysTo(deck, number, card.icon)}
        none={
          number === FIRST_CARD
            ? t("editor.form.starts")
            : t(`editor.form.${isStoryCard(card) ? "unreached" : "untaken"}`, { number })
        }
      />
      {scales && <ScaleForms card={card} scales={scales} />}
      {FACES.map((up) => card.faces[up] && <FaceForm key={up} card={card} up={up} face={card.faces[up]} />)}
      {missing.length > 0 && (
        <div class="more-faces">
          <p class="muted small">{t("editor.form.faces-about")}</p>
          <div class="row">
            {missing.map((face) => (
              <button
                key={face}
                type="button"
                class="link"
                onClick={() => addWithin("face", { ...at, face })}
              >
                <Icon name="plus" /> {t("editor.form.add.face", { face: t(`editor.flip.faces.${face}`) })}
              </button>
            ))}
          </div>
        </div>
      )}
    </div>
  );
}

function IconField({ card }: { card: CardPreview }) {
  const { deck } = useEditing();
  const at = { card: card.number };
  const [icon, pick] = usePicked(card.icon, (value) => ({ do: "flip-set", at, key: "icon", value }));
  const names = new Map<string, string>([
    ["", t("editor.form.no-icon")],
    ...OUR_ICONS.map((key) => [key, tOr(`rules.category.${key}`, key)] as const),
    ...deck.icons.map(({ key, name }) => [key, name || key] as const),
    ...(card.scales ? [] : [[ITEM_ICON, t("editor.form.item-icon")] as const]),
  ]);
  if (!names.has(icon)) names.set(icon, icon);
  return (
    <select
      value={icon}
      aria-label={t("editor.form.icon")}
      title={t("editor.form.icons-about")}
      disabled={isLocked()}
      onChange={(event) => pick(event.currentTarget.value)}
    >
      {[...names].map(([key, name]) => (
        <option key={key} value={key}>
          {name}
        </option>
      ))}
    </select>
  );
}
