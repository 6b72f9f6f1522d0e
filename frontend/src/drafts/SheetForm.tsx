import { zipSync } from "fflate";
import { useState } from "preact/hooks";
import type { SheetOutcome } from "../generated/api";
import { draftPath } from "../studio/address";
import { call } from "../transport/http";
import { newKey } from "../transport/transport";
import { loadFor, say, t } from "../words";
import { FileChoice } from "./FileChoice";
import { SLOW } from "./requests";

// The server's limit. It refuses more before the upload ends, which browsers report as a network error.
const MOST_MB = 100;
const BESIDE_SHEET = /\.(svg|png|jpe?g|webp|ttf|otf|ttc|po)$/i;

/** A sheet and its pictures may be chosen in several goes, since they are often in different folders. */
export function SheetForm({ onMade }: { onMade: (draft: string) => void }) {
  const [once] = useState(newKey);
  const [chosen, setChosen] = useState<{ sheet?: File; beside: File[]; encoding: string }>({
    beside: [],
    encoding: "",
  });
  const [outcome, setOutcome] = useState<SheetOutcome | Error | null>(null);
  const [working, setWorking] = useState(false);

  async function read(now: typeof chosen) {
    const { sheet, beside, encoding } = now;
    if (working) return;
    setChosen(now);
    setWorking(true);
    try {
      if (!sheet) throw new Error(t("drafts.sheet.none"));
      const path = draftPath("sheet", { name: sheet.name, once, encoding });
      const told = await call<SheetOutcome>(path, { body: await zipped([...beside, sheet]), ...SLOW });
      await loadFor([told.notes, told.problems]);
      if (told.draft && !told.notes.length) onMade(told.draft);
      setOutcome(told);
    } catch (error) {
      setOutcome(error as Error);
    }
    setWorking(false);
  }

  function add(files: File[]) {
    const beside = [...chosen.beside, ...files.filter(({ name }) => BESIDE_SHEET.test(name))];
    const sheet = files.find((file) => !beside.includes(file));
    read(sheet ? { sheet, beside, encoding: "" } : { ...chosen, beside });
  }

  const { draft, notes = [], problems = [], readings = [] } = outcome instanceof Error ? {} : (outcome ?? {});
  return (
    <div class="stack">
      {!draft && (
        <FileChoice
          label={t("drafts.make.sheet.choose")}
          about={chosen.sheet?.name ?? t("drafts.make.sheet.how")}
          multiple
          progress={working ? t("drafts.make.working") : ""}
          onFiles={add}
        />
      )}
      <div class="stack tight" role="alert">
        {outcome instanceof Error && <p class="refusal">{outcome.message}</p>}
        {problems.length > 0 && <p class="refusal">{t("drafts.sheet.problems")}</p>}
        {notes.length > 0 && <p>{t("drafts.sheet.notes")}</p>}
        {[...problems, ...notes].map((message, index) => (
          <p key={index} class="small">
            {say(message)}
          </p>
        ))}
        {readings.length > 0 && <p>{t("drafts.sheet.encoding")}</p>}
        {readings.map(({ encoding, words }) => (
          <button
            key={encoding}
            type="button"
            class="choice"
            dir="auto"
            onClick={() => read({ ...chosen, encoding })}
          >
            {words}
          </button>
        ))}
      </div>
      {draft && (
        <div class="row end">
          <button type="button" class="button primary" onClick={() => onMade(draft)}>
            {t("drafts.sheet.open")}
          </button>
        </div>
      )}
    </div>
  );
}

async function zipped(files: File[]): Promise<Blob> {
  const bytes = files.reduce((sum, { size, name }) => sum + size + 8 * name.length + 100, 0);
  if (bytes > MOST_MB * 1e6) throw new Error(t("drafts.sheet.too-large", { most: MOST_MB }));
  const contents = async (file: File) => {
    // A browser will not read a file that has been saved again since it was chosen.
    const data = await file
      .arrayBuffer()
      .catch(() => Promise.reject(new Error(t("drafts.sheet.changed", { file: file.name }))));
    return [file.name, new Uint8Array(data)];
  };
  const archive = zipSync(Object.fromEntries(await Promise.all(files.map(contents))), { level: 0 });
  return new Blob([archive as Uint8Array<ArrayBuffer>]);
}
