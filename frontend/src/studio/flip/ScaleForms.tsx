import type { CardPreview, ScalePreview } from "../../generated/api";
import { t } from "../../words";
import { identityOf } from "../matching";
import { edit, isLocked } from "../store";
import { SCALE } from "./cards";
import { useEditing, usePicked } from "./editing";
import { FlagField, WordsField } from "./fields";
import { LineField } from "./LineField";
import { NameButton, RenameButton } from "./NameDialog";
import { RemoveButton, Uses } from "./PartTools";
import { usesOf } from "./uses";

const VALUES = Array.from({ length: SCALE.max - SCALE.min + 1 }, (_, step) => SCALE.min + step);

/** What a COUNTER has in place of faces. */
export function ScaleForms({ card, scales }: { card: CardPreview; scales: ScalePreview[] }) {
  const at = { card: card.number };
  return (
    <>
      <p class="muted small">{t("editor.form.counter-about", { number: card.number })}</p>
      <WordsField at={at} name="chapter" label={t("editor.form.chapter")} value={card.chapter} />
      {scales.map((scale) => (
        <ScaleForm key={identityOf(scale)} card={card.number} scale={scale} isOnly={scales.length === 1} />
      ))}
      <p>
        <NameButton
          title={t("editor.form.new.scale")}
          onSave={(name) => edit({ do: "flip-add", at, what: "scale", name })}
        />
      </p>
    </>
  );
}

function ScaleForm({ card, scale, isOnly }: { card: number; scale: ScalePreview; isOnly: boolean }) {
  const { deck } = useEditing();
  const at = { card, scale: scale.key };
  const [start, pick] = usePicked(scale.start, (value) => ({ do: "flip-set", at, key: "start", value }));
  return (
    <fieldset class="sheet-form paper stack tight" aria-label={scale.key}>
      <div class="part-head">
        <h3>
          <code>{scale.key}</code>
        </h3>
        <RenameButton at={at} />
        {!isOnly && <RemoveButton at={at} label={t("editor.form.remove.scale")} />}
      </div>
      <div class="fields">
        <WordsField
          at={at}
          name="name"
          label={t("editor.form.players-name")}
          value={scale.name}
          placeholder={scale.key}
        />
        <label class="field">
          {t("editor.form.start")}
          <select
            value={start}
            disabled={isLocked()}
            onChange={(event) => pick(Number(event.currentTarget.value))}
          >
            {VALUES.map((value) => (
              <option key={value}>{value}</option>
            ))}
          </select>
        </label>
      </div>
      {deck.format > 1 && (
        <FlagField at={at} name="carry" label={t("editor.form.carry")} value={scale.carry} />
      )}
      <div class="fields">
        <LineField at={at} name="at_min" line={scale.at_min} />
        <LineField at={at} name="at_max" line={scale.at_max} />
      </div>
      <Uses places={usesOf(deck, at)} none={t("editor.form.unused")} />
    </fieldset>
  );
}
