import type { FlipView } from "../api/types";
import { hideEffects } from "../memory";
import { useStored } from "../memory/storage";
import { begin } from "../shelf/begin";
import { useTable } from "../table/context";
import { useAttempt } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { Ends } from "./Counter";

export function PlayAgain({ primary = false }: { primary?: boolean }) {
  const { view } = useTable<FlipView>();
  const attempt = useAttempt();
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      onClick={() => attempt(() => begin({ deck: view.deck, names: [t.flip.reader] }))}
    >
      {t.flip.again}
    </button>
  );
}

export function FlipMenu() {
  const { counter } = useTable<FlipView>().view;
  const hidden = useStored(hideEffects);
  return (
    <>
      <label class="check">
        <input type="checkbox" checked={hidden} onChange={() => hideEffects.set(!hidden)} />
        {t.flip.hideEffects}
      </label>
      <details>
        <summary>{t.common.howToPlay}</summary>
        <div class="stack tight">
          {(["choose", "counter", "ends", "flipped", "item"] as const).map((tip) => (
            <p key={tip}>{t.tips[tip]}</p>
          ))}
          <ul class="legend">
            {Object.entries(t.flip.legend).map(([icon, meaning]) => (
              <li key={icon}>
                <Icon name={icon} /> {meaning}
              </li>
            ))}
          </ul>
        </div>
      </details>
      {counter && (
        <details>
          <summary>{t.flip.scaleEnds}</summary>
          <ul class="legend">
            {counter.scales.map((scale) => (
              <li key={scale.key} class="row spread">
                <b dir="auto">{scale.name}</b>
                <span class="signs">
                  <Ends scale={scale} />
                </span>
              </li>
            ))}
          </ul>
        </details>
      )}
      <PlayAgain />
    </>
  );
}
