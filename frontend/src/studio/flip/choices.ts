// The effects and clauses that the deck could use, as the server lists them.
import { useEffect, useState } from "preact/hooks";
import type { FormChoice } from "../../generated/api";
import { call } from "../../transport/http";
import { draftPath } from "../address";
import { studio } from "../store";

let last: { asked: string; reply: Promise<FormChoice[]> } | null = null;

/** Asks only while they are `wanted`, and once for each version. */
export function useChoices(wanted: boolean): FormChoice[] {
  const [choices, setChoices] = useState<FormChoice[]>([]);
  const asked = draftPath("choices", { revision: studio.state?.revision ?? "" });
  useEffect(() => {
    if (!wanted) return;
    if (last?.asked !== asked) last = { asked, reply: call<FormChoice[]>(asked) };
    let current = true;
    last.reply.then(
      (reply) => current && setChoices(reply),
      () => {
        last = null; // the field still takes what is typed
      },
    );
    return () => {
      current = false;
    };
  }, [wanted, asked]);
  return choices;
}
