import { useEffect, useState } from "preact/hooks";

// The format's version is in each key, so that a later one can find and migrate it.
const PREFIX = "taledeck.1.";
const CHANGED = "taledeck-stored";

/** A value that this browser remembers. Where storage is refused, it lasts until the page closes. */
export class Stored<T> {
  private unsaved: T | undefined;

  constructor(
    private readonly name: string,
    private readonly initial: T,
  ) {}

  get(): T {
    try {
      return this.unsaved ?? JSON.parse(localStorage.getItem(PREFIX + this.name) ?? "null") ?? this.initial;
    } catch {
      return this.initial;
    }
  }

  set(value: T): void {
    try {
      localStorage.setItem(PREFIX + this.name, JSON.stringify(value));
    } catch {
      this.unsaved = value;
    }
    dispatchEvent(new Event(CHANGED));
  }
}

export function useStored<T>(stored: Stored<T>): T {
  const [, redraw] = useState({});
  useEffect(() => {
    const changed = () => redraw({});
    addEventListener(CHANGED, changed);
    return () => removeEventListener(CHANGED, changed);
  }, []);
  return stored.get();
}
