// The table of a game whose hands are on the players' phones. It shows the code, and each card by its letter.

import { toSvgDataURL } from "lean-qr/extras/svg";
import { generate } from "lean-qr/nano";
import { useMemo, useState } from "preact/hooks";
import type { LobbyView, ThreadView } from "../../generated/api";
import { isOnTheWeb } from "../../links";
import { pageAddress } from "../../routes";
import type { Seating } from "../../runtime/tables/table";
import { thread } from "../../runtime/thread/game";
import { type Slots, useTable } from "../../table/context";
import type { Holding } from "../../thread/cardRows";
import { chapterNumber } from "../../thread/chapters";
import { Copy } from "../../ui/Copy";
import { Dialog } from "../../ui/Dialog";
import { focusFallback } from "../../ui/focus";
import { Icon } from "../../ui/Icon";
import { Scroller } from "../../ui/Scroller";
import { t } from "../../words";
import { isThread, type Story, type ThreadStory } from "../story";
import { dealCode, handRoute, letterAt } from "./code";

interface Game {
  story: ThreadStory;
  seed: number;
}

export function letteredSlots(story: Story, seating: Seating): Slots {
  if (!isThread(story)) return {};
  const game = { story, seed: Number(seating.seed) };
  const Titled = () => (
    <>
      <h2 {...focusFallback}>{t("page.letters.title")}</h2>
      <Invite {...game} />
    </>
  );
  return { Invite: Titled, Hands: (holding) => <Hands {...game} {...holding} /> };
}

function useCode({ story, seed }: Game): string {
  const { view } = useTable<ThreadView | LobbyView>();
  return dealCode(story, { seed, players: view.members.length, chapter: chapterNumber(view) - 1 });
}

function Invite(game: Game) {
  const { view } = useTable();
  const code = useCode(game);
  const link = isOnTheWeb() && pageAddress() + handRoute(view.deck, code);
  return (
    <>
      <div class="invitation">
        {link && (
          <img
            class="qr"
            src={toSvgDataURL(generate(link), { on: "black", off: "white" })}
            alt={t("page.invite.qr")}
          />
        )}
        <p>
          {link ? t("page.letters.scan") : t("page.letters.open")}
          <b class="deal-code">{code}</b>
        </p>
      </div>
      {link && <Copy label={t("page.invite.link")} text={link} />}
      <ul class="seats" aria-label={t("page.letters.seats")}>
        {view.members.map(({ id, name }, seat) => (
          <li key={id}>
            <span class="seat-number">{seat + 1}</span> <span dir="auto">{name}</span>
          </li>
        ))}
      </ul>
      <p class="small muted">{t("page.letters.how")}</p>
    </>
  );
}

function Hands({ held, onHold, ...game }: Game & Holding) {
  const { view } = useTable<ThreadView>();
  const { members, timeline } = view;
  const chapter = chapterNumber(view) - 1;
  const [inviting, setInviting] = useState(false);
  const dealt = useMemo(() => thread(game.story.deck)(BigInt(game.seed), members.length, chapter), [chapter]);
  return (
    <section class="hands lettered" aria-label={t("page.hand.title")}>
      {view.chapter > 0 && timeline.length === 1 && <p class="new-hands">{t("page.letters.new-hands")}</p>}
      <Scroller>
        <ul class="lettered-hands">
          {members.map(({ id: member, name, seat }, index) => (
            <li key={member}>
              <p>
                <span class="seat-number">{index + 1}</span> <span dir="auto">{name}</span>
              </p>
              <div class="letter-cards">
                {dealt.view(seat).hand.map(({ id: card }, place) =>
                  timeline.some(({ id }) => id === card) ? (
                    <span key={card} class="letter-card laid" />
                  ) : (
                    <button
                      type="button"
                      key={card}
                      class="letter-card card-back"
                      aria-label={t("page.letters.card-of", { name, letter: letterAt(place) })}
                      aria-pressed={held?.card === card}
                      onClick={() => onHold(held?.card === card ? null : { card, from: "companion", member })}
                    >
                      {letterAt(place)}
                    </button>
                  ),
                )}
              </div>
            </li>
          ))}
        </ul>
      </Scroller>
      <button type="button" class="chip" onClick={() => setInviting(true)}>
        <Icon name="phone" /> {t("page.letters.code-is", { code: useCode(game) })}
      </button>
      {inviting && (
        <Dialog title={t("page.letters.title")} onClose={() => setInviting(false)}>
          <div class="stack tight">
            <Invite {...game} />
          </div>
        </Dialog>
      )}
    </section>
  );
}
