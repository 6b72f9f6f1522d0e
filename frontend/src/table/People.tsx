import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { TableMember } from "../generated/api";
import { confirm } from "../ui/confirm";
import { Dialog } from "../ui/Dialog";
import { Tool } from "../ui/Icon";
import { t } from "../words";
import { nameOf, standsBy, useTable } from "./context";
import { isAway, speaksForHost, useHosting } from "./hosting";

interface Props {
  /** How many cards someone holds, which must pass to another player if they are removed. */
  cardsOf?: (member: TableMember) => number;
  /** The game's own way to go on without someone who is away, and holds cards. */
  PassHand?: ComponentType<{ giver: TableMember; onPassed: () => void }>;
  /** The game's own controls for the host. */
  children?: ComponentChildren;
}

export function PresenceDot({ member }: { member: TableMember }) {
  const here = useTable().view.present.includes(member.id) || member.companion;
  return (
    <span
      class={here ? "dot here" : "dot"}
      role="img"
      aria-label={here ? t("page.people.here") : t("page.people.away")}
    />
  );
}

/** Everyone at the table, with the host's controls. */
export function People({ cardsOf = () => 0, PassHand, children }: Props) {
  const { view } = useTable();
  const { isHost, hosting, asHost } = useHosting();
  const [managing, setManaging] = useState<number | null>(null);
  const close = () => setManaging(null);
  const canPass = (member: TableMember) => hosting && cardsOf(member) > 0 && isAway(view, member.id);
  // A stand-in removes neither the host nor a player who is there.
  const canRemove = ({ id, seat, companion }: TableMember) =>
    (companion || !view.class_id) &&
    (isHost || (hosting && id !== view.host && (seat === null || companion || isAway(view, id))));
  const canCall = ({ id, seat, companion }: TableMember) =>
    view.seat !== null &&
    (isHost || !view.strangers.includes(view.you)) &&
    view.access !== "private" &&
    seat !== null &&
    !companion &&
    !isAway(view, id) &&
    !view.called.includes(id);
  const canManage = (member: TableMember) =>
    member.id !== view.you && (canPass(member) || canRemove(member) || canCall(member));
  const managed = view.members.find((member) => member.id === managing && canManage(member));
  if (managing !== null && !managed) close(); // or it would open by itself when there is next something to offer
  const members = view.members.filter((member) => member.claims === null);
  const roles = (member: TableMember) => [
    member.id === view.you && t("page.people.you"),
    member.id === view.host && t("page.people.host"),
    member.id === view.stand_in && isAway(view, view.host) && t("page.people.stand-in"),
    member.companion && t("page.people.companion"),
    member.seat === null && t("page.people.watching"),
    !member.companion && !view.present.includes(member.id) && t("page.people.away"),
    view.called.includes(member.id) && view.present.includes(member.id) && t("page.call.called"),
    cardsOf(member) > 0 && t("page.people.cards", { count: cardsOf(member) }),
  ];
  return (
    <div class="stack tight">
      <ul class="people">
        {members.map((member) => (
          <li key={member.id}>
            <PresenceDot member={member} />
            <b dir="auto">{member.name}</b>
            <small>{roles(member).filter(Boolean).join(" · ")}</small>
            {canManage(member) && (
              <Tool
                icon="dots"
                label={t("page.people.manage", { name: member.name })}
                onClick={() => setManaging(member.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {hosting && !isHost && (
        <p class="small">{t("page.people.host-away", { host: nameOf(view, view.host) })}</p>
      )}
      {hosting && (
        <div class="row spread">
          {view.access !== "private" && (
            <label class="check">
              <input
                type="checkbox"
                checked={view.access === "locked"}
                onChange={(event) => asHost({ do: "lock", yes: event.currentTarget.checked })}
              />
              {t("page.people.lock")}
            </label>
          )}
          {children}
        </div>
      )}
      {managed && (
        <Dialog title={managed.name} onClose={close} class="question">
          <div class="stack">
            {canCall(managed) && <Call member={managed} onDone={close} />}
            {PassHand && canPass(managed) && <PassHand giver={managed} onPassed={close} />}
            {canRemove(managed) && <Remove member={managed} holdsCards={cardsOf(managed) > 0} />}
            {isHost && !view.class_id && managed.seat !== null && !managed.companion && (
              <HandOver heir={managed} onDone={close} />
            )}
          </div>
        </Dialog>
      )}
    </div>
  );
}

function Call({ member: { id, name }, onDone }: { member: TableMember; onDone: () => void }) {
  const { act } = useTable();
  return (
    <>
      <p>{t("page.call.about", { name })}</p>
      <button
        type="button"
        class="button"
        onClick={async () => (await act({ do: "call", member: id })) && onDone()}
      >
        {t("page.call.ask")}
      </button>
    </>
  );
}

function HandOver({ heir, onDone }: { heir: TableMember; onDone: () => void }) {
  const { view, act } = useTable();
  async function handOver() {
    const question = isAway(view, heir.id) ? "page.people.handing-away" : "page.people.handing";
    if ((await confirm(question, { name: heir.name })) && (await act({ do: "hand-over", member: heir.id })))
      onDone();
  }
  return (
    <button type="button" class="button" onClick={handOver}>
      {t("page.people.hand-over")}
    </button>
  );
}

function Remove({ member, holdsCards }: { member: TableMember; holdsCards: boolean }) {
  const { view } = useTable();
  const { asHost } = useHosting();
  const others = view.members.filter(
    (other) => other.seat !== null && other.id !== member.id && !standsBy(view, other.id),
  );
  const remove = (recipient?: TableMember) => (
    <button
      type="button"
      class="button"
      key={recipient?.id}
      onClick={async () =>
        (await confirm("page.people.removing", { name: member.name })) &&
        asHost({ do: "remove", member: member.id, to: recipient?.id })
      }
    >
      {recipient ? t("page.people.give-to", { name: recipient.name }) : t("page.people.remove")}
    </button>
  );
  if (!holdsCards) return remove();
  return (
    <>
      <p>{t("page.people.left-for-good", { name: member.name })}</p>
      {others.map(remove)}
    </>
  );
}

/** Requests for a lost seat. Whoever runs the table answers them, and any player for an absent host's own. */
export function Claims() {
  const { view, act } = useTable();
  const { isHost, hosting, asHost } = useHosting();
  return (
    <>
      {view.members.map(({ id, name, claims: owner }) => {
        const forAnyone = owner === view.host && speaksForHost(view);
        if (owner === null || !(hosting || forAnyone)) return null;
        const [answer, away] = [forAnyone ? act : asHost, isAway(view, owner)];
        return (
          <div class="banner row centre" role="alert" key={id}>
            <span>{t(away ? "page.people.claim" : "page.people.claim-connected", { name })}</span>
            <button type="button" class="button" onClick={() => answer({ do: "remove", member: id })}>
              {t("page.people.refuse")}
            </button>
            {(isHost || away) && (
              <button
                type="button"
                class="button primary"
                onClick={() => answer({ do: "grant", member: id })}
              >
                {t("page.people.grant")}
              </button>
            )}
          </div>
        );
      })}
    </>
  );
}
