import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api/http";
import type { Network } from "../api/types";
import { pageAddress, routes } from "../routes";
import { Copy, QrCode } from "../ui/Copy";
import { useAttempt, useLoaded } from "../ui/hooks";
import { t } from "../words";
import { useTable } from "./context";

const onThisMachine = () => /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

/** Gives its children an address that other devices can reach, or offers to get one. */
function Reachable({ children }: { children: (addresses: [string, ...string[]]) => ComponentChildren }) {
  const [opened, setOpened] = useState<Network | null>(null);
  const [asked] = useLoaded(() => call<Network>("network"));
  const attempt = useAttempt();
  const network = opened ?? asked;
  if (!onThisMachine()) return <>{children([pageAddress()])}</>;
  if (!network) return null;
  const [best, ...others] = network.urls;
  if (best) return <>{children([best, ...others])}</>;
  return (
    <>
      <div class="offer stack tight">
        <p>{network.can_open ? t.invite.closed : t.invite.closedForGood}</p>
        {network.can_open && (
          <button
            type="button"
            class="button primary"
            onClick={() => attempt(async () => setOpened(await call("network", { body: {} })))}
          >
            {t.invite.open}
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
    <section class="stack tight" aria-label={t.invite.title}>
      <Reachable>
        {([address, ...others]) => (
          <>
            <div class="invitation">
              {!isLocal(address) && <QrCode text={address + routes.table(view.id)} />}
              <p>
                {t.invite.say(address.replace(/\/$/, ""), !isLocal(address))}{" "}
                <b class="table-name" lang="en">
                  {view.id.replaceAll("-", " ")}
                </b>
              </p>
            </div>
            <Copy label={t.invite.link} text={address + routes.table(view.id)} />
            <details>
              <summary>{t.invite.screen}</summary>
              <p>{t.invite.screenAbout}</p>
              <Copy label={t.invite.screen} text={address + routes.watch(view.id)} />
            </details>
            <details>
              <summary>{t.invite.trouble}</summary>
              <ul class="points">
                {t.invite.remedies.map((remedy) => (
                  <li key={remedy}>{remedy}</li>
                ))}
                {others.length > 0 && <li>{t.invite.others(others.join(", "))}</li>}
              </ul>
            </details>
          </>
        )}
      </Reachable>
    </section>
  );
}

/** The link holds the seat's token, so it is on the page only while it is asked for. */
export function Carry() {
  const { view, mine } = useTable();
  const [shown, setShown] = useState(false);
  return (
    <details onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>{t.invite.carry}</summary>
      <div class="stack tight">
        <p>{t.invite.carryAbout}</p>
        {shown && (
          <Reachable>
            {([address]) => (
              <>
                {!isLocal(address) && <QrCode text={address + routes.seat(view.id, mine.tokens)} />}
                <Copy label={t.invite.carry} text={address + routes.seat(view.id, mine.tokens)} />
              </>
            )}
          </Reachable>
        )}
      </div>
    </details>
  );
}
