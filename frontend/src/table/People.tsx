import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TableMember } from "../generated/api";
import { confirm } from "../ui/confirm";
import { Dialog } from "../ui/Dialog";
import { Tool } from "../ui/Icon";
import { t } from "../words";
import { useTable } from "./context";

interface Props {
  /** How many cards someone holds, which must pass to another player if they are removed. */
  cardsOf?: (member: TableMember) => number;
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
export function People({ cardsOf = () => 0, children }: Props) {
  const { view, act } = useTable();
  const [managing, setManaging] = useState<number | null>(null);
  const managed = view.members.find((member) => member.id === managing);
  const hosting = view.host === view.you;
  const members = view.members.filter((member) => member.claims === null);
  const roles = (member: TableMember) => [
    member.id === view.you && t("page.people.you"),
    member.id === view.host && t("page.people.host"),
    member.companion && t("page.people.companion"),
    member.seat === null && t("page.people.watching"),
    !member.companion && !view.present.includes(member.id) && t("page.people.away"),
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
            {hosting && member.id !== view.you && (
              <Tool
                icon="dots"
                label={t("page.people.manage", { name: member.name })}
                onClick={() => setManaging(member.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {hosting && (
        <div class="row spread">
          {view.access !== "private" && (
            <label class="check">
              <input
                type="checkbox"
                checked={view.access === "locked"}
                onChange={(event) => act({ do: "lock", yes: event.currentTarget.checked })}
              />
              {t("page.people.lock")}
            </label>
          )}
          {children}
        </div>
      )}
      {managed && (
        <Manage member={managed} holdsCards={cardsOf(managed) > 0} onClose={() => setManaging(null)} />
      )}
    </div>
  );
}

function Manage({
  member,
  holdsCards,
  onClose,
}: {
  member: TableMember;
  holdsCards: boolean;
  onClose: () => void;
}) {
  const { view, act } = useTable();
  const others = view.members.filter((other) => other.seat !== null && other.id !== member.id);
  const remove = (recipient?: TableMember) => (
    <button
      type="button"
      class="button"
      key={recipient?.id}
      onClick={async () =>
        (await confirm("page.people.removing", { name: member.name })) &&
        act({ do: "remove", member: member.id, to: recipient?.id })
      }
    >
      {recipient ? t("page.people.give-to", { name: recipient.name }) : t("page.people.remove")}
    </button>
  );
  return (
    <Dialog title={member.name} onClose={onClose} class="question">
      <div class="stack">
        {member.seat !== null && !member.companion && (
          <button
            type="button"
            class="button"
            onClick={async () => (await act({ do: "hand-over", member: member.id })) && onClose()}
          >
            {t("page.people.hand-over")}
          </button>
        )}
        {holdsCards ? (
          <>
            <p>{t("page.people.left-for-good", { name: member.name })}</p>
            {others.map(remove)}
          </>
        ) : (
          remove()
        )}
      </div>
    </Dialog>
  );
}

/** Requests for a lost seat. The host answers them, or any player if it is the absent host's own seat. */
export function Claims() {
  const { view, act } = useTable();
  const hosting = view.host === view.you;
  const standingIn = view.seat !== null && !view.present.includes(view.host);
  const claims = view.members.filter(
    ({ claims }) => claims !== null && (hosting || (claims === view.host && standingIn)),
  );
  return (
    <>
      {claims.map(({ id, name, claims: owner }) => (
        <div class="banner row centre" role="alert" key={id}>
          <span>
            {t(view.present.includes(owner ?? 0) ? "page.people.claim-connected" : "page.people.claim", {
              name,
            })}
          </span>
          <button type="button" class="button" onClick={() => act({ do: "remove", member: id })}>
            {t("page.people.refuse")}
          </button>
          <button type="button" class="button primary" onClick={() => act({ do: "grant", member: id })}>
            {t("page.people.grant")}
          </button>
        </div>
      ))}
    </>
  );
}
