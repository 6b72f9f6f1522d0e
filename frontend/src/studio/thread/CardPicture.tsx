import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { LoopPreview, PicturePreview } from "../../generated/api";
import { Loops } from "../../thread/marks";
import { t } from "../../words";
import { pictureUrl } from "../store";

const CARD_SHAPE = 7 / 12;

/** A picture on its card, as players see it. Loops and `children` lie on the picture, whatever its shape. */
export function CardPicture(props: {
  card: PicturePreview;
  clues: LoopPreview[];
  children?: ComponentChildren;
}) {
  const [shape, setShape] = useState(CARD_SHAPE);
  const url = pictureUrl(props.card.image);
  const width = `${Math.min(1, shape / CARD_SHAPE) * 100}%`;
  return (
    <span class="picture">
      {url ? (
        <span class="print" style={{ width, aspectRatio: String(shape) }}>
          <img
            src={url}
            alt={props.card.describe}
            loading="lazy"
            draggable={false}
            onLoad={({ currentTarget: image }) =>
              setShape(image.naturalWidth / image.naturalHeight || CARD_SHAPE)
            }
          />
          <Loops clues={props.clues} />
          {props.children}
        </span>
      ) : (
        <span class="missing">{t("editor.card.missing")}</span>
      )}
    </span>
  );
}
