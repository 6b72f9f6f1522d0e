import { useState } from "preact/hooks";
import { submitting } from "../../ui/hooks";
import { languageName } from "../../ui/LanguageChoice";
import { language, t } from "../../words";
import { edit, studio } from "../store";

// To choose from by name. Any other is typed as its code.
const COMMON =
  `ar bg bn ca cs cy da de el en es et eu fa fi fr ga he hi hr hu id is it ja ko lt lv ms nb nl pl pt pt-BR
  ro ru sk sl sr sv sw ta th tl tr uk ur vi zh-Hans zh-Hant`.split(/\s+/);
const OTHER = "other";

export function AddLanguage({ onAdded }: { onAdded: (tag: string) => void }) {
  const [chosen, setChosen] = useState("");
  const had = () => Object.keys(studio.state?.translations ?? {});
  const names = new Intl.DisplayNames([language], { type: "language" });
  const offered = COMMON.filter((tag) => ![...had(), studio.state?.deck?.language].includes(tag))
    .map((tag) => ({ tag, name: names.of(tag) ?? tag }))
    .sort((a, b) => a.name.localeCompare(b.name, language));

  async function add(fields: FormData) {
    const written = chosen === OTHER ? String(fields.get("code")).trim() : chosen;
    if (!(await edit({ do: "add-language", language: written }))) return;
    onAdded(had().find((tag) => tag.toLowerCase() === written.toLowerCase().replaceAll("_", "-")) ?? written);
  }

  return (
    <form class="add-language panel paper stack" onSubmit={submitting(add)}>
      <p>{t("editor.translate.about")}</p>
      <label class="field">
        {t("editor.translate.into")}
        <select required value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
          <option value="" />
          {offered.map(({ tag, name }) => (
            <option key={tag} value={tag}>
              {name.toLowerCase() === languageName(tag).toLowerCase()
                ? name
                : `${name} · ${languageName(tag)}`}
            </option>
          ))}
          <option value={OTHER}>{t("editor.translate.other")}</option>
        </select>
      </label>
      {chosen === OTHER && (
        <label class="field">
          {t("editor.translate.code")}
          <input name="code" required autocapitalize="none" spellcheck={false} />
        </label>
      )}
      <button type="submit" class="button primary">
        {t("editor.translate.add")}
      </button>
    </form>
  );
}
