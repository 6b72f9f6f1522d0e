import { useId, useState } from "preact/hooks";
import type { LoopPreview } from "../../generated/api";
import { Dialog } from "../../ui/Dialog";
import { useLoaded } from "../../ui/hooks";
import { notifyError } from "../../ui/notices";
import { t } from "../../words";
import { edit } from "../store";
import { Board, Frame, placed, Turning } from "./Board";
import { type Box, grown, length } from "./boxes";
import { type Picture, turned, wholeOf } from "./canvas";
import { cropped, openPicture, spotOn, withinMargins } from "./cropping";
import { largestIn } from "./framing";

interface Props {
  path: string;
  /** The card's width over its height. */
  shape: number;
  loops: LoopPreview[];
  /** With the new picture's path, if one was saved. */
  onClose: (image?: string) => void;
}

export function CropDialog(props: Props) {
  const [loaded, failure] = useLoaded(async () => {
    const picture = await openPicture(props.path);
    return { picture, photo: withinMargins(picture) ?? wholeOf(picture) };
  });
  // Ctrl-Z here is not meant for the deck.
  const press = (event: KeyboardEvent) => (event.ctrlKey || event.metaKey) && event.stopPropagation();
  return (
    <Dialog
      kind="stage"
      class="framing"
      title={t("editor.crop.title")}
      onClose={() => props.onClose()}
      onKeyDown={press}
    >
      {loaded ? (
        <Cropping {...props} {...loaded} />
      ) : (
        <p class="awaited" role="status">
          {failure ? t("editor.card.missing") : <span class="spinner" />}
        </p>
      )}
    </Dialog>
  );
}

/** Shrunk towards the picture's centre until no corner is off the slanting photo. */
function inside(box: Box, photo: Box, angle: number): Box {
  const corners = [box[0], box[2]].flatMap((x) => [box[1], box[3]].map((y) => turned(x, y, -angle)));
  const reach = Math.max(1, ...corners.flatMap(([x, y]) => [Math.abs(x) / photo[2], Math.abs(y) / photo[3]]));
  return box.map((edge) => edge / reach) as Box;
}

/** `photo` is the part of the picture that is no margin. */
function Cropping({ path, shape, loops, onClose, picture, photo }: Props & { picture: Picture; photo: Box }) {
  const widest = (turns: number, isFree: boolean) => {
    const all: Box = turns % 2 ? [photo[1], photo[0], photo[3], photo[2]] : photo;
    return isFree ? all : largestIn(all, shape);
  };
  const [{ turns, isFree }, setWay] = useState({ turns: 0, isFree: false });
  const [slant, setSlant] = useState(0);
  const [wanted, setWanted] = useState(widest(0, false));
  const [busy, setBusy] = useState(false);
  const help = useId();
  const angle = 90 * turns + slant;
  const bounds = wholeOf(picture, angle);
  const box = inside(wanted, photo, angle);
  const rings = loops.map(({ at, size }) => {
    const [x, y] = spotOn(picture, angle, at);
    const isKept = box[0] <= x && x <= box[2] && box[1] <= y && y <= box[3];
    return { isKept, ring: grown([x, y, x, y], (size * length(wholeOf(picture), 0)) / 2) };
  });
  const lost = rings.filter(({ isKept }) => !isKept).length;

  function begin(way: { turns: number; isFree: boolean }) {
    setWay(way);
    setWanted(widest(way.turns, way.isFree));
  }

  async function save() {
    if (busy) return;
    const whole = wholeOf(picture);
    if (angle % 360 === 0 && box.every((edge, side) => Math.abs(edge - (whole[side] ?? 0)) < 1e-3))
      return onClose();
    setBusy(true);
    const made = await cropped(path, picture, angle, box).catch(notifyError);
    if (made && (await edit({ do: "crop", pictures: [made] }))) onClose(made.image);
    setBusy(false);
  }

  return (
    <div class="framing-body">
      <div class="framing-stage" inert={busy}>
        <Board picture={picture} angle={angle}>
          <div class="underlay">
            {rings.map(({ ring }, index) => (
              <span key={index} class="ringed" style={placed(ring, bounds)} />
            ))}
            <span class="shade" style={placed(box, bounds)} />
          </div>
          <Frame
            box={box}
            bounds={widest(turns, true)}
            within={bounds}
            ratio={isFree ? undefined : shape}
            label={t("editor.crop.frame")}
            help={help}
            chosen
            onChange={setWanted}
          />
        </Board>
      </div>
      <div class="framing-tools">
        <div class="stack tight" inert={busy}>
          <p class="muted small" id={help}>
            {t("editor.crop.how")} <span class="for-keys">{t("editor.picture.keys")}</span>
          </p>
          <Turning slant={slant} onSlant={setSlant} onTurn={(by) => begin({ turns: turns + by, isFree })} />
          <label class="check">
            <input type="checkbox" checked={!isFree} onChange={() => begin({ turns, isFree: !isFree })} />
            {t("editor.crop.keep-shape")}
          </label>
          <p class="refusal small lost-loops" role="status">
            {lost > 0 && t("editor.crop.lost", { count: lost })}
          </p>
        </div>
        <div class="row end">
          <button type="button" class="button" onClick={() => onClose()} disabled={busy}>
            {t("editor.crop.cancel")}
          </button>
          <button type="button" class="button primary" aria-disabled={busy} onClick={save}>
            {busy && <span class="spinner" />} {t("editor.crop.done")}
          </button>
        </div>
      </div>
    </div>
  );
}
