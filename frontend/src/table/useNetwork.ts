import { useState } from "preact/hooks";
import type { Network } from "../generated/api";
import { call } from "../transport/http";
import { useLoaded } from "../ui/hooks";

/** The addresses at which other devices can reach the server, and ways to open and close it. */
export function useNetwork() {
  const [asked, failure, retry] = useLoaded(() => call<Network>("network"));
  const [opened, setOpened] = useState<Network | null>(null);
  const open = async () => setOpened(await call<Network>("network", { body: {} }));
  const close = async () => setOpened(await call<Network>("network", { method: "DELETE" }));
  return { network: opened ?? asked, failure, retry, open, close };
}
