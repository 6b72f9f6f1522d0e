import type { ComponentChildren } from "preact";
import { routes } from "../routes";
import { t } from "../words";
import { useFallbackFocus } from "./hooks";

interface Props {
  title: string;
  above?: ComponentChildren;
  children: ComponentChildren;
}

/** A whole page that is one slip of paper. */
export function Message({ title, above, children }: Props) {
  return (
    <main class="centred">
      {above}
      <div class="slip paper stack">
        <h1 ref={useFallbackFocus<HTMLHeadingElement>()} tabIndex={-1} dir="auto">
          {title}
        </h1>
        {children}
      </div>
      <a href={routes.shelf}>{t.common.toShelf}</a>
    </main>
  );
}
