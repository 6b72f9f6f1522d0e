// Adding a story to the shelf, and taking it off. Few players do either, so this is not in the first script.

import type { VNode } from "preact";
import type { ShelvedDeck } from "../generated/api";
import { deckPath, type Failure, send } from "../transport/http";
import { confirm } from "../ui/confirm";
import { Dialog } from "../ui/Dialog";
import { notify } from "../ui/notices";
import { whilePending } from "../ui/pending";
import { t } from "../words";

type Twin = "keep" | "replace";

// The server's limit. It refuses more before the upload ends, which browsers report as a network error.
const MOST_MB = 100;

/** By its name, or by how a pack or a page starts. It saves sending a film to the server to be refused. */
const mayBeStory = async (file: File) =>
  /\.(taledeck|zip|html?)$/i.test(file.name) ||
  /^PK|^\s*<(!doctype html|!--|html)/i.test(await file.slice(0, 200).text());

/** `show` draws a question, or takes it away. */
export async function addPacks(
  files: File[],
  show: (dialog: VNode | null) => void,
  onAdded: () => void,
): Promise<void> {
  for (const file of files) {
    if (!(await mayBeStory(file))) throw new Error(t("shelf.adding.not-a-pack", { file: file.name }));
    if (file.size > MOST_MB * 1e6)
      throw new Error(t("shelf.adding.too-large", { file: file.name, most: MOST_MB }));
    const add = (twin: string) =>
      send(`decks?${new URLSearchParams({ name: file.name, twin })}`, { body: file });
    try {
      await add("refuse");
    } catch (failure) {
      const { code, reason } = failure as Failure;
      if (code !== "twin") throw failure;
      const twin = await new Promise<Twin | null>((answer) =>
        show(<TwinDialog title={String(reason?.values.title)} answer={answer} />),
      );
      show(null);
      if (!twin) continue;
      await add(twin);
    }
    notify(t("shelf.adding.added", { file: file.name }));
    onAdded();
  }
}

export async function removePack({ name, title }: ShelvedDeck, onRemoved: () => void): Promise<void> {
  if (await confirm("shelf.removing", { title }))
    await whilePending(send(deckPath(name), { method: "DELETE" })).then(onRemoved);
}

function TwinDialog({ title, answer }: { title: string; answer: (twin: Twin | null) => void }) {
  return (
    <Dialog title={t("shelf.replacing.title", { title })} onClose={() => answer(null)} class="question" brief>
      <p>{t("shelf.replacing.detail")}</p>
      <div class="row end">
        <button type="button" class="button" onClick={() => answer("keep")}>
          {t("shelf.replacing.keep")}
        </button>
        <button type="button" class="button primary" onClick={() => answer("replace")} autofocus>
          {t("shelf.replacing.replace")}
        </button>
      </div>
    </Dialog>
  );
}
