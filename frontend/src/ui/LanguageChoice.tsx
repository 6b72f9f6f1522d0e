import { chosenLanguage, useStored } from "../storage";
import { language, ourLanguages, t } from "../words";
import { wanted } from "../words/reader";
import { closest, shortened, UNDETERMINED } from "../words/tags";
import { Icon } from "./Icon";

/** As its own speakers call it. A browser that does not know it gives its tag. */
export function languageName(tag: string): string {
  if (tag === UNDETERMINED) return t("page.language.original");
  try {
    const name = new Intl.DisplayNames([tag, language], { type: "language" }).of(tag) ?? tag;
    return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
  } catch {
    return tag;
  }
}

const langOf = (tag: string) => (tag === UNDETERMINED ? undefined : tag);

export const LanguageNames = ({ tags }: { tags: readonly string[] }) => (
  <>
    {shortened(tags).map((tag, index) => (
      <span key={tag}>
        {index > 0 && " · "}
        <bdi lang={langOf(tag)}>{languageName(tag)}</bdi>
      </span>
    ))}
  </>
);

/** The languages of these stories, and those of ours that they lack. */
export function withOurs(stories: (readonly string[] | undefined)[]): string[] {
  const tags = stories.flatMap((languages) => shortened(languages ?? []));
  return [...new Set(tags), ...ourLanguages.filter((ours) => !closest(ours, tags))].sort((a, b) =>
    languageName(a).localeCompare(languageName(b), "en"),
  );
}

export const LanguageOptions = ({ tags }: { tags: readonly string[] }) => (
  <>
    {tags.map((tag) => (
      <option key={tag} value={tag} lang={langOf(tag)}>
        {languageName(tag)}
      </option>
    ))}
  </>
);

/** Sets the language of our own words and of the stories. `stories` has the languages of each in sight. */
export function LanguageChoice({ stories = [] }: { stories?: (readonly string[] | undefined)[] }) {
  const tags = withOurs(stories);
  // A reader whose languages are all missing reads a story's source. To name its translation into our
  // words' language would be false, and would leave no way to choose that.
  const [only] = stories.length === 1 ? stories : [];
  const unasked = only?.[0] && closest(language, only) ? only[0] : language;
  const current = [useStored(chosenLanguage), ...wanted, unasked].map((tag) => closest(tag, tags));
  return (
    <label class="language-choice">
      <Icon name="language" />
      <select
        aria-label={t("page.language.label")}
        value={current.find(Boolean)}
        onChange={({ currentTarget }) => chosenLanguage.set(currentTarget.value)}
      >
        <LanguageOptions tags={tags} />
      </select>
    </label>
  );
}
