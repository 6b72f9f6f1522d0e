import type { Sign } from "../api/types";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { signWords } from "../words/server";

/** Effects in the order in which they happen, each icon with its meaning. */
export function Signs({ signs, first = false }: { signs: Sign[]; first?: boolean }) {
  return (
    <>
      {signs.map((sign, index) => (
        <span key={index} class={`sign is-${sign.icon} ${first ? "first" : ""}`} dir="ltr">
          <Icon name={sign.icon} />
          {first && `${t.flip.first} `}
          {signWords(sign)}
          <span class="unseen">.</span>
        </span>
      ))}
    </>
  );
}
