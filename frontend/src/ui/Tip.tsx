import { useEffect } from "preact/hooks";
import { tipsSeen, useStored } from "../storage";
import { type After, t } from "../words";
import { Tool } from "./Icon";

/** These names are stored in the browser, so they cannot change. */
export type TipName = After<"page.tips.">;

/** The first rule among `due` that this player has not met. Playing on to the next `step` counts as having read it. */
export function Tip({ due, step }: { due: (TipName | false)[]; step: unknown }) {
  const seen = useStored(tipsSeen);
  const name = due.find((tip) => tip && !seen.includes(tip));
  const learn = () => name && tipsSeen.set([...new Set([...tipsSeen.get(), name])]);
  useEffect(() => () => void learn(), [step, name]);
  if (!name) return null;
  return (
    <div class="tip" role="note" key={name}>
      <p>{t(`page.tips.${name}`)}</p>
      <Tool icon="check" label={t("page.common.got-it")} onClick={learn} />
    </div>
  );
}
