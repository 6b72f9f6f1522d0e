import { mayChangeRules } from "../links";
import { t } from "../words";

interface Props {
  chapters: number;
  value: number;
  onChange: (chapter: number) => void;
}

/** By number alone, since a title may give away what comes before it. */
export function FirstChapter({ chapters, value, onChange }: Props) {
  if (chapters < 2 || !mayChangeRules()) return null;
  return (
    <label class="field">
      {t("page.house.begin-at")}
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.selectedIndex)}>
        {Array.from({ length: chapters }, (_, index) => (
          <option key={index} value={index}>
            {t("page.thread.chapter", { number: index + 1 })}
          </option>
        ))}
      </select>
    </label>
  );
}
