import type { Sign } from "../api/types";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { signWords } from "../words/server";

/** Effects in the order in which they happen, each icon with its meaning. A repeated one is counted. */
export function Signs({ signs, first = false }: { signs: Sign[]; first?: boolean }) {
  const runs: { sign: Sign; times: number }[] = [];
  for (const sign of signs) {
    const last = runs.at(-1);
    if (last?.sign.words === sign.words) last.times++;
    else runs.push({ sign, times: 1 });
  }
  return (
    <>
      {runs.map(({ sign, times }, index) => (
        <span key={index} class={`sign is-${sign.icon} ${first ? "first" : ""}`} dir="ltr">
          <Icon name={sign.icon} />
          {first && `${t.flip.first} `}
          {signWords(sign)}
          {times > 1 && `\u00a0×${times}`}
          <span class="unseen">.</span>
        </span>
      ))}
    </>
  );
}
