import { useRef, useState } from "preact/hooks";
import type { Action } from "../../api/types";
import { Dialog } from "../../ui/Dialog";
import { submitting } from "../../ui/hooks";
import { Icon, Tool } from "../../ui/Icon";
import { apart } from "../../words/direction";
import { s } from "../../words/studio";
import { edit, isLocked, studio } from "../store";
import type { Track } from "../types";

export function Tracks({ chapter, tracks }: { chapter: number; tracks: Track[] }) {
  const [open, setOpen] = useState<Track | "new" | null>(null);
  return (
    <div class="field">
      <p>
        {s.track.title} {!tracks.length && <small>{s.track.about}</small>}
      </p>
      <div class="row">
        {tracks.map((track) => (
          <button
            key={track.name}
            type="button"
            class="track-chip"
            title={s.track.change(track.name)}
            disabled={isLocked()}
            onClick={() => setOpen(track)}
          >
            <b dir="auto">{track.name}</b> <span>{track.states.map(apart).join(" → ")}</span>
          </button>
        ))}
        {!isLocked() && (
          <button type="button" class="link" onClick={() => setOpen("new")}>
            <Icon name="plus" /> {s.track.add}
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
    track?.states.map((was) => ({ name: was, was })) ?? s.track.examples.map(() => ({ name: "" })),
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
    <Dialog title={track ? s.track.change(track.name) : s.track.add} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <p class="muted small">{s.track.about}</p>
        <label class="field">
          {s.track.name}
          <input
            required
            autofocus
            pattern=".*\S.*"
            dir="auto"
            placeholder={s.track.example}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <div class="stack tight">
          <p>{s.track.states}</p>
          {states.map((state, index) => (
            <div key={index} class="row joined state">
              <input
                required={index === 0}
                autofocus={index > 2 && !state.was}
                dir="auto"
                aria-label={s.track.state(index + 1)}
                placeholder={s.track.examples[index]}
                value={state.name}
                onInput={(event) =>
                  setStates(states.with(index, { ...state, name: event.currentTarget.value }))
                }
              />
              <span class="upright">
                <Tool
                  icon="left"
                  label={s.track.raise(index + 1)}
                  idle={!index}
                  onClick={() => raise(index)}
                />
              </span>
              <Tool
                icon="close"
                label={s.track.removeState(index + 1)}
                idle={states.length === 1}
                onClick={() => setStates(states.toSpliced(index, 1))}
              />
            </div>
          ))}
          <button type="button" class="link" onClick={() => setStates([...states, { name: "" }])}>
            <Icon name="plus" /> {s.track.addState}
          </button>
        </div>
        <div class="row end">
          {track && (
            <button
              type="button"
              class="button"
              onClick={() => send({ do: "remove-track", track: track.name })}
            >
              {s.track.remove}
            </button>
          )}
          <button type="submit" class="button primary">
            {s.track.save}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
