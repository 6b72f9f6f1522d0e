import { useMemo } from "preact/hooks";
import { kindOf } from "../kinds";
import { GameScreen } from "../screens";
import { useStorage } from "../storage";
import { type Slots, TableContext } from "../table/context";
import { useSeat } from "../table/useSeat";
import { LocalTransport } from "../transport/local";
import { Icon } from "../ui/Icon";
import { MessagePage } from "../ui/MessagePage";
import { t } from "../words";
import { letteredSlots } from "./hands/SharedScreen";
import { Keeping } from "./Keeping";
import { languageOf, listingOf, type OpenStory } from "./library";
import { SavedGame } from "./SavedGame";
import { exportSave } from "./saveFile";
import { identityIn, type Save } from "./saves";
import { saveWarning } from "./status";
import { WithStory } from "./WithStory";

export function GamePage({ id }: { id: string }) {
  const listing = listingOf(identityIn(id));
  if (!listing) return <Gone />;
  return <WithStory identity={listing.identity}>{(story) => <Game story={story} id={id} />}</WithStory>;
}

const Gone = () => (
  <MessagePage title={t("page.published.gone-title")}>{t("page.published.gone")}</MessagePage>
);

export function Game({ story, id }: { story: OpenStory; id: string }) {
  useStorage();
  const game = useMemo(() => new SavedGame(story, id), []);
  const { save } = game;
  if (!save) return <Gone />;
  return game.outdated ? <Outdated game={game} /> : <Seated game={game} save={save} />;
}

/** The save stays as it is until the reader agrees, so that the older page can still open it. */
function Outdated({ game }: { game: SavedGame }) {
  const holding = game.read();
  if (!holding) return null;
  const view = holding.table.translated(languageOf(game.story)).view(game.id, 0);
  return (
    <MessagePage title={t("page.published.changed.title")}>
      <p>{t("page.published.changed.why")}</p>
      <p>
        {holding.log.length
          ? t("page.published.changed.holds", { place: kindOf(view).progress(view).join(" · ") })
          : t("page.published.changed.nothing-holds")}
      </p>
      <button type="button" class="button primary" onClick={() => game.write(holding)}>
        {holding.log.length ? t("page.published.changed.go-on") : t("page.published.changed.begin")}
      </button>
    </MessagePage>
  );
}

function Seated({ game, save: { seating } }: { game: SavedGame; save: Save }) {
  const seat = useSeat((holder) => (report) => new LocalTransport(game, holder, report));
  const slots = useMemo((): Slots => {
    const Menu = () => <SaveButton game={game} />;
    return { Menu, ...(seating.lettered && letteredSlots(game.story, seating)) };
  }, []);
  const { view } = seat;
  if (!view || view.waiting) return null;
  const holders = seating.lettered ? 1 : seating.names.length;
  return (
    <TableContext.Provider value={{ ...seat, view, mine: { id: game.id, tokens: [] }, holders, slots }}>
      <GameScreen />
    </TableContext.Provider>
  );
}

function SaveButton({ game }: { game: SavedGame }) {
  return (
    <>
      {saveWarning() && <p class="offer">{saveWarning()}</p>}
      <button type="button" class="button" onClick={() => game.save && exportSave(game.story, game.save)}>
        <Icon name="down" /> {t("page.published.file.save")}
      </button>
      <Keeping />
    </>
  );
}
