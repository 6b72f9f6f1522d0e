import { useState } from "preact/hooks";
import type { ListedDraft, ThreadPreview } from "../generated/api";
import { go, routes } from "../routes";
import { useListMarks } from "../studio/thread/useListMarks";
import { newKey } from "../transport/transport";
import { Dialog } from "../ui/Dialog";
import { submitting, useAttempt } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { notifyError } from "../ui/notices";
import { t } from "../words";
import { draftsBackend, LONGEST_TITLE, type Original } from "./backend";
import { ComicChoice } from "./ComicChoice";
import { FileChoice } from "./FileChoice";
import { addPictures, addSentences, inNameOrder, MOST_CARDS } from "./filling";

const WAYS = ["photos", "sentences", "comic", "file", "flip", "copy"] as const;
type Way = (typeof WAYS)[number];

interface Props {
  drafts: ListedDraft[];
  /** The stories that can be copied. */
  decks: { name: string; title: string }[];
  onClose: () => void;
}

/** They outlast their dialog, so that a stray tap loses nothing. */
const typed = { title: "", sentences: "" };

function edit(draft: string): void {
  Object.assign(typed, { title: "", sentences: "" });
  go(routes.draft(draft));
}

export function MakeDialog({ onClose, ...stories }: Props) {
  const [way, setWay] = useState<Way | null>(null);
  const { games, fromFile } = draftsBackend;
  const words = (way: Way, part: "name" | "about") =>
    way === "file" ? fromFile[part]() : t(`drafts.make.${way}.${part}`);
  const lacking = [
    !games.includes("flip") && "flip",
    !stories.drafts.length && !stories.decks.length && "copy",
  ];
  return (
    <>
      <Dialog title={t("drafts.make.button")} onClose={onClose} class="make-dialog">
        <div class="ways">
          {WAYS.filter((each) => !lacking.includes(each)).map((each) => (
            <button key={each} type="button" class="choice" onClick={() => setWay(each)}>
              <span>
                <b>{words(each, "name")}</b>
                <small>{words(each, "about")}</small>
              </span>
              <Icon name="right" />
            </button>
          ))}
        </div>
      </Dialog>
      {way && (
        <Dialog title={words(way, "name")} onClose={() => setWay(null)} class="make-dialog">
          {way === "file" ? (
            <fromFile.Form onMade={edit} />
          ) : way === "copy" ? (
            <CopyForm {...stories} />
          ) : (
            <BlankForm way={way} />
          )}
        </Dialog>
      )}
    </>
  );
}

/** Makes an empty draft, and fills it by the editor's own edits. */
function BlankForm({ way }: { way: Exclude<Way, "file" | "copy"> }) {
  const [key] = useState(newKey);
  const [progress, setProgress] = useState("");
  const [failure, setFailure] = useState("");
  const [sentences, setSentences] = useState(typed.sentences);
  const [texts, marksChoice] = useListMarks(sentences);

  async function make(fill?: (draft: string) => Promise<unknown>) {
    if (progress) return false;
    setProgress(t("drafts.make.working"));
    setFailure("");
    try {
      const title = typed.title.trim() || t("drafts.make.untitled");
      const draft = await draftsBackend.blank(way === "flip" ? "flip" : "thread", title, key);
      await fill?.(draft);
      edit(draft);
      return true;
    } catch (error) {
      setFailure((error as Error).message);
      if (way === "comic") notifyError(error); // its dialog covers the form
      setProgress("");
      return false;
    }
  }

  const fits = ({ length }: unknown[]) =>
    length <= MOST_CARDS || setFailure(t("drafts.make.too-many", { most: MOST_CARDS }));
  const withPictures = (files: File[], shape?: ThreadPreview["shape"]) =>
    fits(files) &&
    make(async (draft) => {
      const told = (number: number) => setProgress(t("drafts.make.fitting", { number, all: files.length }));
      const refusals = await addPictures(draft, files, told, shape);
      if (refusals.length === files.length) throw new Error(refusals.join("\n"));
      if (refusals.length) notifyError(refusals.join(" "));
    });
  const submit = submitting((_, form) => {
    const twice = texts.find((text, index) => texts.indexOf(text) < index);
    if (way === "flip") make();
    else if (way !== "sentences") form.querySelector<HTMLElement>("[type=file]")?.click();
    else if (twice) setFailure(t("drafts.make.sentences.twice", { text: twice }));
    else if (fits(texts)) make((draft) => addSentences(draft, texts));
  });

  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        {t("drafts.make.title")}
        <input
          defaultValue={typed.title}
          placeholder={t("drafts.make.untitled")}
          maxLength={LONGEST_TITLE}
          autocomplete="off"
          dir="auto"
          autofocus
          onInput={({ currentTarget }) => Object.assign(typed, { title: currentTarget.value })}
        />
      </label>
      {way === "photos" && (
        <FileChoice
          label={t("drafts.make.photos.choose")}
          about={t("drafts.make.photos.how")}
          accept="image/*,.heic,.heif"
          multiple
          progress={progress}
          onFiles={(files) => withPictures(inNameOrder(files))}
        />
      )}
      {way === "comic" && (
        <ComicChoice progress={progress} onCut={async (...cut) => !!(await withPictures(...cut))} />
      )}
      {way === "sentences" && (
        <label class="field">
          {t("drafts.make.sentences.how")}
          <textarea
            rows={8}
            required
            dir="auto"
            defaultValue={typed.sentences}
            onInput={({ currentTarget: { value } }) => {
              typed.sentences = value;
              setSentences(value);
            }}
          />
        </label>
      )}
      {way === "sentences" && marksChoice}
      {failure && (
        <p class="refusal" role="alert">
          {failure}
        </p>
      )}
      {(way === "sentences" || way === "flip") && (
        <div class="row end">
          <button type="submit" class="button primary" aria-disabled={!!progress}>
            {progress && <span class="spinner" />} {t("drafts.make.go")}
          </button>
        </div>
      )}
    </form>
  );
}

function CopyForm({ drafts, decks }: Omit<Props, "onClose">) {
  const [key] = useState(newKey);
  const attempt = useAttempt();
  const originals: [Original, string][] = [
    ...drafts.map(({ name, title }): [Original, string] => [{ draft: name }, title]),
    ...decks.map(({ name, title }): [Original, string] => [{ shelved: name }, title]),
  ];
  const copy = (original: Original, title: string) =>
    attempt(() => draftsBackend.copy(original, t("drafts.copy-title", { title }), key).then(edit));
  return (
    <div class="stack tight">
      {originals.map(([original, title]) => (
        <button
          key={JSON.stringify(original)}
          type="button"
          class="choice"
          onClick={() => copy(original, title)}
        >
          <span dir="auto">
            <b>{title}</b>
          </span>
          <Icon name="right" />
        </button>
      ))}
    </div>
  );
}
