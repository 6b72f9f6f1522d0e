// All of the tunnel that is in a player's script: the code that fetches the rest for the owner.
import type { FarAwayProps } from "../backend";
import { ownerKeys } from "../storage";
import { useLoaded } from "../ui/hooks";
import { withWords } from "../withWords";

export function FarAway(props: FarAwayProps) {
  const [loaded] = useLoaded(async () => ownerKeys.get().secret && withWords(import("./Tunnel"), "tunnel"));
  return loaded ? <loaded.Tunnel {...props} /> : null;
}
