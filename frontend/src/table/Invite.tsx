import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { pageAddress, routes } from "../routes";
import { Copy, QrCode } from "../ui/Copy";
import { useAttempt } from "../ui/hooks";
import { LoadFailure, Loading } from "../ui/Loading";
import { t, tWith } from "../words";
import { useTable } from "./context";
import { useNetwork } from "./useNetwork";

const onThisMachine = () => /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

/** Gives its children an address that other devices can reach, or offers to get one. */
function Reachable({ children }: { children: (addresses: [string, ...string[]]) => ComponentChildren }) {
  const { network, failure, retry, open } = useNetwork();
  const attempt = useAttempt();
  if (!onThisMachine()) return <>{children([pageAddress()])}</>;
  if (!network) return failure ? <LoadFailure failure={failure} onRetry={retry} /> : <Loading />;
  const [best, ...others] = network.urls;
  if (best) return <>{children([best, ...others])}</>;
  return (
    <>
      <div class="offer stack tight">
        <p>{network.can_open ? t("page.invite.closed") : t("page.invite.closed-for-good")}</p>
        {network.can_open && (
          <button type="button" class="button primary" onClick={() => attempt(open)}>
            {t("page.invite.open")}
          </button>
        )}
      </div>
      {children([pageAddress()])}
    </>
  );
}

const isLocal = (address: string) => onThisMachine() && address === pageAddress();

export function Invite() {
  const { view } = useTable();
  return (
    <section class="stack tight" aria-label={t("page.invite.title")}>
      <Reachable>
        {([address, ...others]) => (
          <>
            <div class="invitation">
              {!isLocal(address) && <QrCode text={address + routes.table(view.id)} />}
              <p>
                {tWith(
                  isLocal(address) ? "page.invite.type" : "page.invite.scan-or-type",
                  {
                    table: (
                      <b class="table-name" lang="en">
                        {view.id.replaceAll("-", " ")}
                      </b>
                    ),
                  },
                  { address: address.replace(/\/$/, "") },
                )}
              </p>
            </div>
            <Copy label={t("page.invite.link")} text={address + routes.table(view.id)} />
            <details>
              <summary>{t("page.invite.screen")}</summary>
              <p>{t("page.invite.screen-about")}</p>
              <Copy label={t("page.invite.screen")} text={address + routes.watch(view.id)} />
            </details>
            <details>
              <summary>{t("page.invite.trouble")}</summary>
              <ul class="points">
                {(["wifi", "http", "firewall", "hotspot"] as const).map((remedy) => (
                  <li key={remedy}>{t(`page.invite.remedies.${remedy}`)}</li>
                ))}
                {others.length > 0 && <li>{t("page.invite.others", { addresses: others })}</li>}
              </ul>
            </details>
          </>
        )}
      </Reachable>
    </section>
  );
}

/** The link holds the seat's token, so it is on the page only while it is asked for. */
export function SeatLink() {
  const { view, mine } = useTable();
  const [shown, setShown] = useState(false);
  return (
    <details onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>{t("page.invite.carry")}</summary>
      <div class="stack tight">
        <p>{t("page.invite.carry-about")}</p>
        {shown && (
          <Reachable>
            {([address]) => (
              <>
                {!isLocal(address) && <QrCode text={address + routes.seat(view.id, mine.tokens)} />}
                <Copy label={t("page.invite.carry")} text={address + routes.seat(view.id, mine.tokens)} />
              </>
            )}
          </Reachable>
        )}
      </div>
    </details>
  );
}
