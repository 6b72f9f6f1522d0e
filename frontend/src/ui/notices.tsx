import { useEffect, useRef, useState } from "preact/hooks";
import { announce } from "./speech";

const LONGEST_MS = 15_000;

interface Notice {
  text: string;
  kind: "news" | "fault";
}

let show: (notice: Notice) => void = () => {};

function tell(notice: Notice): void {
  announce(notice.text);
  show(notice);
}

/** Both shown and spoken. */
export const notify = (text: string) => tell({ text, kind: "news" });
export const notifyError = (error: unknown) =>
  tell({ text: error instanceof Error ? error.message : String(error), kind: "fault" });

export function Notices() {
  const [seen, setSeen] = useState<Notice | null>(null);
  const toast = useRef<HTMLDivElement>(null);
  show = setSeen;
  useEffect(() => {
    if (!seen) return;
    toast.current?.showPopover?.(); // the only way to lie above an open dialog
    const timer = setTimeout(() => setSeen(null), Math.min(2500 + 50 * seen.text.length, LONGEST_MS));
    return () => clearTimeout(timer);
  }, [seen]);
  return (
    seen && (
      <div ref={toast} key={seen} popover="manual" class={`toast ${seen.kind}`} aria-hidden="true">
        <p>{seen.text}</p>
      </div>
    )
  );
}
