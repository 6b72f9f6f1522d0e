import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Failure } from "../transport/failure";
import { t } from "../words";
import { notify, notifyError } from "./notices";
import { SLOW_MS, whilePending } from "./pending";

export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[] = []): [T | null, Failure | null] {
  const [result, setResult] = useState<[T | null, Failure | null]>([null, null]);
  // Before the paint, which on a slow phone takes longer than the request.
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult([value, null]),
      (failure) => wanted && setResult([null, failure]),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return result;
}

/**
 * Runs one piece of work at a time, shows when it is slow, and tells the player if it fails. A tap during it is
 * half of a double tap if it comes at once, and is otherwise told to wait.
 */
export function useAttempt(): (work: () => Promise<unknown>) => Promise<boolean> {
  const busySince = useRef<number | null>(null);
  return async (work) => {
    if (busySince.current !== null) {
      if (performance.now() - busySince.current > SLOW_MS) notify(t("line.busy.request"));
      return false;
    }
    busySince.current = performance.now();
    try {
      await whilePending(work());
      return true;
    } catch (error) {
      notifyError(error);
      return false;
    } finally {
      busySince.current = null;
    }
  };
}

/** Runs `effect` when `value` changes, but not at first. */
export function useChange<T>(value: T, effect: (before: T) => void): void {
  const last = useRef(value);
  useEffect(() => {
    const before = last.current;
    last.current = value;
    if (before !== value) effect(before);
  }, [value]);
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Taledeck` : "Taledeck";
  }, [title]);
}

/** The submit handler of a form, given its fields by name. */
export const submitting = (use: (fields: FormData, form: HTMLFormElement) => void) => (event: Event) => {
  event.preventDefault();
  const form = event.currentTarget as HTMLFormElement;
  use(new FormData(form, (event as SubmitEvent).submitter), form);
};

/** For a form of one text field. The field empties once `send` has worked, unless it has been typed in since. */
export const submittingText = (name: string, send: (text: string) => Promise<boolean> | false) =>
  submitting(async (fields, form) => {
    const typed = String(fields.get(name));
    if ((await send(typed.trim())) && new FormData(form).get(name) === typed) form.reset();
  });
