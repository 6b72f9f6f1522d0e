import { useState } from "preact/hooks";
import type { ComicDialog } from "../studio/comic/ComicDialog";
import { useAttempt } from "../ui/hooks";
import { withWords } from "../withWords";
import { t } from "../words";
import { draftsBackend } from "./backend";
import { FileChoice } from "./FileChoice";

interface Props {
  progress: string;
  onCut: Parameters<typeof ComicDialog>[0]["onCut"];
}

/** The dialog and its words are fetched when there is a comic. */
export function ComicChoice({ progress, onCut }: Props) {
  const [open, setOpen] = useState<{ file: File; Dialog: typeof ComicDialog } | null>(null);
  const attempt = useAttempt();
  const take = ([file]: File[]) =>
    attempt(async () => {
      const loaded = await withWords(import("../studio/comic/ComicDialog"), "editor");
      if (file) setOpen({ file, Dialog: loaded.ComicDialog });
    });
  return (
    <>
      <FileChoice
        label={t("drafts.make.comic.choose")}
        about={t("drafts.make.comic.how")}
        accept="image/*,application/pdf,.pdf"
        progress={progress}
        onFiles={take}
      />
      {open && (
        <open.Dialog
          file={open.file}
          pdfPages={draftsBackend.pdfPages}
          onCut={onCut}
          onClose={() => setOpen(null)}
        />
      )}
    </>
  );
}
