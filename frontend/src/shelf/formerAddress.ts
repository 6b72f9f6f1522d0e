// Release 0.1 opened `localhost` for `--lan`, and a browser keeps that name's storage apart from 127.0.0.1's.
// Only a page at that name can read it, so the tab goes there once, and comes back with it in the fragment.
import { endingsFound, hasUnsaved, hideEffects, playerName, Stored, seats, tipsSeen } from "../storage";

/** What the tab must come back with, so that no link can put things into storage. */
const errand = new Stored("former-address", "");
const DONE = "done";

const stored = () => ({
  seats: seats.get(),
  endings: endingsFound.get(),
  tips: tipsSeen.get(),
  name: playerName.get(),
  hideEffects: hideEffects.get(),
});

function merge(former: ReturnType<typeof stored>): void {
  const own = stored();
  const isNew = ({ id, watching }: (typeof own.seats)[number]) =>
    !own.seats.some((seat) => seat.id === id && !seat.watching === !watching);
  seats.set([...own.seats, ...former.seats.filter(isNew)]);
  for (const [deck, found] of Object.entries(former.endings))
    own.endings[deck] = { ...found, ...own.endings[deck] };
  endingsFound.set(own.endings);
  tipsSeen.set([...new Set([...own.tips, ...former.tips])]);
  playerName.set(own.name || former.name);
  hideEffects.set(own.hideEffects || former.hideEffects);
}

/** Never settles, since the page is on its way out. */
function leaveFor(hostname: string, ...route: string[]): Promise<void> {
  const hash = ["#/gather", ...route.map(encodeURIComponent)].join("/");
  location.replace(Object.assign(new URL(location.href), { hostname, hash }));
  return new Promise(() => {});
}

/** Each step of the route `#/gather`, which the launcher opens. It ends at the shelf. */
export async function gather(): Promise<void> {
  const [, , code, former] = location.hash.split("/");
  history.replaceState(null, "", location.pathname);
  if (location.hostname === "localhost" && code) return leaveFor("127.0.0.1", code, JSON.stringify(stored()));
  if (location.hostname !== "127.0.0.1") return;
  if (!errand.get()) {
    errand.set(crypto.randomUUID()); // first, so that a name that does not answer is tried only once
    if (!hasUnsaved()) return leaveFor("localhost", errand.get());
  } else if (former && code === errand.get() && code !== DONE) {
    errand.set(DONE);
    merge(JSON.parse(decodeURIComponent(former)));
  }
}
