import type { TeacherView } from "../../generated/api";
import { useSeat } from "../../table/useSeat";
import { browser } from "../../transport/platform";
import { ServerTransport } from "../../transport/server";
import { Icon } from "../../ui/Icon";
import { Loading } from "../../ui/Loading";
import { t } from "../../words";
import { Reading } from "../Reading";
import { useClass } from "../useClass";

/** The teacher is the reader of a class that reads together. */
export function ReadAloud({ game }: { game: string }) {
  const { view: board, token } = useClass<TeacherView>();
  const { view, play } = useSeat(() => (report) => new ServerTransport(browser, game, token, report));
  if (!view || view.waiting || view.game !== "flip") return <Loading />;
  const running = board.phase === "running";
  return (
    <>
      <Reading
        reading={view}
        pupils={board.pupils.length}
        onChoose={running ? (option) => play({ do: "choose", option }) : undefined}
      />
      <div class="row spread">
        {running && view.status === "playing" && <p class="muted small">{t("classroom.reading.hint")}</p>}
        {running && view.choices > 0 && (
          <button type="button" class="button" onClick={() => play({ do: "undo" })}>
            <Icon name="undo" /> {t("page.flip.undo")}
          </button>
        )}
      </div>
    </>
  );
}
