// Where each card, face, ending, scale, fact and icon is used. Python has said what each effect names.
import type { FlipPlace, FlipPreview, LinePreview, ParagraphPreview } from "../../generated/api";
import type { Up } from "./cards";

export type Sort = "effect" | "condition";

const known = new WeakMap<FlipPreview, Map<string, FlipPlace[]>>();

function allUses(deck: FlipPreview): Map<string, FlipPlace[]> {
  const uses = new Map<string, FlipPlace[]>();
  function note(name: string, at: FlipPlace) {
    const places = uses.get(name) ?? [];
    if (places.at(-1) !== at) places.push(at);
    uses.set(name, places);
  }
  function read(at: FlipPlace, sort: Sort, ...lines: (LinePreview | null)[]) {
    for (const part of lines.flatMap((line) => line?.ways.flat() ?? []))
      for (const name of deck.phrases[`${sort} ${part}`]?.names ?? []) note(name.join(" "), at);
  }
  const readText = (at: FlipPlace, paragraphs: ParagraphPreview[]) =>
    read(at, "condition", ...paragraphs.map(({ condition }) => condition));

  for (const { number: card, icon, scales, faces } of deck.cards) {
    if (icon) note(`icon ${icon}`, { card });
    for (const { key, at_min, at_max } of scales ?? []) read({ card, scale: key }, "effect", at_min, at_max);
    for (const [up, face] of Object.entries(faces)) {
      const at = { card, face: up as Up };
      read(at, "effect", face.on_read);
      readText(at, face.paragraphs);
      for (const [index, option] of face.options.entries()) {
        const here = { ...at, option: index };
        read(here, "effect", option.first, option.do);
        read(here, "condition", option.condition);
        if (option.leaves_up !== up) note(`face ${card} ${option.leaves_up}`, here);
      }
    }
  }
  for (const { name, paragraphs } of deck.endings) readText({ ending: name }, paragraphs);
  return uses;
}

function usesOfName(deck: FlipPreview, name: string): FlipPlace[] {
  if (!known.has(deck)) known.set(deck, allUses(deck));
  return known.get(deck)?.get(name) ?? [];
}

export function usesOf(deck: FlipPreview, at: FlipPlace): FlipPlace[] {
  if (at.face) return usesOfName(deck, `face ${at.card} ${at.face}`);
  const kind = (["scale", "card", "ending", "fact", "icon"] as const).find((key) => at[key] != null);
  return kind ? usesOfName(deck, `${kind} ${at[kind]}`) : [];
}

/** The uses that a removal would leave without their subject. A scale lives on in any other COUNTER. */
export function usesLost(deck: FlipPreview, at: FlipPlace): FlipPlace[] {
  if (at.option != null || at.paragraph != null) return [];
  if (at.face || at.card == null) return usesOf(deck, at);
  const holders = (key: string) =>
    deck.cards.filter(({ scales }) => scales?.some((scale) => scale.key === key));
  const scales = (deck.cards.find(({ number }) => number === at.card)?.scales ?? [])
    .filter(({ key }) => (at.scale ?? key) === key && holders(key).length === 1)
    .flatMap(({ key }) => usesOf(deck, { scale: key }));
  const own = at.scale ? [] : usesOf(deck, at).filter(({ card }) => card !== at.card);
  return [...new Set([...own, ...scales])];
}

/** The options and the scales' ends that can bring a card: by its number, or by its icon. */
export function waysTo(deck: FlipPreview, card: number, icon: string): FlipPlace[] {
  const drawing = usesOf(deck, { icon }).filter((at) => at.face || at.scale);
  return [...new Set([...usesOf(deck, { card }), ...drawing])];
}
