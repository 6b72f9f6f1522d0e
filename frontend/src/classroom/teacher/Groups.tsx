import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { BoardGroup, BoardPupil, TeacherView } from "../../generated/api";
import { confirm } from "../../ui/confirm";
import { dragSource } from "../../ui/dragging";
import { Icon } from "../../ui/Icon";
import { t } from "../../words";
import { Progress } from "../Progress";
import { percent } from "../Report";
import { type Act, useClass } from "../useClass";
import { PupilDialog } from "./PupilDialog";

export const hasGroups = ({ together, largest_group }: TeacherView) => !together && largest_group > 1;

/** Everyone in the class. A tap on a pupil offers all that can be done, and dragging is a quick way to move one. */
export function Groups({ act }: { act: Act }) {
  const { view } = useClass<TeacherView>();
  const [managing, setManaging] = useState<number | null>(null);
  const [dragged, setDragged] = useState<BoardPupil | null>(null);
  const { pupils, groups, phase } = view;
  const managed = pupils.find(({ id }) => id === managing);
  const movable = hasGroups(view) && phase !== "ended";
  const numbers = [...new Set(pupils.map(({ group }) => group))].sort((a, b) => a - b);
  const inGroup = (number: number) => pupils.filter(({ group }) => group === number);
  const standing = (number: number) => groups.find((group) => group.number === number);

  /** With no group, to a new one. */
  async function move(pupil: BoardPupil, group?: number) {
    if (group === pupil.group) return false;
    const isLast = phase === "running" && inGroup(pupil.group).length === 1;
    if (isLast && !(await confirm("classroom.emptying", { number: pupil.group }))) return false;
    return act({ do: "move", pupil: pupil.id, group });
  }
  const dropping = (group?: number) => (dragged ? () => move(dragged, group) : undefined);
  const row = (pupil: BoardPupil) => (
    <li
      key={pupil.id}
      draggable={movable}
      {...dragSource(() => setDragged(pupil))}
      onDragEnd={() => setDragged(null)}
    >
      <PupilButton pupil={pupil} onClick={() => setManaging(pupil.id)} />
    </li>
  );

  if (!pupils.length) return <p class="muted class-empty">{t("classroom.board.nobody")}</p>;
  return (
    <>
      {hasGroups(view) ? (
        <div class="class-groups">
          {numbers.map((number) => (
            <Tile key={number} group={standing(number)} onDrop={dropping(number)}>
              <h2>{t("classroom.group", { number })}</h2>
              <Standing group={standing(number)} />
              <ul>{inGroup(number).map(row)}</ul>
            </Tile>
          ))}
          {dragged && <Tile onDrop={dropping()}>{t("classroom.pupil.new-group")}</Tile>}
        </div>
      ) : (
        <div class="class-groups alone">
          {pupils.map((pupil) => {
            const own = view.together ? undefined : standing(pupil.group);
            return (
              <Tile key={pupil.id} group={own}>
                <ul>{row(pupil)}</ul>
                <Standing group={own} />
              </Tile>
            );
          })}
        </div>
      )}
      {phase !== "ended" && (
        <p class="muted small">{t(movable ? "classroom.board.hint" : "classroom.board.hint-alone")}</p>
      )}
      {managed && (
        <PupilDialog
          pupil={managed}
          groups={movable ? numbers : []}
          act={act}
          onMove={(group) => move(managed, group)}
          onClose={() => setManaging(null)}
        />
      )}
    </>
  );
}

function Tile({
  group,
  onDrop,
  children,
}: {
  group?: BoardGroup;
  onDrop?: () => void;
  children: ComponentChildren;
}) {
  const [over, setOver] = useState(false);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a pupil's dialog does the same without dragging
    <div
      class={`class-group ${group?.stuck ? "needs-help" : ""} ${over && onDrop ? "over" : ""}`}
      onDragOver={(event) => {
        if (onDrop) event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        onDrop?.();
      }}
    >
      {children}
    </div>
  );
}

function Standing({ group }: { group?: BoardGroup }) {
  const { chapters } = useClass<TeacherView>().view;
  if (!group) return null;
  const { progress, errors, stuck, idle_minutes: minutes } = group;
  return (
    <>
      {stuck && (
        <b class="flag">
          {minutes ? t("classroom.progress.idle", { count: minutes }) : t("classroom.progress.stuck")}
        </b>
      )}
      <Progress group={group} chapters={chapters.length} />
      {progress?.kind === "thread" && progress.pairs > 0 && (
        <p class="class-standing">
          {t("classroom.progress.errors", { count: errors })} ·{" "}
          {t("classroom.progress.pairs", { percent: percent(progress.pairs_right, progress.pairs) })}
        </p>
      )}
    </>
  );
}

function PupilButton({ pupil, onClick }: { pupil: BoardPupil; onClick: () => void }) {
  const { pupils, phase } = useClass<TeacherView>().view;
  const shares = pupils.some(({ id, device }) => id !== pupil.id && device === pupil.device);
  const note = pupil.released ? t("classroom.pupil.released") : pupil.away && t("page.people.away");
  return (
    <button type="button" class="class-pupil" title={pupil.name} onClick={onClick}>
      <span class={pupil.away ? "dot" : "dot here"} />
      <span class="class-pupil-name">
        <bdi>{pupil.name}</bdi> {note && phase !== "ended" && <small>{note}</small>}
      </span>
      {shares && (
        <span role="img" aria-label={t("classroom.pupil.shares")} title={t("classroom.pupil.shares")}>
          <Icon name="people" />
        </span>
      )}
    </button>
  );
}
