// The owner's keys. A launch puts one in the address, and the server gives these for it.
import type { OwnerKeys } from "../generated/api";
import { ownerKeys } from "../storage";
import { call } from "../transport/http";

/** Takes the key out of the address at once. A bad one changes nothing, and the shelf says how to get in. */
export async function takeKey(): Promise<void> {
  const [, key, route] = /^#key=([^/]*)(.*)/.exec(location.hash) ?? [];
  if (key === undefined) return;
  history.replaceState(null, "", route ? `#${route}` : location.pathname);
  await call<OwnerKeys>("studio/entry", { body: { key } }).then(
    (keys) => ownerKeys.set(keys),
    () => {},
  );
}
