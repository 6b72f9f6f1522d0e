import type { ComponentChildren } from "preact";
import { routes } from "../routes";
import { t } from "../words";
import { home } from "./focus";

interface Props {
  title: string;
  /** That of the title, where it is the deck's. */
  language?: string;
  above?: ComponentChildren;
  children: ComponentChildren;
}

/** A whole page that is one slip of paper. */
export function Message({ title, language, above, children }: Props) {
  return (
    <main class="centred">
      {above}
      <div class="slip paper stack">
        <h1 {...home} lang={language} dir="auto">
          {title}
        </h1>
        {children}
      </div>
      <a href={routes.shelf}>{t("page.common.to-shelf")}</a>
    </main>
  );
}
