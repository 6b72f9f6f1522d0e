import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { backend } from "../backend";
import { KeepingSeats } from "../browsers/KeepingSeats";
import { Dialog } from "../ui/Dialog";
import { HomeTool } from "../ui/HomeLink";
import { useChange } from "../ui/hooks";
import { Tool } from "../ui/Icon";
import { LanguageChoice } from "../ui/LanguageChoice";
import { StoryTitle } from "../ui/Prose";
import { t } from "../words";
import { langAttributes } from "../words/direction";
import { Chat, useDraftGuard } from "./Chat";
import { isCalled } from "./calls";
import { isShared, useTable } from "./context";
import { GoneOn } from "./GoneOn";
import { Invite, SeatLink } from "./Invite";
import { Claims, People } from "./People";
import { useTableNews } from "./useTableNews";

interface Props {
  subtitle?: ComponentChildren;
  /** The game's own tools, and its own part of the menu. */
  children?: ComponentChildren;
  menu: ComponentChildren;
  /** For a game of several: its list of people. Without it, the menu offers to let friends watch. */
  players?: ComponentChildren;
  banners?: ComponentChildren;
}

/** The header of every game: the link to the shelf, the tools and the banners. */
export function Bar({ subtitle, children, menu, players, banners }: Props) {
  const { view, online, act, slots } = useTable();
  const [open, setOpen] = useState<"people" | "menu" | null>(null);
  const [chatting, setChatting] = useState(false);
  const [read, setRead] = useState(view.version);
  const close = () => setOpen(null);
  const invites = backend.networked && !view.class_id;
  const unread = chatting
    ? 0
    : view.chat.filter((line) => line.version > read && line.by !== view.you).length;

  useTableNews(chatting);
  useDraftGuard();
  useChange(view.version, () => chatting && setRead(view.version));

  return (
    <header class="edge">
      <div class="bar">
        {slots?.Home ? <slots.Home /> : <HomeTool />}
        <h1>
          <span {...langAttributes(view.language)}>
            <StoryTitle of={view} />
          </span>
          {subtitle && <small dir="auto">{subtitle}</small>}
        </h1>
        {children}
        {isShared(view) && view.house_rules?.chat !== false && (
          <Tool
            icon="chat"
            label={t("page.chat.title")}
            badge={unread}
            onClick={() => {
              setRead(view.version);
              setChatting(!chatting);
            }}
          />
        )}
        {isShared(view) && players && (
          <Tool icon="people" label={t("page.people.title")} onClick={() => setOpen("people")} />
        )}
        <Tool icon="more" label={t("page.common.menu")} onClick={() => setOpen("menu")} />
      </div>
      {!online && (
        <p class="banner" role="alert">
          {t("page.common.reconnecting")}
        </p>
      )}
      {isCalled(view) && (
        <div class="banner row centre" role="alert">
          <span>{t("page.call.question")}</span>
          <button type="button" class="button primary">
            {t("page.call.answer")}
          </button>
        </div>
      )}
      <GoneOn id={view.next_table} class="banner" />
      <Claims />
      {banners}
      {slots?.Banner && <slots.Banner />}
      {chatting && view.house_rules?.chat !== false && <Chat onClose={() => setChatting(false)} />}
      {open === "people" && (
        <Dialog title={t("page.people.title")} onClose={close}>
          <div class="stack">
            {players ?? <People />}
            {invites && <Invite />}
          </div>
        </Dialog>
      )}
      {open === "menu" && (
        <Dialog title={t("page.common.menu")} onClose={close}>
          <div class="stack">
            <LanguageChoice stories={[view.languages]} />
            {menu}
            {invites && !players && view.host === view.you && (
              <button
                type="button"
                class="button"
                onClick={async () =>
                  (isShared(view) || (await act({ do: "lock", yes: false }))) && setOpen("people")
                }
              >
                {t("page.invite.let-watch")}
              </button>
            )}
            {invites && view.seat !== null && (
              <>
                <SeatLink />
                <KeepingSeats />
              </>
            )}
            {backend.NextStory && <backend.NextStory />}
            {slots?.Menu && <slots.Menu />}
          </div>
        </Dialog>
      )}
    </header>
  );
}
