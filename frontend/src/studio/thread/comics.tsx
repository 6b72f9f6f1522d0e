// A comic's way into a chapter.
import { useState } from "preact/hooks";
import type { ThreadPreview } from "../../generated/api";
import { Icon } from "../../ui/Icon";
import { notify } from "../../ui/notices";
import { t } from "../../words";
import { studioBackend } from "../backend";
import { COMICS, ComicDialog, isComic } from "../comic";
import { edit, studio } from "../store";
import { MAX_PICTURES } from "./limits";

/** `add` takes any files, and has one that looks like a comic cut up first. */
export function useComic(chapter: number, addWhole: (files: File[]) => Promise<void>) {
  const [file, open] = useState<File | null>(null);
  async function add(files: File[]) {
    const [first] = files;
    if (first && files.length === 1 && (await isComic(first).catch(() => false))) open(first);
    else await addWhole(files);
  }
  function keepWhole() {
    open(null);
    if (file) addWhole([file]);
  }
  const dialog = file && (
    <ComicDialog
      file={file}
      pdfPages={studioBackend.pdfPages}
      onCut={(pictures, shape) => addPanels(chapter, pictures, shape)}
      onWhole={keepWhole}
      onClose={() => open(null)}
    />
  );
  return { add, open, dialog };
}

export function ComicAdder({ onFile }: { onFile: (file: File) => void }) {
  return (
    <li class="adder">
      <label>
        <Icon name="panels" />
        <b>{t("editor.comic.open")}</b>
        <input
          class="visually-hidden"
          type="file"
          accept={COMICS}
          onChange={({ currentTarget: input }) => {
            if (input.files?.[0]) onFile(input.files[0]);
            input.value = "";
          }}
        />
      </label>
    </li>
  );
}

const present = () => studio.state?.deck as ThreadPreview;

/** What one chapter cannot hold goes to new ones of near-equal sizes. A deck's first cards set its shape. */
async function addPanels(chapter: number, pictures: File[], shape: ThreadPreview["shape"]): Promise<boolean> {
  const { base } = studio;
  const { chapters, format } = present();
  const images: string[] = [];
  for (const picture of pictures) images.push(await studioBackend.upload(picture));

  const held = chapters[chapter]?.cards.length ?? 0;
  const parts = Math.ceil((held + images.length) / MAX_PICTURES);
  const first = images.splice(0, Math.max(0, Math.ceil((held + images.length) / parts) - held));
  if (first.length && !(await edit({ do: "add-pictures", chapter, images: first }, base))) return false;
  for (let left = parts - 1; left; left--) {
    const next = present().chapters.length;
    const some = images.splice(0, Math.ceil(images.length / left));
    if (!(await edit({ do: "add-chapter", title: t("editor.chapter.name", { number: next + 1 }) })))
      return false;
    if (!(await edit({ do: "add-pictures", chapter: next, images: some }))) return false;
  }
  const wasEmpty = chapters.every(({ cards }) => !cards.length);
  if (wasEmpty && format > 1 && shape !== present().shape) await edit({ do: "set-shape", shape });
  notify(t("editor.chapter.added", { count: pictures.length }));
  return true;
}
