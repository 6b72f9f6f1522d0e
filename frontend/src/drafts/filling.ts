// Fills a new thread draft by the editor's own uploads and edits, in as few chapters as will hold its cards.
import type { ThreadPreview } from "../generated/api";
import type { Edit } from "../studio/backend";
import { decodePhoto } from "../studio/pictures/pixels";
import { MAX_PICTURES } from "../studio/thread/limits";
import { t } from "../words";
import { draftsBackend } from "./backend";

export const MOST_CARDS = 500;
const SHAPES_SAMPLED = 5;

const stem = (file: File) => file.name.replace(/\.[^.]*$/, "");

/** 2 before 10. */
export const inNameOrder = (files: File[]) =>
  [...files].sort((a, b) => stem(a).localeCompare(stem(b), undefined, { numeric: true }));

/** Of near-equal sizes. */
function inChapters<T>(cards: T[]): T[][] {
  const count = Math.ceil(cards.length / MAX_PICTURES);
  const start = (index: number) => Math.ceil((index * cards.length) / count);
  return Array.from({ length: count }, (_, index) => cards.slice(start(index), start(index + 1)));
}

async function editorOf(draft: string) {
  let state = await draftsBackend.state(draft);
  async function edit(edit: Edit) {
    state = (await draftsBackend.edit(draft, state.revision, edit)).state;
  }
  const chapters = () => (state.deck as ThreadPreview).chapters;
  async function add<T>(cards: T[], adding: (chapter: number, some: T[]) => Edit) {
    for (const [index, some] of inChapters(cards).entries()) {
      if (!chapters()[index])
        await edit({ do: "add-chapter", title: t("drafts.make.chapter", { number: index + 1 }) });
      // A try that was cut short may have filled it.
      if (!chapters()[index]?.cards.length) await edit(adding(index, some));
    }
  }
  return { edit, add };
}

export async function addSentences(draft: string, texts: string[]): Promise<void> {
  await (await editorOf(draft)).add(texts, (chapter, texts) => ({ do: "add-words", chapter, texts }));
}

/** Gives the reason for each picture that was left out. */
export async function addPictures(
  draft: string,
  files: File[],
  onProgress: (number: number) => void,
  shape?: ThreadPreview["shape"],
) {
  const { edit, add } = await editorOf(draft);
  await edit({ do: "set-shape", shape: shape ?? (await shapeFor(files)) });
  const [images, refusals]: [string[], string[]] = [[], []];
  for (const [done, file] of files.entries()) {
    onProgress(done + 1);
    await draftsBackend.upload(draft, file).then(
      (image) => images.push(image),
      (failure) => refusals.push(failure.message),
    );
  }
  await add(images, (chapter, images) => ({ do: "add-pictures", chapter, images }));
  return refusals;
}

/** The one that suits most of a few pictures, of those that this browser can read. */
async function shapeFor(files: File[]): Promise<ThreadPreview["shape"]> {
  const ratios: number[] = [];
  const step = Math.ceil(files.length / SHAPES_SAMPLED);
  for (const file of files.filter((_, index) => index % step === 0)) {
    const picture = await decodePhoto(file, { resizeWidth: 100 }).catch(() => null);
    if (picture) ratios.push(picture.width / picture.height);
    picture?.close();
  }
  const middle = ratios.sort((a, b) => a - b)[ratios.length >> 1] ?? 0;
  return middle > 1.3 ? "landscape" : middle > 0.77 ? "square" : "portrait";
}
