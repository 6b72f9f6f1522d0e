import type { HouseRulesAction, LobbyView } from "../generated/api";
import { MAX_TOKENS, USUAL } from "../runtime/tables/usualRules";
import { isShared, useTable } from "../table/context";
import { t } from "../words";
import { chapterNumber } from "./chapters";
import { FirstChapter } from "./FirstChapter";

const MINUTES = [0, 2, 3, 5, 10, 15, 20, 30];

/** For the host, in the lobby. Each change is sent as it is made. */
export function HouseRulesForm() {
  const { view, pending, act, slots } = useTable<LobbyView>();
  const set = (change: Omit<HouseRulesAction, "do">) => act({ do: "house-rules", ...change });
  const rules = { ...(view.house_rules ?? USUAL), first_chapter: chapterNumber(view, 0) - 1 };
  Object.assign(rules, ...pending.filter((action) => action.do === "house-rules"));
  const choice = (key: "tokens" | "minutes", values: number[], name: (value: number) => string | number) => (
    <label class="field">
      {t(`host.rules.${key}`)}
      <select
        value={rules[key]}
        onChange={({ currentTarget }) => set({ [key]: Number(currentTarget.value) })}
      >
        {[...new Set([...values, rules[key]])].map((value) => (
          <option key={value} value={value}>
            {name(value)}
          </option>
        ))}
      </select>
    </label>
  );
  const tick = (key: "chat" | "unanimous", label: string) => (
    <label class="check">
      <input
        type="checkbox"
        checked={rules[key] !== USUAL[key]}
        onChange={() => set({ [key]: !rules[key] })}
      />
      {label}
    </label>
  );
  return (
    <details>
      <summary>{t("host.rules.change")}</summary>
      <div class="stack tight">
        <div class="fields">
          {/* Phones that have a lettered deal's code hold that chapter's hands already. */}
          {!slots?.Hands && (
            <FirstChapter
              chapters={view.story_chapters}
              value={rules.first_chapter}
              onChange={(first_chapter) => set({ first_chapter })}
            />
          )}
          {choice("tokens", [...Array(MAX_TOKENS + 1).keys()], (count) => count)}
          {choice("minutes", MINUTES, (count) => count || t("host.rules.no-clock"))}
        </div>
        {isShared(view) && tick("chat", t("page.house.no-chat"))}
        {isShared(view) && tick("unanimous", t("page.house.unanimous"))}
      </div>
    </details>
  );
}
