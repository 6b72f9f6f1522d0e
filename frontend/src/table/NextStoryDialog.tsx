import type { NextStory, NextTable, ShelvedDeck } from "../generated/api";
import { kindOf } from "../kinds";
import { go, routes } from "../routes";
import { rememberSeats } from "../storage";
import { call, gamePath, insist } from "../transport/http";
import { Dialog } from "../ui/Dialog";
import { useAttempt, useLoaded } from "../ui/hooks";
import { LoadFailure, Loading } from "../ui/Loading";
import { t } from "../words";
import { useTable } from "./context";

/** The host picks the story that everyone goes on to. Those of the kind being played come first. */
export function NextStoryDialog({ onClose }: { onClose: () => void }) {
  const { view, mine } = useTable();
  const [decks, failure, retry] = useLoaded(() => call<ShelvedDeck[]>("decks"));
  const attempt = useAttempt();
  const rank = ({ game, name }: ShelvedDeck) => (game !== view.game ? 2 : name === view.deck ? 1 : 0);
  const company = view.members.filter(({ companion }) => !companion).length > 1;

  async function goOn(deck: string) {
    const body: NextStory = { deck };
    const { id } = await insist<NextTable>(gamePath(view.id, "/next"), { token: mine.tokens[0], body });
    rememberSeats({ ...mine, id });
    go(routes.table(id));
  }

  function about(deck: ShelvedDeck) {
    const { genre, facts } = kindOf(deck).summary(deck);
    return [
      deck.name === view.deck && t("host.next.same"),
      company && deck.game === "flip" ? t("host.next.you-read") : genre,
      ...facts,
    ];
  }

  return (
    <Dialog title={t("page.common.another-story")} onClose={onClose}>
      <div class="stack tight next-story">
        <p>{t(company ? "host.next.about" : "host.next.about-alone")}</p>
        {[...(decks ?? [])]
          .sort((a, b) => rank(a) - rank(b))
          .map((deck) => (
            <button
              type="button"
              class="choice"
              key={deck.name}
              onClick={() => attempt(() => goOn(deck.name))}
            >
              <span>
                <b dir="auto">{deck.title}</b>
                <small>{about(deck).filter(Boolean).join(" · ")}</small>
              </span>
            </button>
          ))}
        {decks && company && view.game !== "party" && (
          <button type="button" class="choice" onClick={() => attempt(() => goOn(""))}>
            <span>
              <b>{t("page.shelf.party-start")}</b>
              <small>{t("page.shelf.party")}</small>
            </span>
          </button>
        )}
        {failure ? <LoadFailure failure={failure} onRetry={retry} /> : !decks && <Loading />}
      </div>
    </Dialog>
  );
}
