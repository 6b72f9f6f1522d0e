import { useRef } from "preact/hooks";
import { t } from "../words";
import { notify } from "./notices";

export function Copy({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  async function copy() {
    field.current?.select();
    // Over plain HTTP there is no clipboard API, but the older command still works.
    const done = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    notify(done || document.execCommand("copy") ? t.common.copied : t.common.copyYourself);
  }
  return (
    <div class="row joined">
      <input ref={field} readOnly value={text} aria-label={label} onFocus={() => field.current?.select()} />
      <button type="button" class="button" onClick={copy}>
        {t.common.copy}
      </button>
    </div>
  );
}

export function QrCode({ text }: { text: string }) {
  return <img class="qr" src={`api/qr?text=${encodeURIComponent(text)}`} alt={t.invite.qr} />;
}
