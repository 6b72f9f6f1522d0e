import { useState } from "preact/hooks";
import { t } from "../../words";
import { linesOf, sentencesOf } from "./sentences";

/** A card's text for each typed line and, if they look like a list, the box that drops or keeps its marks. */
export function useListMarks(typed: string) {
  const [unlisted, setUnlisted] = useState(true);
  const [lines, sentences] = [linesOf(typed), sentencesOf(typed)];
  const choice = sentences.join() !== lines.join() && (
    <label class="row">
      <input type="checkbox" checked={unlisted} onChange={() => setUnlisted(!unlisted)} />
      {t("editor.words.unlisted")}
    </label>
  );
  return [unlisted ? sentences : lines, choice] as const;
}
