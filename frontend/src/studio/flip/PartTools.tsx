import { useState } from "preact/hooks";
import type { FlipPlace } from "../../generated/api";
import { Dialog } from "../../ui/Dialog";
import { Tool } from "../../ui/Icon";
import { notify } from "../../ui/notices";
import { t } from "../../words";
import { edit, isLocked } from "../store";
import { placeName, shownAt } from "./cards";
import { useEditing } from "./editing";
import { usesLost } from "./uses";

const LISTED_IN_FULL = 2;

/** Places, each of which opens its form. */
export function Places({ places, onLeave }: { places: FlipPlace[]; onLeave?: () => void }) {
  const { deck, onShow } = useEditing();
  function go(at: FlipPlace) {
    onLeave?.();
    onShow(shownAt(at));
  }
  return (
    <ul class="places">
      {places.map((at, index) => (
        <li key={index}>
          <button type="button" class="link" onClick={() => go(at)}>
            {placeName(deck, at)}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Where a part is used. A long list is folded away. */
export function Uses({ places, none }: { places: FlipPlace[]; none: string }) {
  const [open, setOpen] = useState(false);
  if (!places.length) return <p class="muted small">{none}</p>;
  const heading = t("editor.form.uses", { count: places.length });
  return places.length > LISTED_IN_FULL ? (
    <details class="small" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="muted">{heading}</summary>
      {open && <Places places={places} />}
    </details>
  ) : (
    <div class="row uses small">
      <p class="muted">{heading}</p>
      <Places places={places} />
    </div>
  );
}

/** Removes at once what nothing uses, since that can be undone. Otherwise it first says where. */
export function RemoveButton({ at, label }: { at: FlipPlace; label: string }) {
  const { deck } = useEditing();
  const [asking, setAsking] = useState(false);
  if (isLocked()) return null;
  const close = () => setAsking(false);
  async function remove() {
    close();
    if (await edit({ do: "flip-remove", at })) notify(t("editor.form.removed"));
  }
  const uses = asking ? usesLost(deck, at) : [];
  return (
    <>
      <Tool
        icon="bin"
        label={label}
        onClick={() => (usesLost(deck, at).length ? setAsking(true) : remove())}
      />
      {asking && (
        <Dialog title={t("editor.form.uses", { count: uses.length })} onClose={close}>
          <div class="stack">
            <Places places={uses} onLeave={close} />
            <p>{t(at.face ? "editor.form.face-in-use" : "editor.form.in-use")}</p>
            <div class="row end">
              <button type="button" class="button" onClick={close} autofocus>
                {t("editor.form.keep")}
              </button>
              <button type="button" class="button primary" onClick={remove}>
                {label}
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** For an option or a paragraph, one of `count`. */
export function OrderButtons({ at, index, count }: { at: FlipPlace; index: number; count: number }) {
  if (isLocked() || count < 2) return null;
  const move = (to: number) => () => edit({ do: "flip-move", at, to });
  return (
    <span class="upright">
      <Tool icon="left" label={t("editor.form.up")} idle={index === 0} onClick={move(index - 1)} />
      <Tool icon="right" label={t("editor.form.down")} idle={index === count - 1} onClick={move(index + 1)} />
    </span>
  );
}
