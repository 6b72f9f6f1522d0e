import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ListedDraft } from "../generated/api";
import { kindOf } from "../kinds";
import { go, routes } from "../routes";
import { newKey } from "../transport/transport";
import { Cover } from "../ui/Cover";
import { Dialog } from "../ui/Dialog";
import { submitting, useAttempt } from "../ui/hooks";
import { Icon, Tool } from "../ui/Icon";
import { notify } from "../ui/notices";
import { language, t } from "../words";
import { draftsBackend, LONGEST_TITLE } from "./backend";

interface Props {
  draft: ListedDraft;
  onChanged: () => void;
}

export function DraftItem({ draft, onChanged }: Props) {
  const { name, title, status, cover } = draft;
  const [open, setOpen] = useState<"share" | "more" | VNode | null>(null);
  const close = () => setOpen(null);
  const attempt = useAttempt();
  async function play() {
    const deck = await draftsBackend.shelve(name);
    const { start } = kindOf(deck);
    if ("now" in start) await start.now(deck);
    else setOpen(<start.Setup deck={deck} onClose={close} />);
  }
  async function playWithClass() {
    const [deck, Setup] = await Promise.all([draftsBackend.shelve(name), draftsBackend.classSetup?.()]);
    if (Setup) setOpen(<Setup deck={deck} onClose={close} />);
  }
  const date = new Date(draft.changed * 1000).toLocaleDateString(language, { dateStyle: "medium" });
  return (
    <li class="draft" aria-label={title}>
      <Cover
        key={cover}
        title=""
        cover={cover ? draftsBackend.coverUrl(draft) : undefined}
        onClick={() => go(routes.draft(name))}
      />
      <div class="about">
        <h3 lang={draft.language || undefined} dir="auto">
          {title}
        </h3>
        <p class="muted small">
          {status === "plays" ? date : t(`drafts.status.${status}`)}
          {draft.shelf_name && ` · ${t("drafts.status.shelved")}`}
        </p>
      </div>
      <Tool icon="more" label={t("drafts.more", { title })} onClick={() => setOpen("more")} />
      <div class="row">
        <a class="button" href={routes.draft(name)} aria-label={t("drafts.edit-title", { title })}>
          {t("drafts.edit")}
        </a>
        {status === "plays" && (
          <>
            <button
              type="button"
              class="button"
              aria-label={t("drafts.share.title", { title })}
              onClick={() => setOpen("share")}
            >
              {t("drafts.share.button")}
            </button>
            <button
              type="button"
              class="button primary"
              aria-label={t("page.shelf.play-title", { title })}
              onClick={() => attempt(play)}
            >
              {t("page.shelf.play")}
            </button>
          </>
        )}
      </div>
      {status === "plays" && draftsBackend.classSetup && (
        <button type="button" class="link small" onClick={() => attempt(playWithClass)}>
          {t("page.shelf.class")}
        </button>
      )}
      {open === "share" && <draftsBackend.Share draft={name} title={title} onClose={close} />}
      {open === "more" && <MoreDialog draft={draft} onChanged={onChanged} onClose={close} />}
      {typeof open === "object" && open}
    </li>
  );
}

function MoreDialog({ draft, onChanged, onClose }: Props & { onClose: () => void }) {
  const { name, title } = draft;
  const [key] = useState(newKey);
  const attempt = useAttempt();
  async function change(work: () => Promise<unknown>, done: string) {
    if (await attempt(work)) {
      onClose();
      notify(done);
    }
    onChanged();
  }
  const rename = submitting((fields) => {
    const typed = String(fields.get("title")).trim();
    change(() => draftsBackend.rename(name, typed), t("drafts.renamed", { before: title, title: typed }));
  });
  const copyTitle = t("drafts.copy-title", { title });
  const copy = () =>
    change(() => draftsBackend.copy({ draft: name }, copyTitle, key), t("drafts.copied", { title }));
  const withdraw = () => change(async () => draftsBackend.withdraw?.(name), t("drafts.withdrawn", { title }));
  const remove = () => change(() => draftsBackend.remove(name), t("drafts.deleted.done", { title }));
  return (
    <Dialog title={title} language={draft.language || undefined} onClose={onClose} class="draft-dialog">
      <div class="stack">
        {draft.status !== "broken" && (
          <form class="renaming" onSubmit={rename}>
            <label class="field">
              {t("drafts.make.title")}
              <input
                name="title"
                defaultValue={title}
                maxLength={LONGEST_TITLE}
                required
                autocomplete="off"
                dir="auto"
              />
            </label>
            <button type="submit" class="button">
              {t("drafts.rename")}
            </button>
          </form>
        )}
        <button type="button" class="button" onClick={copy}>
          <Icon name="plus" /> {t("drafts.copy")}
        </button>
        {draft.shelf_name && (
          <button type="button" class="button" onClick={withdraw}>
            <Icon name="people" /> {t("drafts.withdraw")}
          </button>
        )}
        <button type="button" class="button" onClick={remove}>
          <Icon name="bin" /> {t("drafts.delete")}
        </button>
      </div>
    </Dialog>
  );
}
