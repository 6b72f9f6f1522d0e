// What the editor tells of a part, under its form: its problems, its length, and how it prints.
import type { CardPreview } from "../../generated/api";
import { t } from "../../words";
import { studio } from "../store";
import { wordCount } from "../texts/counting";
import { cardTexts, isWithin } from "../texts/deckTexts";
import type { Shown } from "./cards";
import { Faults } from "./Faults";
import { PrintedCard, roomLeft, usePrintedRooms } from "./PrintedCard";
import { shownBy } from "./problems";

/** A field tells these itself. */
const IN_FIELDS = ["effect", "condition", "placing", "no-face", "unwritten"];

const problemsOf = (shown: Shown, face?: string) =>
  (studio.state?.findings?.problems ?? []).filter(
    (problem) => shownBy(problem) === shown && problem.face === face && !IN_FIELDS.includes(problem.code),
  );

export function FaceNotes({ card, up }: { card: CardPreview; up: string }) {
  const texts = cardTexts(card).filter((text) => isWithin(text, ["cards", card.number, up]));
  const [rooms] = usePrintedRooms();
  const room = rooms?.card === card.number && rooms.faces[up];
  return (
    <>
      <Faults problems={problemsOf(card.number, up)} />
      <small class={`length ${room && room.points === null ? "refusal" : ""}`}>
        {t("editor.texts.words", { count: wordCount(texts) })}
        {room && ` · ${roomLeft(room)}`}
      </small>
    </>
  );
}

/** For a card, an ending, or a list of names. */
export function Notes({ shown, card }: { shown: Shown; card?: CardPreview }) {
  return (
    <>
      <Faults problems={problemsOf(shown)} />
      {card && (
        <small class="length">{t("editor.texts.on-card", { count: wordCount(cardTexts(card)) })}</small>
      )}
      {card && <PrintedCard card={card.number} />}
    </>
  );
}
