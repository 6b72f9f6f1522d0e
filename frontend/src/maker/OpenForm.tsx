import { useState } from "preact/hooks";
import { FileChoice } from "../drafts/FileChoice";
import { message, Refusal } from "../runtime/game";
import { t } from "../words";
import { opened } from "./deck/beginnings";
import { quoted } from "./deck/names";
import { readSource } from "./page/read";
import { checkPixels } from "./photos";
import { addDraft } from "./store/drafts";

/** Makes a draft of a story that was saved as a page or a pack. */
export function OpenForm({ onMade }: { onMade: (draft: string) => void }) {
  const [working, setWorking] = useState(false);
  const [failure, setFailure] = useState("");

  async function open(file: File) {
    setWorking(true);
    setFailure("");
    try {
      const source = await readSource(file);
      await checkPixels(source.files);
      onMade(await addDraft(opened(source)));
    } catch (error) {
      const why = error instanceof Refusal ? error.reason : message("deck.page.damaged");
      setFailure(t("editor.maker.open.refused", { name: quoted(file.name), why }));
    }
    setWorking(false);
  }

  return (
    <div class="stack">
      <FileChoice
        label={t("editor.maker.open.choose")}
        about={t("editor.maker.open.how")}
        progress={working ? t("drafts.make.working") : ""}
        onFiles={([file]) => file && open(file)}
      />
      {failure && (
        <p class="refusal" role="alert">
          {failure}
        </p>
      )}
    </div>
  );
}
