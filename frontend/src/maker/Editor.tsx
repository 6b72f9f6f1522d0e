import { useLayoutEffect, useState } from "preact/hooks";
import { routes } from "../routes";
import { setStudioBackend } from "../studio/backend";
import { Studio } from "../studio/Studio";
import { forgetDeck, settled, studio } from "../studio/store";
import { LoadingPage } from "../ui/Loading";
import { MessagePage } from "../ui/MessagePage";
import { notifyError } from "../ui/notices";
import { t } from "../words";
import { browserBackend } from "./studioBackend";

/** The one whose state the studio holds, while it can be opened. */
let opened: string | null = null;

/** The studio's own screens. Another draft does not reload the page, which may hold what storage has refused. */
export function Editor({ name }: { name: string }) {
  const [stage, setStage] = useState<"waiting" | "ready" | Error>("waiting");

  function gone(failure: Error) {
    opened = null;
    setStage(failure);
  }

  useLayoutEffect(() => {
    let wanted = true;
    settled().then(() => {
      if (!wanted) return;
      if (opened && opened !== name && studio.unsaved.size) {
        notifyError(t("drafts.unsaved"));
        return location.replace(routes.draft(opened));
      }
      if (opened !== name) forgetDeck();
      opened = name;
      setStudioBackend(browserBackend(name, gone));
      setStage("ready");
    });
    return () => {
      wanted = false;
    };
  }, []);

  if (stage instanceof Error) return <MessagePage title={t("drafts.unopened")}>{stage.message}</MessagePage>;
  return stage === "ready" ? <Studio /> : <LoadingPage />;
}
