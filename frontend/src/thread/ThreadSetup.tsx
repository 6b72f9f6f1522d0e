import { useState } from "preact/hooks";
import type { Action, ShelvedDeck } from "../generated/api";
import { begin } from "../shelf/begin";
import { playerName } from "../storage";
import { NameField } from "../table/NameField";
import { Dialog } from "../ui/Dialog";
import { submitting, useAttempt } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { MOST_PLAYERS } from "./ThreadBar";

const WAYS = { phones: "phone", pass: "people", companions: "chat", alone: "figure" } as const;
const ADD_COMPANIONS = Array<Action>(3).fill({ do: "add-companion" });

export function ThreadSetup({ deck, onClose }: { deck: ShelvedDeck; onClose: () => void }) {
  const [asking, setAsking] = useState<"phones" | "pass" | null>(null);
  const [players, setPlayers] = useState(2);
  const attempt = useAttempt();
  const start = (names: string[], more = {}) => attempt(() => begin({ deck: deck.name, names, ...more }));

  const unavailable = (way: string) => way === "companions" && !deck.described;

  function choose(way: keyof typeof WAYS) {
    if (way === "phones" || way === "pass") setAsking(way);
    else start([t("page.setup.you")], { actions: way === "companions" ? ADD_COMPANIONS : [] });
  }

  const named = submitting((fields) => {
    const names = fields
      .getAll("name")
      .map((name, seat) => String(name).trim() || t("page.setup.player", { number: seat + 1 }));
    if (asking === "phones") playerName.set(names[0] ?? "");
    start(names, { open: asking === "phones" });
  });

  return (
    <Dialog title={asking ? t(`page.setup.ways.${asking}.title`) : t("page.setup.title")} onClose={onClose}>
      {asking ? (
        <form class="stack" onSubmit={named}>
          {asking === "phones" ? (
            <NameField />
          ) : (
            Array.from({ length: players }, (_, seat) => (
              <NameField
                key={seat}
                label={t("page.setup.player", { number: seat + 1 })}
                focused={seat === 0 || seat > 1}
              />
            ))
          )}
          <div class="row end">
            {asking === "pass" && players > 2 && (
              <button type="button" class="link" onClick={() => setPlayers(players - 1)}>
                {t("page.setup.fewer")}
              </button>
            )}
            {asking === "pass" && players < MOST_PLAYERS && (
              <button type="button" class="button" onClick={() => setPlayers(players + 1)}>
                {t("page.setup.add-player")}
              </button>
            )}
            <button type="submit" class="button primary">
              {t("page.setup.make")}
            </button>
          </div>
        </form>
      ) : (
        <div class="stack tight">
          {(Object.keys(WAYS) as (keyof typeof WAYS)[]).map((way) => (
            <button
              type="button"
              class="choice"
              key={way}
              aria-disabled={unavailable(way)}
              onClick={() => unavailable(way) || choose(way)}
            >
              <Icon name={WAYS[way]} />
              <span>
                <b>{t(`page.setup.ways.${way}.title`)}</b>
                <small>
                  {unavailable(way) ? t("page.setup.undescribed") : t(`page.setup.ways.${way}.about`)}
                </small>
              </span>
            </button>
          ))}
        </div>
      )}
    </Dialog>
  );
}
