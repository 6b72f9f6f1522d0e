import { ownerKeys } from "../storage";
import { useLoaded } from "../ui/hooks";
import { withWords } from "../withWords";
import { forgetsInAWeek } from "./persistence";

/** A server's advice, fetched only where it is needed. Its owner finds their games again without it. */
export function KeepingSeats() {
  const [loaded] = useLoaded(
    async () => forgetsInAWeek() && !ownerKeys.get().secret && withWords(import("./advice"), "host"),
  );
  return loaded ? <loaded.SeatAdvice /> : null;
}
