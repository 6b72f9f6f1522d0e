import gameIcons from "../../../src/taledeck/icons.json";
import { repeatable } from "./taps";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

/** The small things that a group can use as tokens. */
export const THINGS: Record<string, string> = {
  button: `${RING}M9.7 9.7h.1M14.2 9.7h.1M9.7 14.2h.1M14.2 14.2h.1M12 5.8a6.2 6.2 0 1 0 .01 0`,
  key: "M7.5 3a4.5 4.5 0 1 0 .01 0M10.7 10.7 21 21M15 15l-2.5 2.5M18 18l-2.5 2.5",
  shell: "M9 18 3 11C3 6.5 7 3.5 12 3.5S21 6.5 21 11l-6 7v2.5H9zM12 18V4M10.5 18 7 5.3M13.5 18 17 5.3",
  coin: `${RING}M12 7.5l1.4 3 3.2.4-2.4 2.2.7 3.2L12 14.7l-2.9 1.6.7-3.2-2.4-2.2 3.2-.4z`,
  acorn: "M4.5 11C4.5 3.5 19.5 3.5 19.5 11zM6.5 11c0 6 2.5 9 5.5 10.5 3-1.5 5.5-4.5 5.5-10.5M12 5.3 13 2",
  thimble:
    "M5 17.5h14V21H5zM6.5 17.5l1-10.5c.5-5 8.5-5 9 0l1 10.5M10.5 8h.1M13.5 8h.1M12 11h.1M10 14h.1M14 14h.1",
  feather: "M3 21 15 9M6.5 17.5C4 9 12 3 21 3c0 9-6 17-14.5 14.5M11 13h5.5",
  die: "M4 4h16v16H4zM8.3 8.3h.1M15.6 8.3h.1M12 12h.1M8.3 15.6h.1M15.6 15.6h.1",
  ring: "M12 8a6.5 6.5 0 1 0 .01 0M12 8 8.5 4.5l1.5-2h4l1.5 2z",
};

const PATHS: Record<string, string> = {
  ...gameIcons,
  ...THINGS,
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6 6 18",
  check: "M5 12.5l4.5 4.5L19 7",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11H9",
  redo: "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h5",
  clock: `${RING}M12 7v5l3.5 2`,
  help: `${RING}M9.3 9.5c.3-3.3 5.4-3.2 5.4 0 0 2-2.7 2-2.7 4.3M12 17h.01`,
  more: "M4 7h16M4 12h16M4 17h16",
  dots: "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
  zoom: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.3 15.3 21 21M10.5 8v5M8 10.5h5",
  move: "M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4",
  chat: "M4 4h16v12H11l-5 4.5V16H4z",
  people:
    "M9 4a3.5 3.5 0 1 0 .01 0M2.5 20c.5-8 12.5-8 13 0zM15.5 4.3a3.5 3.5 0 0 1 0 6.4M18 14.5c2 .8 3.3 2.7 3.5 5.5h-3",
  phone: "M7 2.5h10v19H7zM11 18.5h2",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  down: "M12 4v12M7 11l5 5 5-5M5 20h14",
  publish: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  language:
    "M2.5 6h11M8 3.5V6M11.5 6c-1 4.5-4 7.5-8 9M5 9c1.2 2.5 3.5 4.5 6 5.5M12.5 21l4.5-11 4.5 11M14.2 17h5.6",
  crop: "M7 2v15h15M2 7h15v15",
  panels: "M3 4h7v16H3zM13 4h8v6.5h-8zM13 13.5h8V20h-8z",
  join: "M3 5h18v14H3zM6 12h4M8 10l2 2-2 2M18 12h-4M16 10l-2 2 2 2",
  "split-across": "M3 5h7v14H3zM14 5h7v14h-7z",
  "split-down": "M4 4h16v6H4zM4 14h16v6H4z",
  "turn-left": "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
  "turn-right": "M20 4v5h-5M19.5 9A8 8 0 1 0 19.5 15",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
};

export function Icon({ name }: { name: string }) {
  return (
    <svg
      class={name === "left" || name === "right" ? "icon arrow" : "icon"}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ToolProps {
  icon: string;
  label: string;
  onClick: () => void;
  /** Not `disabled`, which would drop the keyboard's focus. */
  idle?: boolean;
  badge?: number;
  /** It is meant to be pressed in a run, so a quick second tap counts. */
  repeats?: boolean;
}

/** A button that is an icon, with its words beside it where there is room. */
export function Tool({ icon, label, onClick, idle, badge, repeats = false }: ToolProps) {
  return (
    <button
      type="button"
      class="tool"
      title={label}
      aria-disabled={idle}
      onClick={idle ? undefined : onClick}
      {...repeatable(repeats)}
    >
      <Icon name={icon} />
      <span class="tool-label">{label}</span>
      {!!badge && <span class="badge">{badge}</span>}
    </button>
  );
}

/** The animated red line under a title. */
export function Flourish() {
  return (
    <svg class="flourish" viewBox="0 0 320 30" aria-hidden="true">
      <path pathLength={1} d="M2 18C60 4 110 28 160 18c26-6 22-20 8-14s6 24 50 16 70-12 100-4" />
    </svg>
  );
}
