import type { FlipView } from "../generated/api";
import { useTable } from "../table/context";
import { t } from "../words";

/** The watchers' votes for one option. */
export function Votes({ voters }: { voters: number[] }) {
  const { you, votes } = useTable<FlipView>().view;
  const count = voters.length;
  if (!count) return null;
  return (
    <b class="votes">
      <progress aria-hidden="true" value={count} max={votes.flatMap((each) => each.voters).length} />{" "}
      {t(voters.includes(you) ? "page.flip.votes-with-yours" : "page.flip.votes", { count })}
    </b>
  );
}
