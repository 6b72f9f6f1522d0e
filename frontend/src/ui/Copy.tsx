import { useRef } from "preact/hooks";
import { pictureAt } from "../transport/http";
import { t } from "../words";
import { useLoaded } from "./hooks";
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
    notify(done || document.execCommand("copy") ? t("page.common.copied") : t("page.common.copy-yourself"));
  }
  return (
    <div class="row joined">
      <input ref={field} readOnly value={text} aria-label={label} onFocus={() => field.current?.select()} />
      <button type="button" class="button" onClick={copy}>
        {t("page.common.copy")}
      </button>
    </div>
  );
}

/** The text goes in a request's body, which no proxy logs, for it may be a private link. */
export function QrCode({ text }: { text: string }) {
  const [url] = useLoaded(() => pictureAt("qr", { body: { text } }), [text]);
  return url ? <img class="qr" src={url} alt={t("page.invite.qr")} /> : <span class="qr" />;
}
