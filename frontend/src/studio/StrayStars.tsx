import { t } from "../words";
import { withStarsKept, wordWithStrayStar } from "./stars";
import { isLocked, studio } from "./store";

interface Props {
  text: string;
  /** Each line will be a text of its own. */
  byLine?: boolean;
  onMend: (text: string) => void;
}

/** Under a field, tells of stars that would become italics by accident. In format 1 a star is only a star. */
export function StrayStars({ text, byLine, onMend }: Props) {
  const word = wordWithStrayStar(text, byLine ? /\n/ : undefined);
  if (!word || isLocked() || studio.state?.about?.format === 1) return null;
  return (
    <p class="small stray-stars" role="status">
      {t("editor.stars.stray", { word })}{" "}
      <button type="button" class="link" onClick={() => onMend(withStarsKept(text))}>
        {t("editor.stars.keep")}
      </button>
    </p>
  );
}
