// A part's picture: dropped anywhere on the part's form, or chosen with a button.
import { useRef, useState } from "preact/hooks";
import type { FlipPlace } from "../../generated/api";
import { Icon, Tool } from "../../ui/Icon";
import { notifyError } from "../../ui/notices";
import { t } from "../../words";
import { studioBackend } from "../backend";
import { edit, isLocked, pictureUrl, studio } from "../store";

export type PictureSlot = ReturnType<typeof usePictureSlot>;

/** `zone` goes on the element that takes a drop. A part that can have no picture passes it outwards. */
export function usePictureSlot(at: FlipPlace, image: string, allowed = true) {
  const [hovered, setHovered] = useState(false);
  const [busy, setBusy] = useState(false);
  async function use(file: File | undefined) {
    if (!file) return;
    const { base } = studio;
    setBusy(true);
    await studioBackend
      .upload(file)
      .then((image) => edit({ do: "flip-picture", at, image }, base), notifyError);
    setBusy(false);
  }
  function takes(event: DragEvent): boolean {
    if (!allowed || isLocked() || !event.dataTransfer?.types.includes("Files")) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }
  const zone = {
    "data-hovered": hovered ? "" : undefined,
    onDragOver: (event: DragEvent) => setHovered(takes(event)),
    onDragLeave: () => setHovered(false),
    onDrop(event: DragEvent) {
      setHovered(false);
      if (takes(event)) use(event.dataTransfer?.files[0]);
    },
  };
  return { at, image, allowed, busy, use, zone };
}

export function PictureField({
  slot: { at, image, allowed, busy, use },
  label,
}: {
  slot: PictureSlot;
  label: string;
}) {
  const chooser = useRef<HTMLInputElement>(null);
  if (!allowed || (isLocked() && !image)) return null;
  return (
    <span class="picture-field">
      <button
        type="button"
        class="link"
        title={t("editor.form.drop")}
        disabled={isLocked()}
        aria-busy={busy}
        onClick={() => chooser.current?.click()}
      >
        {busy ? (
          <span class="spinner" />
        ) : image ? (
          <img src={pictureUrl(image)} alt="" />
        ) : (
          <Icon name="plus" />
        )}
        {label}
      </button>
      <input
        ref={chooser}
        type="file"
        accept="image/*"
        hidden
        onChange={({ currentTarget: input }) => {
          use(input.files?.[0]);
          input.value = "";
        }}
      />
      {image && !isLocked() && (
        <Tool
          icon="close"
          label={t("editor.form.remove.picture")}
          onClick={() => edit({ do: "flip-picture", at, image: null })}
        />
      )}
    </span>
  );
}
