import { useEffect, useRef, useState } from "preact/hooks";

interface Loaded<T> {
  /** What it was asked for. */
  subject: string;
  version: string;
  value?: T;
  failure?: string;
}

/**
 * Loads something again whenever its `version` changes, with one request at a time, so that typing piles up no work.
 * Meanwhile it gives the last value, if that was of the same `subject`.
 */
export function useLatest<T>(load: () => Promise<T>, subject: string, version: string) {
  const [loaded, setLoaded] = useState<Loaded<T> | null>(null);
  const busy = useRef(false);
  const isBehind = loaded?.subject !== subject || loaded.version !== version;
  const same = loaded?.subject === subject ? loaded : null;
  useEffect(() => {
    if (busy.current || !isBehind) return;
    busy.current = true;
    load()
      .then(
        (value) => ({ value }),
        (failure: Error) => ({ value: same?.value, failure: failure.message }),
      )
      .then((result) => {
        busy.current = false;
        setLoaded({ subject, version, ...result });
      });
  });
  return { value: same?.value, failure: same?.failure, isBehind };
}
