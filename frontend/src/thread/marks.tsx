// What is drawn over a picture: a red loop, or someone's finger.
import type { Clue, Spot, ThreadView } from "../api/types";
import { useTable } from "../table/context";

// Once round and a little more, as a thread would fall.
const LOOP = "M64 5C34-2 4 18 3 49c-1 28 22 49 49 48 27-1 46-22 45-49C96 22 74 3 46 6c-8 1-15 4-21 8";

const at = ([across, down]: Spot) => ({ left: `${across * 100}%`, top: `${down * 100}%` });

export function Loops({ clues }: { clues: Clue[] }) {
  return (
    <>
      {clues.map((clue, index) => (
        <svg
          key={index}
          class="loop"
          viewBox="0 0 100 100"
          aria-hidden="true"
          style={{ ...at(clue.at), width: `${clue.size * 100}%`, "--order": index, "--size": clue.size }}
        >
          <path class="halo" d={LOOP} pathLength={1} />
          <path d={LOOP} pathLength={1} />
        </svg>
      ))}
    </>
  );
}

export function Pointer({ card }: { card: string }) {
  const { pointer } = useTable<ThreadView>().view;
  if (pointer?.card !== card) return null;
  return (
    <span key={pointer.version} class="pointer" style={at(pointer.at)} aria-hidden="true">
      <span dir="auto">{pointer.name}</span>
    </span>
  );
}
