import { useState } from "preact/hooks";
import type { AboutPreview } from "../../generated/api";
import { Icon } from "../../ui/Icon";
import { notifyError } from "../../ui/notices";
import { t } from "../../words";
import { studioBackend } from "../backend";
import { edit, pictureUrl, studio, unlocked } from "../store";

/** No cover, one of the story's pictures, or a picture of its own. */
export function CoverPick({ about: { cover, images } }: { about: AboutPreview }) {
  const [picked, setPicked] = useState<string | null>(null); // until it is saved
  const [busy, setBusy] = useState(false);
  // The arrow keys choose as they go, so a cover of its own stays on offer after it is left.
  const [own, setOwn] = useState<{ path: string; url?: string } | null>(null);
  if (cover && !images.includes(cover) && own?.path !== cover)
    setOwn({ path: cover, url: pictureUrl(cover) });

  async function pick(image: string) {
    setPicked(image);
    await edit({ do: "set-cover", image: image || null });
    if (!studio.sending) setPicked(null);
  }

  async function upload(file: File) {
    const { base } = studio;
    setBusy(true);
    try {
      const image = await studioBackend.upload(file);
      await unlocked();
      await edit({ do: "set-cover", image, uploaded: true }, base);
    } catch (failure) {
      notifyError(failure);
    }
    setBusy(false);
  }

  const choice = (image: string, label: string, url = pictureUrl(image)) => (
    <label key={image}>
      <input
        class="visually-hidden"
        type="radio"
        name="cover"
        aria-label={label}
        checked={(picked ?? cover) === image}
        onChange={() => pick(image)}
      />
      {url ? <img src={url} alt="" loading="lazy" /> : label}
    </label>
  );
  return (
    <fieldset class="stack tight">
      <legend>{t("editor.settings.cover")}</legend>
      <div class="covers">
        <label class="upload">
          {busy ? <span class="spinner" /> : <Icon name="plus" />}
          {t("editor.settings.cover-upload")}
          <input
            class="visually-hidden"
            type="file"
            accept="image/*,.heic,.heif"
            onChange={({ currentTarget: input }) => {
              if (input.files?.[0]) upload(input.files[0]);
              input.value = "";
            }}
          />
        </label>
        {choice("", t("editor.settings.no-cover"))}
        {own && choice(own.path, t("editor.settings.own-cover"), pictureUrl(own.path) ?? own.url)}
        {images.map((image, index) => choice(image, t("editor.settings.picture", { number: index + 1 })))}
      </div>
    </fieldset>
  );
}
