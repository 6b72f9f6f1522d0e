import { useState } from "preact/hooks";
import type { FlipPlace } from "../../generated/api";
import { Dialog } from "../../ui/Dialog";
import { submitting } from "../../ui/hooks";
import { t } from "../../words";
import { edit, isLocked } from "../store";
import { useEditing } from "./editing";

interface Props {
  title: string;
  label?: string;
  about?: string;
  value?: string;
  /** Says whether it worked. If not, the dialog stays, with what was typed. */
  onSave: (name: string) => Promise<boolean>;
  onClose: () => void;
}

export function NameDialog({ title, label = t("editor.form.name"), about, value, onSave, onClose }: Props) {
  const [saving, setSaving] = useState(false);
  const save = submitting(async (fields) => {
    if (saving) return;
    setSaving(true);
    if (await onSave(String(fields.get("name")).trim())) onClose();
    else setSaving(false);
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <label class="field">
          {label}
          <input
            name="name"
            dir="auto"
            defaultValue={value}
            required
            pattern=".*\S.*"
            maxLength={100}
            autocomplete="off"
            autofocus
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
        {about && <p class="muted small">{about}</p>}
        <p class="row end">
          <button type="submit" class="button primary">
            {t("editor.form.save")}
          </button>
        </p>
      </form>
    </Dialog>
  );
}

/** A button that asks for a name. */
export function NameButton(props: Omit<Props, "onClose"> & { class?: string }) {
  const [open, setOpen] = useState(false);
  if (isLocked()) return null;
  return (
    <>
      <button type="button" class={props.class ?? "button"} onClick={() => setOpen(true)}>
        {props.title}
      </button>
      {open && <NameDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

export function RenameButton({ at }: { at: FlipPlace }) {
  const { onShow } = useEditing();
  const name = at.scale ?? at.ending ?? at.icon ?? at.fact;
  async function rename(next: string) {
    if (!(await edit({ do: "flip-rename", at, name: next }))) return false;
    if (at.ending) onShow(`ending:${next.replace(/\s+/g, " ")}`);
    else if (name == null) onShow(Number(next.normalize("NFKC")));
    return true;
  }
  return (
    <NameButton
      class="link"
      title={t(name == null ? "editor.form.renumber" : "editor.form.rename")}
      label={t(name == null ? "editor.form.number" : "editor.form.key")}
      about={t(name == null ? "editor.form.renumber-about" : "editor.form.rename-about")}
      value={name ?? `${at.card}`}
      onSave={rename}
    />
  );
}
