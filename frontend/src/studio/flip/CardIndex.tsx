import { useEffect, useRef, useState } from "preact/hooks";
import type { CardPreview, FlipPreview } from "../../generated/api";
import { Icon } from "../../ui/Icon";
import { t } from "../../words";
import { langAttributes } from "../../words/direction";
import { studio } from "../store";
import { nameOf, type Shown } from "./cards";

const wordsOf = (card: CardPreview) => [
  nameOf(card),
  ...Object.values(card.faces).flatMap((face) =>
    [...face.paragraphs, ...face.options].map(({ text }) => text),
  ),
];

interface Props {
  deck: FlipPreview;
  shown: Shown;
  onShow: (shown: Shown) => void;
}

export function CardIndex({ deck, shown, onShow }: Props) {
  const [sought, setSought] = useState("");
  const list = useRef<HTMLUListElement>(null);
  const wanted = sought.trim().toLowerCase();
  const found = deck.cards.filter(
    (card) =>
      `${card.number}` === wanted || wordsOf(card).some((text) => text.toLowerCase().includes(wanted)),
  );
  const problems = studio.state?.findings?.problems ?? [];
  useEffect(
    () => list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    [shown],
  );
  return (
    <nav class="card-index" aria-label={t("editor.flip.list")}>
      <input
        type="search"
        aria-label={t("editor.flip.find")}
        placeholder={t("editor.flip.find")}
        value={sought}
        onInput={(event) => setSought(event.currentTarget.value)}
      />
      <ul ref={list}>
        {found.map((card) => {
          const level = problems.find((problem) => problem.card === card.number)?.level;
          return (
            <li key={card.number}>
              <button type="button" aria-current={card.number === shown} onClick={() => onShow(card.number)}>
                <b>{card.number}</b> <span {...langAttributes(deck.language)}>{nameOf(card)}</span>
                {level && (
                  <i
                    class={`finding-mark ${level}`}
                    role="img"
                    aria-label={t(`editor.check.levels.${level}`)}
                  />
                )}
                {card.icon && <Icon name={card.icon} />}
              </button>
            </li>
          );
        })}
        {!found.length && <li class="muted small">{t("editor.flip.none")}</li>}
      </ul>
    </nav>
  );
}
