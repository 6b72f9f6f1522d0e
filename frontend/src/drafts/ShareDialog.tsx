import { useState } from "preact/hooks";
import type { ShareFacts } from "../generated/api";
import { PrintDialog } from "../printing/PrintDialog";
import { PublishDialog, saveReply } from "../publishing/PublishDialog";
import { draftPath } from "../studio/address";
import { call } from "../transport/http";
import { useLoaded } from "../ui/hooks";
import { t } from "../words";
import "./share.css";

interface Props {
  draft: string;
  title: string;
  onClose: () => void;
}

/** Every way to pass a draft on. */
export function ShareDialog({ draft, title: written, onClose }: Props) {
  const path = (route: string) => draftPath(route, { draft });
  const [facts] = useLoaded(() => call<ShareFacts>(path("share")));
  const [printing, setPrinting] = useState(false);
  const title = facts?.title ?? written;
  const words = (form: "pdf" | "pack") => ({
    name: t(`drafts.share.${form}.name`),
    about: t(`drafts.share.${form}.about`),
    button: t(`drafts.share.${form}.button`),
  });
  return (
    <>
      <PublishDialog
        path={path("publish")}
        title={title}
        heading={t("drafts.share.title", { title })}
        languages={facts?.languages.length ? facts.languages : undefined}
        others={{
          pdf: { ...words("pdf"), open: () => setPrinting(true) },
          pack: { ...words("pack"), save: () => saveReply(path("pack"), `${title}.taledeck`) },
        }}
        warning={facts?.unwritten ? t("drafts.share.unwritten", { count: facts.unwritten }) : undefined}
        forAuthor
        onClose={onClose}
      />
      {printing && (
        <PrintDialog
          path={path("print")}
          title={title}
          game={facts?.game}
          deckLanguage={facts?.language ?? ""}
          onClose={() => setPrinting(false)}
        />
      )}
    </>
  );
}
