import type { ComponentChildren } from "preact";
import type { IconPreview } from "../../generated/api";
import { focusFallback } from "../../ui/focus";
import { t } from "../../words";
import { identityOf } from "../matching";
import { edit } from "../store";
import { useEditing } from "./editing";
import { WordsField } from "./fields";
import { NameButton, RenameButton } from "./NameDialog";
import { RemoveButton, Uses } from "./PartTools";
import { PictureField, usePictureSlot } from "./pictures";
import { usesOf } from "./uses";

function NameList({ what, children }: { what: "fact" | "icon"; children: ComponentChildren }) {
  return (
    <div class="part-form stack tight">
      <h2 {...focusFallback}>{t(`editor.form.${what}s`)}</h2>
      <p class="muted small">{t(`editor.form.${what}s-about`)}</p>
      {children}
      <p>
        <NameButton
          title={t(`editor.form.new.${what}`)}
          onSave={(name) => edit({ do: "flip-add", at: {}, what, name })}
        />
      </p>
    </div>
  );
}

export function FactList() {
  const { deck } = useEditing();
  return (
    <NameList what="fact">
      {deck.facts.map((fact) => (
        <fieldset key={fact} class="sheet-form paper" aria-label={fact}>
          <div class="part-head">
            <h3>
              <code>{fact}</code>
            </h3>
            <RenameButton at={{ fact }} />
            <RemoveButton at={{ fact }} label={t("editor.form.remove.fact")} />
          </div>
          <Uses places={usesOf(deck, { fact })} none={t("editor.form.unused")} />
        </fieldset>
      ))}
    </NameList>
  );
}

export function IconList() {
  const { deck } = useEditing();
  return (
    <NameList what="icon">
      {deck.icons.map((icon) => (
        <IconForm key={identityOf(icon)} icon={icon} />
      ))}
    </NameList>
  );
}

function IconForm({ icon }: { icon: IconPreview }) {
  const { deck } = useEditing();
  const at = { icon: icon.key };
  const picture = usePictureSlot(at, icon.image);
  return (
    <fieldset class="sheet-form paper stack tight" aria-label={icon.key} {...picture.zone}>
      <div class="part-head">
        <h3>
          <code>{icon.key}</code>
        </h3>
        <RenameButton at={at} />
        <RemoveButton at={at} label={t("editor.form.remove.icon")} />
      </div>
      <WordsField at={at} name="name" label={t("editor.form.players-name")} value={icon.name} />
      <PictureField slot={picture} label={t("editor.form.picture")} />
      <Uses places={usesOf(deck, at)} none={t("editor.form.unused")} />
    </fieldset>
  );
}
