// The studio as a server's pages fetch it.
import { useLayoutEffect, useState } from "preact/hooks";
import { HowToGetIn } from "../drafts/HowToGetIn";
import { routes } from "../routes";
import { ownerKeys, useStored } from "../storage";
import type { Failure } from "../transport/http";
import { LoadingPage } from "../ui/Loading";
import { MessagePage } from "../ui/MessagePage";
import { notifyError } from "../ui/notices";
import { t } from "../words";
import { draftName, setDraft } from "./address";
import { setStudioBackend } from "./backend";
import { Studio } from "./Studio";
import { onRefusal, serverBackend } from "./serverBackend";
import { settled, studio } from "./store";

setStudioBackend(serverBackend);

export function ServedStudio({ name }: { name: string }) {
  const { secret } = useStored(ownerKeys);
  // What the screens keep is of one draft, so another begins with a fresh page.
  const isOther = !!studio.state && name !== draftName();
  if (!isOther) setDraft(name);
  useLayoutEffect(() => {
    if (isOther) settled().then(changeDraft);
  }, []);
  return isOther ? <LoadingPage /> : <Followed key={secret} />;
}

function changeDraft(): void {
  if (!studio.unsaved.size || refused) {
    location.reload();
  } else {
    notifyError(t("drafts.unsaved"));
    location.replace(draftName() ? routes.draft(draftName()) : routes.studio);
  }
}

/** Unsaved text cannot be dealt with in a draft that does not open, so it is left to the browser's warning. */
let refused = false;

function Followed() {
  const [refusal, setRefusal] = useState<Failure | null>(null);
  useLayoutEffect(() => onRefusal(setRefusal), []);
  refused = !!refusal;
  if (!refusal) return <Studio />;
  if (refusal.code === "no-secret")
    return (
      <MessagePage title={t("drafts.locked.title")}>
        <HowToGetIn />
      </MessagePage>
    );
  return <MessagePage title={t("drafts.unopened")}>{refusal.message}</MessagePage>;
}
