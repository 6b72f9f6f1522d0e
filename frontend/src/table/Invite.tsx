import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { backend } from "../backend";
import { isOnTheWeb, isThisMachine } from "../links";
import { pageAddress, routes } from "../routes";
import { Copy, QrCode } from "../ui/Copy";
import { useAttempt } from "../ui/hooks";
import { LoadFailure, Loading } from "../ui/Loading";
import { t, tWith } from "../words";
import { useTable } from "./context";
import { useNetwork } from "./useNetwork";

interface ReachableProps {
  /** Given the addresses that other devices can open, the best first. */
  children: (addresses: [string, ...string[]]) => ComponentChildren;
  /** What else there is to offer while there are none. */
  meanwhile?: ComponentChildren;
}

/** Every link for another device is made in here, so that none is offered which it could not open. */
export function Reachable(props: ReachableProps) {
  return isThisMachine(pageAddress()) ? <FromThisMachine {...props} /> : props.children([pageAddress()]);
}

function FromThisMachine(props: ReachableProps) {
  const [farAway, setFarAway] = useState<string | null>(null);
  return (
    <>
      {farAway ? props.children([farAway]) : <OnThisNetwork {...props} />}
      {backend.FarAway && <backend.FarAway onAddress={setFarAway} />}
    </>
  );
}

function OnThisNetwork({ children, meanwhile }: ReachableProps) {
  const { network, failure, retry, open } = useNetwork();
  const attempt = useAttempt();
  if (!network) return failure ? <LoadFailure failure={failure} onRetry={retry} /> : <Loading />;
  const [best, ...others] = network.urls.filter((url) => !isThisMachine(url));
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
      {meanwhile}
    </>
  );
}

/** A link to give to a friend. A published page has one only if it is on the web. */
export function FriendLink({ route }: { route: string }) {
  const link = (address: string) => <Copy label={t("page.invite.link")} text={address + route} />;
  if (backend.networked) return <Reachable>{([address]) => link(address)}</Reachable>;
  return isOnTheWeb() ? link(pageAddress()) : null;
}

/** What to try when a phone cannot reach an address on this network. */
export const Troubleshooting = ({ address, others }: { address: string; others: string[] }) => (
  <details hidden={address.startsWith("https:")}>
    <summary>{t("page.invite.trouble")}</summary>
    <ul class="points">
      {(["wifi", "http", "firewall", "hotspot"] as const).map((remedy) => (
        <li key={remedy}>{t(`page.invite.remedies.${remedy}`)}</li>
      ))}
      {others.length > 0 && <li>{t("page.invite.others", { addresses: others })}</li>}
    </ul>
  </details>
);

export function Invite() {
  const { view } = useTable();
  const [table, screen] = [routes.table(view.id), routes.watch(view.id, view.screen_code)];
  const forScreen = (address: string, about: string) => (
    <details>
      <summary>{t("page.invite.screen")}</summary>
      <p>{about}</p>
      <Copy label={t("page.invite.screen")} text={address + screen} />
    </details>
  );
  const onThisComputer = (
    <>
      <details>
        <summary>{t("page.invite.here")}</summary>
        <p>{t("page.invite.here-about")}</p>
        <Copy label={t("page.invite.link")} text={pageAddress() + table} />
      </details>
      {forScreen(pageAddress(), t("page.invite.screen-here"))}
    </>
  );
  return (
    <section class="stack tight" aria-label={t("page.invite.title")}>
      <Reachable meanwhile={onThisComputer}>
        {([address, ...others]) => (
          <>
            <div class="invitation">
              <QrCode text={address + table} />
              <p>
                {tWith(
                  "page.invite.scan-or-type",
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
            <Copy label={t("page.invite.link")} text={address + table} />
            {view.access === "locked" && <p class="small">{t("page.invite.locked")}</p>}
            {forScreen(address, t("page.invite.screen-about"))}
            <Troubleshooting address={address} others={others} />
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
  const route = routes.seat(view.id, mine.tokens);
  return (
    <details onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>{t("page.invite.carry")}</summary>
      <div class="stack tight">
        <p>{t("page.invite.carry-about")}</p>
        {shown && (
          <Reachable
            meanwhile={
              <details>
                <summary>{t("page.invite.here")}</summary>
                <Copy label={t("page.invite.carry")} text={pageAddress() + route} />
              </details>
            }
          >
            {([address]) => (
              <>
                <QrCode text={address + route} />
                <Copy label={t("page.invite.carry")} text={address + route} />
              </>
            )}
          </Reachable>
        )}
      </div>
    </details>
  );
}
