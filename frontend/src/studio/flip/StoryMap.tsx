import { useState } from "preact/hooks";
import type { FlipPreview, MapPosition, StudioState } from "../../generated/api";
import { call } from "../../transport/http";
import { useLoaded } from "../../ui/hooks";
import { Scroller } from "../../ui/Scroller";
import { language, t } from "../../words";
import { draftPath, draftUrl } from "../address";
import { nameOf } from "./cards";

interface Props {
  state: StudioState;
  deck: FlipPreview;
  onShow: (card: number) => void;
}

/** The map is a picture, with a button laid over each card on it. */
export function StoryMap({ state: { revision }, deck, onShow }: Props) {
  const [positions] = useLoaded(() => call<MapPosition[]>(draftPath("map/positions")), [revision]);
  const [size, setSize] = useState<[number, number] | null>(null);
  const names = new Map(deck.cards.map((card) => [card.number, nameOf(card)]));
  return (
    <Scroller class="map-frame">
      <div class="map" style={size ? { "--across": size[0], "--down": size[1] } : {}}>
        <img
          src={draftUrl("map", { language, revision })}
          alt={t("editor.flip.map")}
          onLoad={({ currentTarget: image }) => setSize([image.naturalWidth, image.naturalHeight])}
        />
        {size &&
          positions?.map(({ card, x, y }) => (
            <button
              key={card}
              type="button"
              title={`${card} ${names.get(card)}`}
              style={{ "--x": x, "--y": y }}
              onClick={() => onShow(card)}
            />
          ))}
      </div>
    </Scroller>
  );
}
