// What is written on a story's box, for any kind of game. A kind's own settings are its children.
import type { ComponentChildren } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { AboutPreview, SetAbout } from "../../generated/api";
import { Dialog } from "../../ui/Dialog";
import { language, t } from "../../words";
import { StrayStars } from "../StrayStars";
import { isLocked, studio, useKept } from "../store";
import { CoverPick } from "./CoverPick";
import { useSetting } from "./useSetting";

const LICENCES = {
  "CC-BY-4.0": "by",
  "CC-BY-SA-4.0": "by-sa",
  "CC-BY-NC-4.0": "by-nc",
  "CC0-1.0": "zero",
} as const;

export function SettingsButton({ children }: { children?: ComponentChildren }) {
  const [open, setOpen] = useKept("settings", false);
  const about = studio.state?.about;
  if (!about || (isLocked() && !open)) return null;
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t("editor.settings.title")}
      </button>
      {open && (
        <Dialog title={t("editor.settings.title")} class="story-settings" onClose={() => setOpen(false)}>
          <fieldset class="stack" disabled={isLocked()}>
            <AboutFields about={about} />
            {children}
          </fieldset>
          <div class="row spread">
            <p class="small muted">{t("editor.settings.saved")}</p>
            <button type="button" class="button primary" onClick={() => setOpen(false)}>
              {t("editor.card.done")}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function AboutFields({ about }: { about: AboutPreview }) {
  const licences = useId();
  return (
    <>
      <AboutField
        name="title"
        label={t("editor.story.title")}
        styled
        parse={(text) => text.trim() || undefined}
      />
      <AboutField name="blurb" label={t("editor.story.blurb")} styled rows={2} />
      <CoverPick about={about} />
      <AboutField
        name="authors"
        label={t("editor.settings.authors")}
        rows={2}
        parse={(text) => text.split("\n").filter((name) => name.trim())}
      />
      <div class="pair">
        <LanguagePick />
        <AboutField name="license" label={t("editor.settings.licence")} list={licences} />
        <datalist id={licences}>
          {Object.entries(LICENCES).map(([name, code]) => (
            <option key={name} value={name} label={t(`editor.settings.licences.${code}`)} />
          ))}
        </datalist>
        {about.format > 1 && (
          <AboutField name="minutes" label={t("editor.settings.minutes")} range={[1, 9999]} />
        )}
        {about.format > 1 && <AboutField name="age" label={t("editor.settings.age")} range={[0, 99]} />}
      </div>
    </>
  );
}

type Key = Exclude<keyof SetAbout, "do">;

/** `parse` gives undefined for what cannot be saved. */
function useAbout(key: Key, parse: (text: string) => unknown = (text) => text) {
  return useSetting<string>({
    key,
    read: ({ about }) => [about?.[key] ?? ""].flat().join("\n"),
    edit: (text) => (parse(text) === undefined ? null : { do: "set-about", [key]: parse(text) }),
    inWords: (text) => text,
  });
}

export const wholeNumber = (text: string, least: number, most: number) =>
  /^\d+$/.test(text.trim()) && least <= Number(text) && Number(text) <= most ? Number(text) : undefined;

interface FieldProps {
  name: Key;
  label: string;
  parse?: (text: string) => unknown;
  /** Stars make styles in it. */
  styled?: boolean;
  rows?: number;
  list?: string;
  range?: [least: number, most: number];
}

function AboutField({ name, label, styled, rows, list, range, ...props }: FieldProps) {
  const parse = range ? (text: string) => (text.trim() ? wholeNumber(text, ...range) : null) : props.parse;
  const [value, set, refusal] = useAbout(name, parse);
  const isWrong = !!parse && parse(value) === undefined;
  const id = useId();
  const field = {
    id,
    value,
    dir: "auto" as const,
    lang: styled ? studio.state?.about?.language : undefined,
    "aria-invalid": isWrong,
    onInput: (event: { currentTarget: { value: string } }) => set(event.currentTarget.value),
  };
  return (
    <div class="stack tight">
      <label class="field" for={id}>
        {label}
        {rows ? (
          <textarea {...field} rows={rows} />
        ) : (
          <input {...field} list={list} inputMode={range && "numeric"} />
        )}
      </label>
      {isWrong && (
        <p class="refusal small" role="alert">
          {range
            ? t("editor.settings.number", { least: range[0], most: range[1] })
            : t("editor.settings.needed")}
        </p>
      )}
      {styled && <StrayStars text={value} onMend={set} />}
      {refusal}
    </div>
  );
}

/** Every language of two letters that the browser can name, and the deck's own tag, by name. */
function languages(own: string): [tag: string, name: string][] {
  const names = new Intl.DisplayNames(language, { type: "language", fallback: "none" });
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const tags = letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter((tag) => names.of(tag) && Intl.getCanonicalLocales(tag)[0] === tag)
    .filter((tag, index, all) => index === all.findIndex((other) => names.of(other) === names.of(tag)));
  const nameOf = (tag: string) => (/^[a-z]{2,3}(-[A-Z]{2})?$/.test(tag) && names.of(tag)) || tag;
  return [...new Set([...tags, own || "en"])]
    .map((tag): [string, string] => [tag, nameOf(tag)])
    .sort(([, a], [, b]) => a.localeCompare(b, language));
}

function LanguagePick() {
  const [tag, set, refusal] = useAbout("language");
  const choices = useMemo(() => languages(tag), [tag, language]);
  return (
    <div class="stack tight">
      <label class="field">
        {t("editor.settings.language")}
        <select value={tag} onChange={(event) => set(event.currentTarget.value)}>
          <option value="">{t("editor.settings.no-language")}</option>
          {choices.map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {refusal}
    </div>
  );
}
