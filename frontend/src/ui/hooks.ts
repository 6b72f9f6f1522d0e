import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Failure } from "../api/http";
import { complain } from "./notices";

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

/** Runs one piece of work at a time, so that a double tap counts once, and tells the player if it fails. */
export function useAttempt(): (work: () => Promise<unknown>) => Promise<boolean> {
  const busy = useRef(false);
  return async (work) => {
    if (busy.current) return false;
    busy.current = true;
    try {
      await work();
      return true;
    } catch (error) {
      complain(error);
      return false;
    } finally {
      busy.current = false;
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
