import { useEffect, useState } from "preact/hooks";
import type { FarAwayProps } from "../backend";
import type { TunnelState } from "../generated/api";
import { call, type Failure } from "../transport/http";
import { Copy } from "../ui/Copy";
import { t } from "../words";

const PATH = "studio/tunnel";
const POLL_MS = 5000;
const OPEN_LIMIT_MS = 60_000;
const DOWNLOADS = "https://developers.cloudflare.com/cloudflare-one/connections/connect-networks/downloads/";

/** Opens this computer's Taledeck to the internet, and closes it again. */
export function Tunnel({ onAddress, onlyIfOpen }: FarAwayProps) {
  const [state, setState] = useState<TunnelState | null>(null);
  const [stage, setStage] = useState<"idle" | "working" | Failure>("idle");
  const url = state?.url ?? null;
  useEffect(() => onAddress?.(url), [url]);
  // It may end by itself, or from another tab; and the program may be installed meanwhile.
  useEffect(() => {
    if (stage === "working") return;
    let current = true;
    const ask = () =>
      call<TunnelState>(PATH).then(
        (heard) => current && setState(heard),
        () => {},
      );
    const timer = setInterval(ask, POLL_MS);
    ask();
    return () => {
      current = false;
      clearInterval(timer);
    };
  }, [stage]);

  async function change(method: "POST" | "DELETE") {
    if (stage === "working") return;
    setStage("working");
    try {
      setState(await call<TunnelState>(PATH, { method, limitMs: OPEN_LIMIT_MS }));
      setStage("idle");
    } catch (failure) {
      setStage(failure as Failure);
    }
  }

  const button = (method: "POST" | "DELETE", label: string) => (
    <>
      {stage instanceof Error && (
        <p class="refusal" role="alert">
          {stage.message}
        </p>
      )}
      <button type="button" class="button" aria-disabled={stage === "working"} onClick={() => change(method)}>
        {stage === "working" && <span class="spinner" />} {label}
      </button>
    </>
  );

  if (url)
    return (
      <div class="offer stack tight">
        <p role="status">{t("tunnel.open", { address: new URL(url).host })}</p>
        {button("DELETE", t("tunnel.close"))}
      </div>
    );
  if (!state || onlyIfOpen) return null;
  return (
    <details>
      <summary>{t("tunnel.title")}</summary>
      <div class="stack tight">
        {state.installed ? (
          <>
            <ul class="points">
              {(["who", "not", "through"] as const).map((point) => (
                <li key={point}>{t(`tunnel.opens.${point}`)}</li>
              ))}
            </ul>
            {button("POST", t(stage === "working" ? "tunnel.opening" : "tunnel.make"))}
          </>
        ) : (
          <HowToInstall />
        )}
      </div>
    </details>
  );
}

function HowToInstall() {
  const system = navigator.userAgent;
  const command = system.includes("Windows")
    ? "winget install --id Cloudflare.cloudflared"
    : system.includes("Macintosh") && "brew install cloudflared";
  return (
    <>
      <p>{t("tunnel.missing")}</p>
      <a href={DOWNLOADS} target="_blank" rel="noreferrer">
        {t("tunnel.get")}
      </a>
      {command && <Copy label={t("tunnel.command")} text={command} />}
    </>
  );
}
