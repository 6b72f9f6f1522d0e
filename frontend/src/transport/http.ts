// Requests that belong to no seat: the shelf's, a table's door, the studio's.
import { browser } from "./platform";
import { dataUrl, type Options, requestBlob, requestJson, withinLimit } from "./request";

export { Failure } from "./failure";
export { gamePath } from "./request";

export const call = <T>(path: string, options?: Options) => requestJson<T>(browser, path, options);
/** For a reply that is a file, or empty. */
export const send = (path: string, options?: Options) => requestBlob(browser, path, options);
export const pictureAt = async (path: string, options?: Options) => dataUrl(await send(path, options));
/** For scripts that are fetched when first needed. */
export const lazily = <T>(loading: Promise<T>) => withinLimit(browser, loading);

export const deckPath = (name: string, rest = "") => `decks/${encodeURIComponent(name)}${rest}`;
