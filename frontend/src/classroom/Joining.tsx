import { useEffect, useRef, useState } from "preact/hooks";
import { routes } from "../routes";
import { Reachable, Troubleshooting } from "../table/Invite";
import { Copy, QrCode } from "../ui/Copy";
import { t } from "../words";
import { useClass } from "./useClass";

const LOOK_AGAIN_MS = 5000;

/** In two halves, which are easier to carry from the wall to a keyboard. */
export const Code = ({ id }: { id: string }) => (
  <b class="class-code" translate={false} dir="ltr">
    <span>{id.slice(0, 3)}</span>
    <span>{id.slice(3)}</span>
  </b>
);

/** A browser that is given no scheme may try HTTPS alone, so a plain address keeps its own. */
const toType = (address: string) => `${address.replace(/^https:\/\//, "").replace(/\/$/, "")}/join`;

/** How pupils get in. On the teacher's own computer, it first offers to let their devices reach it. */
export function Joining({ size, unattended }: { size: "line" | "wall" | "full"; unattended?: boolean }) {
  const {
    view: { id, locked },
    online,
  } = useClass();
  // The addresses change with a restart, and when the board opens the Wi-Fi while the projector waits.
  const invitation = useRef<HTMLDivElement>(null);
  const [look, setLook] = useState(0);
  useEffect(() => {
    if (!unattended) return;
    const timer = setInterval(() => invitation.current || setLook((last) => last + 1), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div class={`joining ${size}`}>
      <Reachable key={`${online} ${look}`} meanwhile={size === "full" && <Code id={id} />}>
        {([address, ...others]) => (
          <div ref={invitation} class="class-invitation">
            {size !== "line" && <QrCode text={address + routes.class(id)} />}
            <p>
              <span>{t("classroom.joining.open")}</span> <b class="class-address">{toType(address)}</b>{" "}
              <span>{t("classroom.joining.type")}</span> <Code id={id} />{" "}
              {locked && <span class="flag">{t("classroom.joining.locked")}</span>}
            </p>
            {size === "full" && (
              <>
                <Copy label={t("page.invite.link")} text={address + routes.class(id)} />
                <Troubleshooting address={address} others={others} />
              </>
            )}
          </div>
        )}
      </Reachable>
    </div>
  );
}
