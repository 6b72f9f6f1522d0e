// A browser may delete what a site stores: any when it is short of room, and Safari after seven days with no visit.
import { Stored, storesInBrowser } from "../storage";

/** Firefox puts the question to the reader. The others decide by themselves, and may decide otherwise later. */
const PROMPTS = navigator.userAgent.includes("Firefox/");
const prompted = new Stored("prompted-to-persist", false);

/** For a moment when a question would be in the way. */
export function persistQuietly(): void {
  if (!PROMPTS) persist();
}

/** For when the reader has shown that something here is worth keeping. Nobody is asked twice. */
export function persist(): void {
  if (!storesInBrowser() || prompted.get()) return;
  if (PROMPTS) prompted.set(true);
  navigator.storage?.persist?.().catch(() => {});
}

/** Safari, and every other browser on an iPhone, but for a page on the Home Screen. */
export const forgetsInAWeek = () =>
  navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
