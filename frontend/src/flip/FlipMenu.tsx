import type { FlipView } from "../generated/api";
import { hideEffects, showMechanics, useStored } from "../storage";
import { useTable } from "../table/context";
import { useAttempt } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Styled } from "../ui/Prose";
import { t } from "../words";
import { beginReading } from "./begin";
import { Ends } from "./Counter";

const IN_THE_STORY = ["plus", "minus", "set", "keep", "lose", "end"] as const;
const HANDLING = [
  "take",
  "horse",
  "flip-long",
  "flip-short",
  "top",
  "back",
  "discard",
  "discard-pile",
] as const;

export function PlayAgain({ primary = false }: { primary?: boolean }) {
  const { view } = useTable<FlipView>();
  const attempt = useAttempt();
  if (view.class_id) return null;
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      onClick={() => attempt(() => beginReading(view.deck))}
    >
      {t("page.flip.again")}
    </button>
  );
}

export function FlipMenu() {
  const { counter, die, options } = useTable<FlipView>().view;
  const hidden = useStored(hideEffects);
  const mechanics = useStored(showMechanics);
  const hasDie =
    die !== null ||
    options.some((option) => [...option.first, ...option.do].some(({ kind }) => kind === "roll"));
  const legend = [...IN_THE_STORY, ...(hasDie ? (["roll"] as const) : []), ...(mechanics ? HANDLING : [])];
  return (
    <>
      <div>
        {" "}
        <label class="check">
          <input type="checkbox" checked={hidden} onChange={() => hideEffects.set(!hidden)} />
          {t("page.flip.hide-effects")}
        </label>
        <label class="check">
          <input type="checkbox" checked={mechanics} onChange={() => showMechanics.set(!mechanics)} />
          {t("page.flip.show-mechanics")}
        </label>
      </div>
      <details>
        <summary>{t("page.common.how-to-play")}</summary>
        <div class="stack tight">
          {(["choose", "counter", "ends", "item"] as const).map((tip) => (
            <p key={tip}>{t(`page.tips.${tip}`)}</p>
          ))}
          {mechanics && <p>{t("page.tips.flipped")}</p>}
          <ul class="legend">
            {legend.map((icon) => (
              <li key={icon}>
                <Icon name={icon} /> {t(`page.flip.legend.${icon}`)}
              </li>
            ))}
          </ul>
        </div>
      </details>
      {counter && (
        <details>
          <summary>{t("page.flip.scale-ends")}</summary>
          <ul class="legend">
            {counter.scales.map((scale) => (
              <li key={scale.key} class="row spread">
                <b dir="auto">
                  <Styled from={scale} name="name" />
                </b>
                <span class="signs">
                  <Ends scale={scale} mechanics={mechanics} />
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
