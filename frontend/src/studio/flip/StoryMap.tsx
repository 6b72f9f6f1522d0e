import { useState } from "preact/hooks";
import { call } from "../../api/http";
import { useLoaded } from "../../ui/hooks";
import { t } from "../../words";
import type { FlipDeck, State } from "../types";
import { nameOf } from "./Cards";

interface Props {
  state: State;
  deck: FlipDeck;
  onShow: (card: number) => void;
}

/** The map is a picture, with a button laid over each card on it. */
export function StoryMap({ state: { revision }, deck, onShow }: Props) {
  const [stops] = useLoaded(() => call<{ card: number; x: number; y: number }[]>("map/stops"), [revision]);
  const [size, setSize] = useState<[number, number] | null>(null);
  const names = new Map(deck.cards.map((card) => [card.number, nameOf(card)]));
  return (
    <div class="map-frame">
      <div class="map" style={size ? { "--across": size[0], "--down": size[1] } : {}}>
        <img
          src={`api/map?revision=${revision}`}
          alt={t("editor.flip.map")}
          onLoad={({ currentTarget: image }) => setSize([image.naturalWidth, image.naturalHeight])}
        />
        {size &&
          stops?.map(({ card, x, y }) => (
            <button
              key={card}
              type="button"
              title={`${card} ${names.get(card)}`}
              style={{ "--x": x, "--y": y }}
              onClick={() => onShow(card)}
            />
          ))}
      </div>
    </div>
  );
}
