import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { persist } from "../browsers/persistence";
import type { View } from "../generated/api";
import { kindOf } from "../kinds";
import { Cover, coverOf } from "../ui/Cover";
import { t } from "../words";

const SHOWN_AT_FIRST = 4;

/** Its children are the games, the latest first. Those that are not shown are not drawn, so they load nothing. */
export function SavedList({
  children: games,
  below,
}: {
  children: ComponentChildren[];
  below: ComponentChildren;
}) {
  const [showAll, setShowAll] = useState(false);
  if (!games.length) return null;
  return (
    <section class="saved">
      <h2 class="eyebrow">{t("page.saved.title")}</h2>
      <ul>{showAll ? games : games.slice(0, SHOWN_AT_FIRST)}</ul>
      {!showAll && games.length > SHOWN_AT_FIRST && (
        <button type="button" class="link" onClick={() => setShowAll(true)}>
          {t("page.saved.more", { count: games.length - SHOWN_AT_FIRST })}
        </button>
      )}
      {below}
    </section>
  );
}

interface Props {
  href: string;
  title: string;
  view: View | null;
  /** In place of how far the game has come. */
  note?: string;
}

export function SavedLink({ href, title, view, note }: Props) {
  return (
    <a href={href} onClick={persist}>
      <Cover title="" cover={view ? coverOf(view.deck, view) : undefined} />
      <span class="about">
        <b lang={view?.language} dir="auto">
          {title}
        </b>
        <small>{note ?? (view && progress(view))}</small>
      </span>
      {view && <span class="resume">{t("page.saved.go-on")}</span>}
    </a>
  );
}

const progress = (view: View) =>
  view.waiting ? t("page.door.waiting-title") : kindOf(view).progress(view).join(" · ");
