import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { submitting, useLoaded } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { notifyError } from "../ui/notices";
import { saveFile } from "../ui/save";
import { t } from "../words";
import { DeckFile } from "./deck/file";
import { tidy } from "./deck/names";
import { readProse } from "./deck/prose";
import { liveDraft, stateOf } from "./editing";
import { writePack, writePage } from "./page/write";
import { smallCover } from "./photos";
import { worded } from "./refusals";
import { pageTemplate } from "./site";
import type { Draft } from "./store/database";
import { handedOver } from "./store/drafts";
import { sourceOf } from "./store/versions";

async function save(draft: Draft, plays: boolean): Promise<void> {
  const source = sourceOf(draft);
  const { cover = "", title } = new DeckFile(source.text).deck;
  const [picture, name] = [source.files.get(tidy(cover)), readProse(title).text];
  if (plays) {
    const small = picture && (await smallCover(cover, picture));
    saveFile(await writePage(source, await pageTemplate(), small), `${name}.html`);
  } else {
    saveFile(writePack(source), `${name}.taledeck`);
  }
  handedOver.add(draft);
}

/** Saves a draft as one file, which is also how it is kept, and taken to another device. */
export function SaveDialog({
  draft: name,
  title,
  onClose,
}: {
  draft: string;
  title: string;
  onClose: () => void;
}) {
  const [stage, setStage] = useState<"asking" | "working" | "saved">("asking");
  const [found, failure] = useLoaded(() =>
    worded(liveDraft(name).then((draft) => ({ draft, ...stateOf(draft) }))),
  );
  const plays = !!found?.shelf_name;
  // Not by `useAttempt`, whose sign says that something is being sent.
  const submit = submitting(async () => {
    if (!found || stage === "working") return;
    setStage("working");
    try {
      await worded(save(found.draft, plays));
      setStage("saved");
    } catch (error) {
      notifyError(error);
      setStage("asking");
    }
  });
  return (
    <Dialog title={t("drafts.share.title", { title: readProse(title).text })} onClose={onClose}>
      {failure && <p class="refusal">{failure.message}</p>}
      {found && (
        <form class="stack" onSubmit={submit}>
          <p>{t(plays ? "page.publish.forms.html.about" : "editor.maker.save.unfinished")}</p>
          <p>{t("editor.maker.save.again")}</p>
          {plays && (
            <p class="muted small">
              {t("editor.maker.save.more")} {t("editor.maker.save.spoilers")}
            </p>
          )}
          {found.findings?.verdict === "fault" && <p class="refusal">{t("editor.maker.save.errors")}</p>}
          <div class="row end">
            <p class="muted small grow" role="status">
              {stage === "saved" && t("editor.maker.save.saved")}
            </p>
            <button type="submit" class="button primary" aria-disabled={stage === "working"}>
              {stage === "working" ? <span class="spinner" /> : <Icon name="down" />}{" "}
              {t(plays ? "page.publish.forms.html.save" : "editor.maker.save.file")}
            </button>
          </div>
        </form>
      )}
    </Dialog>
  );
}
