import type { ComponentChildren } from "preact";
import type { Failure } from "../transport/http";
import { focusFallback } from "../ui/focus";
import { LanguageChoice } from "../ui/LanguageChoice";
import { LoadingPage } from "../ui/Loading";
import { MessagePage } from "../ui/MessagePage";
import { t } from "../words";

interface Props {
  title: ComponentChildren;
  above?: ComponentChildren;
  /** Those of the story. */
  languages?: readonly string[];
  children?: ComponentChildren;
}

/** A page of a few lines, with no way to the shelf. */
export const Panel = ({ title, above, languages, children }: Props) => (
  <main class="centred class-panel">
    {above}
    <div class="message-panel paper stack">
      <h1 {...focusFallback} dir="auto">
        {title}
      </h1>
      {children}
    </div>
    <LanguageChoice stories={[languages]} />
  </main>
);

/** In place of a board or a projector that has no view to show. */
export function Unready({ status }: { status?: { online: boolean; lost: Failure | null } }) {
  if (status?.lost) return <MessagePage title={t("classroom.gone.title")}>{status.lost.message}</MessagePage>;
  if (status?.online !== false) return <LoadingPage />;
  return <MessagePage title={t("page.common.offline")}>{t("line.failed.unreachable")}</MessagePage>;
}

export const Reconnecting = ({ online }: { online: boolean }) =>
  online ? null : (
    <p class="banner" role="alert">
      {t("page.common.reconnecting")}
    </p>
  );
