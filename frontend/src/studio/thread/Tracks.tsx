import { useRef, useState } from "preact/hooks";
import type { Action } from "../../api/types";
import { Dialog } from "../../ui/Dialog";
import { submitting } from "../../ui/hooks";
import { Icon, Tool } from "../../ui/Icon";
import { t } from "../../words";
import { apart } from "../../words/direction";
import { edit, isLocked, studio } from "../store";
import type { Track } from "../types";

const EXAMPLES = ["first", "second", "third"] as const;

export function Tracks({ chapter, tracks }: { chapter: number; tracks: Track[] }) {
  const [open, setOpen] = useState<Track | "new" | null>(null);
  return (
    <div class="field">
      <p>
        {t("editor.track.title")} {!tracks.length && <small>{t("editor.track.about")}</small>}
      </p>
      <div class="row">
        {tracks.map((track) => (
          <button
            key={track.name}
            type="button"
            class="track-chip"
            title={t("editor.track.change", { name: track.name })}
            disabled={isLocked()}
            onClick={() => setOpen(track)}
          >
            <b dir="auto">{track.name}</b> <span>{track.states.map(apart).join(" → ")}</span>
          </button>
        ))}
        {!isLocked() && (
          <button type="button" class="link" onClick={() => setOpen("new")}>
            <Icon name="plus" /> {t("editor.track.add")}
          </button>
        )}
      </div>
      {open && (
        <TrackDialog chapter={chapter} track={open === "new" ? null : open} onClose={() => setOpen(null)} />
      )}
    </div>
  );
}

function TrackDialog({
  chapter,
  track,
  onClose,
}: {
  chapter: number;
  track: Track | null;
  onClose: () => void;
}) {
  const [name, setName] = useState(track?.name ?? "");
  const [states, setStates] = useState<{ name: string; was?: string }[]>(
    track?.states.map((was) => ({ name: was, was })) ?? EXAMPLES.map(() => ({ name: "" })),
  );
  const run = useRef(studio.run);

  async function send(action: Action) {
    if (await edit({ ...action, chapter }, run.current)) onClose();
    else run.current = studio.run; // the author has been told, and may save again
  }
  const save = submitting(() =>
    send({ do: "set-track", was: track?.name, name, states: states.filter((state) => state.name.trim()) }),
  );
  const raise = (index: number) =>
    setStates(states.toSpliced(index - 1, 2, ...states.slice(index - 1, index + 1).reverse()));

  return (
    <Dialog
      title={track ? t("editor.track.change", { name: track.name }) : t("editor.track.add")}
      onClose={onClose}
    >
      <form class="stack" onSubmit={save}>
        <p class="muted small">{t("editor.track.about")}</p>
        <label class="field">
          {t("editor.track.name")}
          <input
            required
            autofocus
            pattern=".*\S.*"
            dir="auto"
            placeholder={t("editor.track.example")}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <div class="stack tight">
          <p>{t("editor.track.states")}</p>
          {states.map((state, index) => (
            <div key={index} class="row joined state">
              <input
                required={index === 0}
                autofocus={index > 2 && !state.was}
                dir="auto"
                aria-label={t("editor.track.state", { number: index + 1 })}
                placeholder={EXAMPLES[index] && t(`editor.track.examples.${EXAMPLES[index]}`)}
                value={state.name}
                onInput={(event) =>
                  setStates(states.with(index, { ...state, name: event.currentTarget.value }))
                }
              />
              <span class="upright">
                <Tool
                  icon="left"
                  label={t("editor.track.raise", { number: index + 1 })}
                  idle={!index}
                  onClick={() => raise(index)}
                />
              </span>
              <Tool
                icon="close"
                label={t("editor.track.remove-state", { number: index + 1 })}
                idle={states.length === 1}
                onClick={() => setStates(states.toSpliced(index, 1))}
              />
            </div>
          ))}
          <button type="button" class="link" onClick={() => setStates([...states, { name: "" }])}>
            <Icon name="plus" /> {t("editor.track.add-state")}
          </button>
        </div>
        <div class="row end">
          {track && (
            <button
              type="button"
              class="button"
              onClick={() => send({ do: "remove-track", track: track.name })}
            >
              {t("editor.track.remove")}
            </button>
          )}
          <button type="submit" class="button primary">
            {t("editor.track.save")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
