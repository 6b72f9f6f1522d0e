import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LinePreview } from "../../generated/api";

interface Props {
  label: string;
  /** What its fields hold, shown while they are folded away. */
  gist: ComponentChildren;
  /** A mistake in one of them opens it. */
  lines: (LinePreview | null)[];
  children: ComponentChildren;
}

/** Fields that a first story can do without. They are drawn only while it is open. */
export function Fold({ label, gist, lines, children }: Props) {
  const [open, setOpen] = useState(false);
  const isWrong = lines.some((line) => line?.mistakes.length || line?.unknown.length);
  useLayoutEffect(() => {
    if (isWrong) setOpen(true);
  }, [isWrong]);
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span class="phrases">
          {label} {!open && gist}
        </span>
      </summary>
      {open && <div class="stack tight">{children}</div>}
    </details>
  );
}
