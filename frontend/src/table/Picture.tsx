import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useTable } from "./context";

const CARD_SHAPE = 7 / 12;

/** The address of a card's picture, once it has come. A failed one is asked for again at the next news. */
export function usePicture(card: string | null): string | undefined {
  const { pictures, token, view, online } = useTable();
  const [, redraw] = useState({});
  const url = card === null ? undefined : pictures.atHand(card);
  useEffect(() => {
    if (card === null || url) return;
    pictures.load(card, token).then(
      () => redraw({}),
      () => {},
    );
  }, [card, token, !url && view, online]);
  return url;
}

interface Props {
  card: string;
  describe: string;
  /** Laid over the picture itself, which may not fill the card. */
  children?: ComponentChildren;
}

export function Picture({ card, describe, children }: Props) {
  const url = usePicture(card);
  const { language } = useTable().view;
  const [shape, setShape] = useState(CARD_SHAPE);
  const measure = ({ naturalWidth, naturalHeight }: HTMLImageElement) =>
    setShape(naturalWidth / naturalHeight || CARD_SHAPE);
  return (
    <span class="picture">
      <span
        class="print"
        style={{ width: `${Math.min(1, shape / CARD_SHAPE) * 100}%`, aspectRatio: String(shape) }}
      >
        {url ? (
          <img
            src={url}
            alt={describe}
            lang={language || undefined}
            draggable={false}
            onLoad={(event) => measure(event.currentTarget)}
          />
        ) : (
          <span class="unseen">{describe}</span>
        )}
        {children}
      </span>
    </span>
  );
}
