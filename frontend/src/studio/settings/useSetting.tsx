import { useLayoutEffect } from "preact/hooks";
import type { StudioState } from "../../generated/api";
import { notifyError } from "../../ui/notices";
import { t } from "../../words";
import { contentOf } from "../matching";
import { Refused } from "../Refused";
import { type Base, type Edit, redraw, studio, submit, useKept } from "../store";

const PAUSE_MS = 600;

export interface Setting<T> {
  /** Tells it from the other settings. */
  key: string;
  /** What its fields hold for a state of the deck. */
  read(state: StudioState): T;
  /** Null while its fields hold nothing that can be saved. `begun` is the state in which the typing began. */
  edit(value: T, begun: StudioState): Edit | null;
  inWords(value: T): string;
}

interface Typed<T> {
  value: T;
  base: Base;
  timer?: number;
  failure?: string;
  /** What the deck held once it was saved. The fields keep their spaces and blank rows while that stands. */
  savedAs?: string;
}

/** Fields that are saved as they are typed in. Gives their value, its setter, and any refusal to draw. */
export function useSetting<T>(setting: Setting<T>) {
  const [kept, keep] = useKept<Typed<T> | null>(`setting ${setting.key}`, null);
  const inDeck = () => setting.read(studio.state as StudioState);
  const typed = kept && (studio.unsaved.has(kept) || kept.savedAs === contentOf(inDeck())) ? kept : null;

  function set(value: T) {
    const next: Typed<T> = typed && studio.unsaved.has(typed) ? typed : { value, base: studio.base };
    next.value = value;
    clearTimeout(next.timer);
    next.timer = next.failure ? undefined : setTimeout(() => save(next), PAUSE_MS);
    studio.unsaved.add(next);
    keep(next);
  }

  async function save(entry: Typed<T>) {
    const { value, base } = entry;
    const edit = setting.edit(value, base.state as StudioState);
    clearTimeout(entry.timer);
    entry.timer = undefined;
    try {
      if (edit) await submit("edit", edit, base);
      Object.assign(entry, { failure: undefined, savedAs: contentOf(inDeck()) });
      if (!entry.timer) studio.unsaved.delete(entry);
    } catch (failure) {
      entry.failure = (failure as Error).message;
      notifyError(failure);
    }
    redraw();
  }

  useLayoutEffect(
    () => () => {
      if (kept?.timer) save(kept);
    },
    [kept],
  );

  const refusal = typed?.failure && (
    <Refused
      failure={typed.failure}
      now={setting.inWords(inDeck())}
      keep={t("editor.changed.keep")}
      onKeep={() => save(Object.assign(typed, { base: studio.base }))}
      onDiscard={() => {
        studio.unsaved.delete(typed);
        keep(null);
      }}
    />
  );
  return [typed ? typed.value : inDeck(), set, refusal] as const;
}
