import type { TableMember } from "../generated/api";
import { peopleAt } from "../table/context";
import { PresenceDot } from "../table/People";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { progressOf, useParty } from "./view";

/** Who is ready. On a shared device, each name leads to that player's turn to write. */
export function Writers({ onPick }: { onPick?: (writer: TableMember) => void }) {
  const { view } = useParty();
  return (
    <ul class="people writers">
      {peopleAt(view).map((person) => {
        const progress = progressOf(view, person.id) ?? "writing";
        const isDone = progress !== "writing";
        return (
          <li key={person.id}>
            {!onPick && <PresenceDot member={person} />}
            <b dir="auto">{person.name}</b>
            <small class={isDone ? "right" : ""}>
              {isDone && <Icon name="check" />} {(isDone || !onPick) && t(`party.progress.${progress}`)}
            </small>
            {onPick && (
              <button
                type="button"
                class={isDone ? "link" : "button"}
                aria-label={t(isDone ? "party.turn.change-for" : "party.turn.write-for", {
                  name: person.name,
                })}
                onClick={() => onPick(person)}
              >
                {t(isDone ? "party.turn.change" : "party.turn.write")}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
