import { useId, useMemo } from "preact/hooks";
import type { CardPreview, FlipPlace, LeadOption, OptionPreview } from "../../generated/api";
import { Icon } from "../../ui/Icon";
import { t } from "../../words";
import { edit, isLocked } from "../store";
import { FACES, isStoryCard, nameOf, titleOf } from "./cards";
import { useEditing, usePicked } from "./editing";

/** Where an option leads: to something that is there, or to something new, made in the same step. */
export function LinkField({ at, card, option }: { at: FlipPlace; card: CardPreview; option: OptionPreview }) {
  const { deck, onShow } = useEditing();
  const id = useId();
  const { to, target } = option;
  const [value, pick] = usePicked(`${to} ${target}`, (picked) => {
    const [to, ...name] = picked.split(" ");
    return { do: "flip-lead", at, to: to as LeadOption["to"], name: name.join(" ") };
  });
  // A large deck has a long list under each option, which typing should not draw again.
  const choices = useMemo(() => {
    const cards = deck.cards.filter(
      (other) => isStoryCard(other) && (other.number !== card.number || `${other.number}` === target),
    );
    const groups = {
      cards: cards.map((other) => [`card ${other.number}`, `${other.number} ${nameOf(other)}`]),
      endings: deck.endings.map((ending) => [
        `ending ${ending.name}`,
        t("editor.form.ending-named", { title: titleOf(ending) }),
      ]),
      faces: FACES.filter((up) => card.faces[up] || up === target).map((up) => [
        `face ${up}`,
        t("editor.form.this-card", { face: t(`editor.flip.faces.${up}`) }),
      ]),
    };
    return Object.values(groups).flatMap((group) =>
      group.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      )),
    );
  }, [deck, card, target, t("editor.form.leads")]);
  const spare = FACES.find((up) => !card.faces[up]);
  const fresh = (to: "card" | "ending" | "face", name = "") => (
    <button type="button" class="button" onClick={() => edit({ do: "flip-lead", at, to, name })}>
      <Icon name="plus" /> {t(`editor.form.new.${to}`)}
    </button>
  );
  function open() {
    if (to === "face") document.querySelector<HTMLElement>(`[data-face=${target}] textarea`)?.focus();
    else onShow(to === "card" ? Number(target) : `ending:${target}`);
  }
  return (
    <div class="link-field">
      <div class="leads">
        <label for={id}>{t("editor.form.leads")}</label>
        <select
          id={id}
          value={value}
          disabled={isLocked()}
          onChange={(event) => pick(event.currentTarget.value)}
        >
          <option value="pile ">{t("editor.form.pile")}</option>
          {choices}
        </select>
        {to !== "pile" && (
          <button type="button" class="button" onClick={open}>
            {t("editor.form.open")} <Icon name="right" />
          </button>
        )}
      </div>
      {!isLocked() && (
        <div class="row">
          {fresh("card")}
          {fresh("ending")}
          {spare && fresh("face", spare)}
        </div>
      )}
    </div>
  );
}
