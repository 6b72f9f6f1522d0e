import type { LinePreview } from "../../generated/api";
import { Icon } from "../../ui/Icon";
import { t } from "../../words";
import { meaningOf } from "./cards";
import { useEditing } from "./editing";
import type { Sort } from "./uses";

interface Props {
  line: LinePreview | null;
  sort: Sort;
  /** Given the line's ways without the part that is to go. */
  onRemove?: (ways: string[][]) => void;
}

/** Each part of a line in words. One that cannot be read is shown as it is written. */
export function Meaning({ line, sort, onRemove }: Props) {
  const { deck } = useEditing();
  const ways = line?.ways ?? [];
  const without = (way: number, place: number) =>
    ways.map((parts, at) => parts.filter((_, index) => at !== way || index !== place));
  return (
    <>
      {ways.flatMap((parts, way) => [
        way > 0 && <i key={way}>{t("editor.form.or")}</i>,
        ...parts.map((part, place) => {
          const phrase = deck.phrases[`${sort} ${part}`];
          const words = phrase ? meaningOf(deck, phrase) : part;
          const label = t("editor.form.remove-part", { part: words });
          return (
            <span key={`${way} ${place}`} class={phrase ? "phrase" : "phrase unread"}>
              {phrase && !deck.icons.some(({ key }) => key === phrase.icon) && <Icon name={phrase.icon} />}
              <span>{words}</span>
              {onRemove && (
                <button
                  type="button"
                  title={label}
                  aria-label={label}
                  onClick={() => onRemove(without(way, place))}
                >
                  <Icon name="close" />
                </button>
              )}
            </span>
          );
        }),
      ])}
    </>
  );
}
