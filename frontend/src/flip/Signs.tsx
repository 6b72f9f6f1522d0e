import type { Sign } from "../api/types";
import { Icon } from "../ui/Icon";

/** Effects in the order in which they happen, each icon with its meaning. */
export function Signs({ signs, first = false }: { signs: Sign[]; first?: boolean }) {
  return (
    <>
      {signs.map((sign, index) => (
        <span key={index} class={`sign is-${sign.icon} ${first ? "first" : ""}`}>
          <Icon name={sign.icon} />
          {sign.words}
          <span class="unseen">.</span>
        </span>
      ))}
    </>
  );
}
