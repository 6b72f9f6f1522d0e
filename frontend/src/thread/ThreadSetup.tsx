import { useState } from "preact/hooks";
import { backend } from "../backend";
import type { ShelvedDeck } from "../generated/api";
import { playerName } from "../storage";
import { NameField } from "../table/NameField";
import { Dialog } from "../ui/Dialog";
import { submitting, useAttempt } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { repeatable } from "../ui/taps";
import { t } from "../words";
import { FirstChapter } from "./FirstChapter";

const ICONS = { phones: "phone", letters: "phone", pass: "people", companions: "chat", alone: "figure" };
const COMPANIONS = 3;
export const MOST_PLAYERS = 12;

type Way = keyof typeof ICONS;

interface Props {
  /** A party's has no name. */
  deck: Pick<ShelvedDeck, "name" | "described" | "chapters">;
  onClose: () => void;
}

export function ThreadSetup({ deck, onClose }: Props) {
  const [asking, setAsking] = useState<Way | null>(null);
  const [players, setPlayers] = useState(2);
  const [firstChapter, setFirstChapter] = useState(0);
  const attempt = useAttempt();
  const start = (names: string[], more = {}) =>
    attempt(() => backend.begin({ deck: deck.name, names, firstChapter, ...more }));

  const apart: Way[] = backend.networked ? ["phones"] : backend.isPublished?.(deck.name) ? ["letters"] : [];
  const ways: Way[] = [...apart, "pass"];
  if (deck.name) ways.push("companions", "alone");
  const unavailable = (way: string) => way === "companions" && !deck.described;

  function choose(way: Way) {
    if (way !== "companions" && way !== "alone") setAsking(way);
    else start([t("page.setup.you")], { companions: way === "companions" ? COMPANIONS : 0 });
  }

  const named = submitting((fields) => {
    const names = fields
      .getAll("name")
      .map((name, seat) => String(name).trim() || t("page.setup.player", { number: seat + 1 }));
    if (asking === "phones") playerName.set(names[0] ?? "");
    start(names, { open: asking !== "pass" });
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
            {asking !== "phones" && players > 2 && (
              <button type="button" class="link" onClick={() => setPlayers(players - 1)} {...repeatable()}>
                {t("page.setup.fewer")}
              </button>
            )}
            {asking !== "phones" && players < MOST_PLAYERS && (
              <button type="button" class="button" onClick={() => setPlayers(players + 1)} {...repeatable()}>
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
          {ways.map((way) => (
            <button
              type="button"
              class="choice"
              key={way}
              aria-disabled={unavailable(way)}
              onClick={() => unavailable(way) || choose(way)}
            >
              <Icon name={ICONS[way]} />
              <span>
                <b>{t(`page.setup.ways.${way}.title`)}</b>
                <small>
                  {unavailable(way) ? t("page.setup.undescribed") : t(`page.setup.ways.${way}.about`)}
                </small>
              </span>
            </button>
          ))}
          <FirstChapter chapters={deck.chapters ?? 1} value={firstChapter} onChange={setFirstChapter} />
        </div>
      )}
    </Dialog>
  );
}
