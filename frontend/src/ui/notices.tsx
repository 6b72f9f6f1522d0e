import { useEffect, useRef, useState } from "preact/hooks";

interface Notice {
  text: string;
  kind: "news" | "fault" | "spoken";
}

let show: (notice: Notice) => void = () => {};

export const notify = (text: string) => show({ text, kind: "news" });
/** For screen readers alone: what everyone else has seen happen. */
export const announce = (text: string) => show({ text, kind: "spoken" });
export const complain = (error: unknown) =>
  show({ text: error instanceof Error ? error.message : String(error), kind: "fault" });

export function Notices() {
  const [seen, setSeen] = useState<Notice | null>(null);
  const [spoken, setSpoken] = useState("");
  const toast = useRef<HTMLDivElement>(null);
  show = (notice) => {
    setSpoken(notice.text);
    if (notice.kind !== "spoken") setSeen(notice);
  };
  useEffect(() => {
    if (!seen) return;
    toast.current?.showPopover?.(); // the only way to lie above an open dialog
    const timer = setTimeout(() => setSeen(null), 2500 + 50 * seen.text.length);
    return () => clearTimeout(timer);
  }, [seen]);
  return (
    <>
      <div class="unseen" role="status">
        {spoken}
      </div>
      {seen && (
        <div
          ref={toast}
          key={seen}
          popover="manual"
          class={`toast ${seen.kind}`}
          aria-hidden="true"
          dir="auto"
        >
          {seen.text}
        </div>
      )}
    </>
  );
}
