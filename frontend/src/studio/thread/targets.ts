// What each edit of a thread deck is aimed at, and what it would replace there.
import type { ThreadPreview } from "../../generated/api";
import type { Edit } from "../backend";
import type { Targets } from "../following";
import { indexIn } from "../matching";
import { followed, type PartAt, partsAt, textAt } from "./places";

const trackOf = (edit: Edit) =>
  edit.do === "set-track" ? edit.was : edit.do === "show" || edit.do === "remove-track" ? edit.track : null;

const findTrack = (edit: Edit, deck: ThreadPreview) =>
  partsAt(edit as PartAt, deck).chapter?.tracks.find(({ name }) => name === trackOf(edit));

/** A move is to lie just after the part that it was dropped behind, or the nearest before that is left. */
function landing(to: number, part: object | undefined, before: object[], after: object[]): number {
  const others = (list: object[]) => list.filter((_, index) => index !== indexIn(list, part));
  const places = others(before).map((other) => indexIn(others(after), other));
  return (places.slice(0, to).findLast((place) => place >= 0) ?? -1) + 1;
}

function moved(begun: Edit, before: ThreadPreview, after: ThreadPreview): Edit | null {
  const edit = followed(begun as Edit & PartAt, before, after) as Edit | null;
  const { chapter, card } = partsAt(begun as PartAt, before);
  if (edit?.do === "move-chapter")
    return { ...edit, to: landing(edit.to, chapter, before.chapters, after.chapters) };
  if (edit?.do === "move-card") {
    const target = before.chapters[edit.to_chapter];
    const to_chapter = indexIn(after.chapters, target);
    const cards = after.chapters[to_chapter]?.cards;
    return target && cards ? { ...edit, to_chapter, to: landing(edit.to, card, target.cards, cards) } : null;
  }
  if (!edit || !trackOf(begun)) return edit;
  const tracks = partsAt(edit as PartAt, after).chapter?.tracks ?? [];
  const name = tracks[indexIn(tracks, findTrack(begun, before))]?.name;
  if (name === undefined) return null;
  return edit.do === "set-track" ? { ...edit, was: name } : ({ ...edit, track: name } as Edit);
}

function replaced(edit: Edit, deck: ThreadPreview): unknown {
  const { chapter, card, loop, underline } = partsAt(edit as PartAt, deck);
  // A card with other words or another picture may well be another card, put in its place.
  const face = card && [card.image, card.text];
  const track = findTrack(edit, deck);
  switch (edit.do) {
    case "write":
      return [face, loop?.at, underline?.words, textAt(edit, deck)];
    case "place-loop":
      return [face, loop?.at, loop?.size];
    case "remove-loop":
    case "remove-underline":
      return [face, loop ?? underline];
    case "show":
      return [face, track?.states, card?.shows[indexIn(chapter?.tracks ?? [], track)]];
    case "set-track":
    case "remove-track":
      return track;
    case "remove-card":
      return card;
    case "remove-chapter":
      return chapter;
    case "set-solutions":
      return chapter?.solutions;
    case "set-shape":
      return deck.shape;
    case "set-debrief":
      return deck.debrief;
    case "set-other-names":
      return deck.other_names;
    default:
      return face;
  }
}

export const threadTargets: Targets<ThreadPreview> = { moved, replaced };
