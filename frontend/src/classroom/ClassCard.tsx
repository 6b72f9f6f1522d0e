import type { Card, Clue } from "../generated/api";
import { Loops } from "../thread/marks";
import { pictureAt } from "../transport/http";
import { useLoaded } from "../ui/hooks";
import { Styled } from "../ui/Prose";
import { langAttributes } from "../words/direction";
import { classPath } from "./places";
import { useClass } from "./useClass";

const pictures = new Map<string, Promise<string>>();

/** A picture that the class's view names. One that failed is asked for again at the next version. */
export function useClassPicture(card: string | null): string | null {
  const { view, token } = useClass();
  const path = card && classPath(view.id, `/pictures/${encodeURIComponent(card)}`);
  async function load() {
    if (!path) return null;
    const coming = pictures.get(path) ?? pictureAt(path, { token });
    pictures.set(path, coming);
    coming.catch(() => pictures.delete(path));
    return { path, url: await coming };
  }
  const [loaded] = useLoaded(load, [path, view.version]);
  return loaded?.path === path ? loaded.url : null;
}

/** A thread card, away from any table. */
export function ClassCard({ card, clues = [] }: { card: Card; clues?: Clue[] }) {
  const { language } = useClass().view;
  const url = useClassPicture(card.pictured ? card.id : null);
  return (
    <div class="class-card" {...langAttributes(language)}>
      {card.pictured && (
        <span class="class-picture" dir="ltr">
          {url && <img src={url} alt={card.describe} draggable={false} />}
          {url && <Loops clues={clues} />}
        </span>
      )}
      {card.text && (
        <p class="paper">
          <Styled from={card} name="text" />
        </p>
      )}
    </div>
  );
}
