// What each edit of a flip deck is aimed at, and what it would replace there.
import type { FlipPlace, FlipPreview, LinePreview, WriteValue } from "../../generated/api";
import type { Edit } from "../backend";
import type { Targets } from "../following";
import { indexIn } from "../matching";

function partsAt(at: FlipPlace, deck: FlipPreview) {
  const card = deck.cards.find(({ number }) => number === at.card);
  const ending = deck.endings.find(({ name }) => name === at.ending);
  const face = at.face ? card?.faces[at.face] : undefined;
  return {
    card,
    ending,
    icon: deck.icons.find(({ key }) => key === at.icon),
    scale: card?.scales?.find(({ key }) => key === at.scale),
    face,
    paragraph: (face ?? ending)?.paragraphs[at.paragraph ?? -1],
    option: face?.options[at.option ?? -1],
  };
}

const partAt = (at: FlipPlace, deck: FlipPreview) => Object.values(partsAt(at, deck)).findLast(Boolean);

/** The same part in `after`. One that is not known by what it holds is known by its name or its number. */
export function followed(at: FlipPlace, before: FlipPreview, after: FlipPreview): FlipPlace | null {
  const was = partsAt(at, before);
  const same = <T extends object>(list: T[] | null | undefined, part?: T) => list?.[indexIn(list, part)];
  const now = { ...at };
  if (was.card) now.card = same(after.cards, was.card)?.number ?? at.card;
  if (was.ending) now.ending = same(after.endings, was.ending)?.name ?? at.ending;
  if (was.icon) now.icon = same(after.icons, was.icon)?.key ?? at.icon;
  const { card, face, ending } = partsAt(now, after);
  if (was.scale) now.scale = same(card?.scales, was.scale)?.key ?? at.scale;
  if (was.paragraph) now.paragraph = indexIn((face ?? ending)?.paragraphs ?? [], was.paragraph);
  if (was.option) now.option = indexIn(face?.options ?? [], was.option);
  const found: Record<string, unknown> = partsAt(now, after);
  const isGone = Object.entries(was).some(([kind, part]) => part && !found[kind]);
  return isGone || (at.fact && !after.facts.includes(at.fact)) ? null : now;
}

function moved(edit: Edit, before: FlipPreview, after: FlipPreview): Edit | null {
  if (!("at" in edit)) return edit;
  const at = followed(edit.at, before, after);
  if (at && edit.do === "flip-lead" && edit.name && (edit.to === "card" || edit.to === "ending")) {
    const target = followed(
      edit.to === "card" ? { card: Number(edit.name) } : { ending: edit.name },
      before,
      after,
    );
    return target && { ...edit, at, name: `${target[edit.to]}` };
  }
  return at && { ...edit, at };
}

/** A key as it is written in the file. */
export function writtenAt(
  { at, key }: { at: FlipPlace; key: WriteValue["key"] | "icon" },
  deck: FlipPreview,
) {
  const part = partAt(at, deck) as Record<string, string | LinePreview | null> | undefined;
  const value = part?.[key === "if" ? "condition" : key];
  return part && (typeof value === "string" ? value : (value?.written ?? ""));
}

function replaced(edit: Edit, deck: FlipPreview): unknown {
  if (!("at" in edit)) return deck;
  const { at } = edit;
  const part = partAt(at, deck) as Record<string, unknown> | undefined;
  switch (edit.do) {
    case "flip-write":
      return writtenAt(edit, deck);
    case "flip-set":
      return part?.[edit.key];
    case "flip-picture":
      return part?.image;
    case "flip-add":
      return edit.use && writtenAt({ at, key: edit.use.key }, deck);
    case "flip-lead":
      return [writtenAt({ at, key: "first" }, deck), writtenAt({ at, key: "do" }, deck)];
    case "flip-remove":
      return part;
    default:
      return null;
  }
}

export const flipTargets: Targets<FlipPreview> = { moved, replaced };
