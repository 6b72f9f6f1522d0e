import type { LobbyView, ThreadView } from "../generated/api";
import { USUAL } from "../runtime/tables/usualRules";
import { isShared, useTable } from "../table/context";
import { useChange } from "../ui/hooks";
import { announce } from "../ui/speech";
import { t } from "../words";
import { chapterNumber } from "./chapters";

/** Those that differ from the rulebook, for everyone to read. */
export function HouseRules() {
  const { view } = useTable<ThreadView | LobbyView>();
  const { tokens, minutes, chat, unanimous } = view.house_rules ?? USUAL;
  const first = chapterNumber(view, 0);
  const lines = [
    first > 1 && t("page.house.from", { number: first }),
    tokens !== USUAL.tokens && t("page.house.tokens-each", { number: tokens }),
    minutes > 0 && t("page.house.clock-runs", { number: minutes }),
    isShared(view) && !chat && t("page.house.no-chat"),
    isShared(view) && unanimous && t("page.house.unanimous"),
  ].filter((line) => line !== false);
  const all = lines.join(". ");
  useChange(all, () => announce(all));
  if (!lines.length) return null;
  return (
    <section class="house-rules stack tight">
      <h3 class="eyebrow">{t("page.house.title")}</h3>
      <ul class="points">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}
