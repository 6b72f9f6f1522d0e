// Fetches a cover or a story. Each is a script that makes one call, since a page on a disk may fetch nothing else.
import { strFromU8, unzlibSync } from "fflate";
import { fromBase64 } from "../embedded";

/** Raised when the host answers, but not with the file. */
export class Missing extends Error {}

export const RECORD = "taledeck-site.json";
const CALL = /^taledeckFile\("([^"]*)"\)\s*$/;
const arrived = new WeakMap<object, string>();

Object.assign(window, { taledeckFile: (text: string) => arrived.set(document.currentScript ?? {}, text) });

/** A sandboxed frame has no origin, and so is in the same case as a disk. */
export const canFetch = /^https?:$/.test(location.protocol) && window.origin !== "null";

/** Some hosts show a folder's index at an address with no last slash, from which no relative one would work. */
export async function enterFolder(): Promise<void> {
  const { pathname, search, hash } = location;
  if (!canFetch || /(\/|\.html?)$/i.test(pathname)) return;
  const record = await fetch(`${pathname}/${RECORD}`)
    .then((reply) => reply.json())
    .catch(() => null);
  if (!record) return;
  history.replaceState(null, "", `${pathname}/${search}${hash}`);
  // So that the fonts and the manifest are looked for again.
  for (const element of document.querySelectorAll("body > style, link"))
    element.replaceWith(element.cloneNode(true));
}

/** The text that the file holds. */
export async function siteFile(path: string, priority: RequestPriority): Promise<string> {
  // The second try passes a cache that has kept an error, or half an upload.
  const text = canFetch
    ? ((await fetched(path, { priority })) ?? (await fetched(path, { priority, cache: "reload" })))
    : await run(path);
  if (text === undefined) throw new Missing(path);
  return text;
}

/** The bytes of a file that holds them compressed. */
export const packedFile = async (path: string) => unzlibSync(fromBase64(await siteFile(path, "high")));

/** The page's policy lets the site's own scripts run, by their digests. */
export function runScript(textContent: string): void {
  const script = Object.assign(document.createElement("script"), { textContent });
  document.head.append(script);
  script.remove();
}

export const runFile = async (path: string) => runScript(strFromU8(await packedFile(path)));

/** It works whatever media type the host gives. */
async function fetched(path: string, options: RequestInit): Promise<string | undefined> {
  const reply = await fetch(path, options);
  return CALL.exec(await reply.text())?.[1];
}

const run = (src: string) =>
  new Promise<string | undefined>((resolve) => {
    const script = document.createElement("script");
    script.onload = script.onerror = () => {
      script.remove();
      resolve(arrived.get(script));
    };
    script.src = src;
    document.head.append(script);
  });
