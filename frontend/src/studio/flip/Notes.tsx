// What the editor tells of a card, under its form.
import type { CardPreview, StudioProblem } from "../../generated/api";
import { t } from "../../words";
import { studio } from "../store";
import { wordCount } from "../texts/counting";
import { cardTexts, isWithin } from "../texts/deckTexts";
import { FACES } from "./cards";
import { Faults } from "./Faults";
import { PrintedCard } from "./PrintedCard";

export function CardNotes({ card, onPlay }: { card: CardPreview; onPlay: (problem: StudioProblem) => void }) {
  const problems = studio.state?.findings?.problems.filter((problem) => problem.card === card.number) ?? [];
  const texts = cardTexts(card);
  const onFace = (up: string) =>
    wordCount(texts.filter((text) => isWithin(text, ["cards", card.number, up])));
  return (
    <>
      <Faults problems={problems} onPlay={onPlay} />
      <small>
        {[
          t("editor.texts.on-card", { count: wordCount(texts) }),
          ...FACES.filter((up) => card.faces[up]).map(
            (up) => `${t(`editor.flip.faces.${up}`)} ${onFace(up)}`,
          ),
        ].join(" · ")}
      </small>
      <PrintedCard card={card.number} />
    </>
  );
}
