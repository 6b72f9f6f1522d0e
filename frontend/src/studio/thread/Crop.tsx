// Changes to the pictures themselves: one card's crop, and all the cards' shape.
import { useState } from "preact/hooks";
import type { PicturePreview, ThreadPreview } from "../../generated/api";
import { SHAPES } from "../../thread/wordFit";
import { Icon } from "../../ui/Icon";
import { notifyError } from "../../ui/notices";
import { t } from "../../words";
import { CropDialog } from "../pictures/CropDialog";
import { unpadded } from "../pictures/cropping";
import { edit, isLocked, pictureUrl } from "../store";
import { saveNow } from "../unsaved";

/** A card's ID is its picture's path, so `onCropped` is given the new one. */
export function Crop({
  deck,
  card,
  onCropped,
}: {
  deck: ThreadPreview;
  card: PicturePreview;
  onCropped: (image: string) => void;
}) {
  const [path, setPath] = useState("");
  if (isLocked() || !pictureUrl(card.image)) return null;
  function open() {
    saveNow();
    setPath(card.image);
  }
  function close(image?: string) {
    setPath("");
    if (image) onCropped(image);
  }
  return (
    <div class="row centre">
      <button type="button" class="link" onClick={open}>
        <Icon name="crop" /> {t("editor.crop.title")}
      </button>
      {path && <CropDialog path={path} shape={SHAPES[deck.shape]} loops={card.clues} onClose={close} />}
    </div>
  );
}

let asked = 0;

/** In the same edit, photos lose the margins that fitted them to the old shape. */
export async function setShape(deck: ThreadPreview, shape: ThreadPreview["shape"]): Promise<void> {
  const turn = ++asked;
  const pictures = await unpadded(deck, shape).catch(notifyError);
  if (pictures && turn === asked)
    await edit(pictures.length ? { do: "crop", pictures, shape } : { do: "set-shape", shape });
}
