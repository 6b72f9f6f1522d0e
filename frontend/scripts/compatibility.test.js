// Holds the built pages to src/browsers/oldest.json.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import oldest from "../src/browsers/oldest.json";
import { tooNew, usedByScript, usedByStyles } from "./compatibility.js";

const FOLDERS = ["web/static/assets", "publishing/static"].map(
  (folder) => new URL(`../../src/taledeck/${folder}/`, import.meta.url),
);
const FOR_WRITING = /^(served|maker|ComicDialog)\b/;
/** The catalogues are only words, and PDF.js carries its own polyfills. */
const UNREAD = /^(..-|pdf\.js)/;

/** What an old browser lacks, and why it does without. Each is a name, or the start of one. */
const EXCUSED = {
  "it is tried first": [
    ...["Error.captureStackTrace", "URL.canParse", "navigator.wakeLock", ".moveBefore"],
    ...["[popover]", ".showPopover", ".toHex", "Uint8Array.fromHex", "DecompressionStream"],
  ],
  "it only looks better": [
    ...[
      "cursor",
      "resize",
      "scrollbar-",
      "text-wrap",
      "text-size-adjust",
      "font-synthesis",
      "initial-letter",
    ],
    ...["field-sizing", "overflow-anchor", "forced-color-adjust", "font-family: ui-monospace"],
    ...["justify-content: safe", "grid-template-rows: subgrid"],
  ],
  "it only saves a tap": ["[autofocus]", "[autocapitalize]", "[autocorrect]"],
  "the name is a library's own": ["[anchor]"],
};
const isExcused = (name) =>
  Object.values(EXCUSED).some((names) => names.some((start) => name.startsWith(start)));

const withPhones = (browsers) => ({ ...browsers, safari_ios: browsers.safari });
const built = FOLDERS.flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => /\.(js|css)$/.test(file) && !UNREAD.test(file))
    .map((file) => {
      const code = readFileSync(new URL(file, folder), "utf-8");
      return { file, used: new Map(file.endsWith(".js") ? usedByScript(code) : usedByStyles(code)) };
    }),
);

function lacking(purpose, browsers) {
  const files = built.filter(({ file }) => purpose === "write" || !FOR_WRITING.test(file));
  const used = files.flatMap(({ used }) => [...used]);
  return Object.entries(tooNew(used, withPhones(browsers))).filter(([name]) => !isExcused(name));
}

test.each(Object.entries(oldest))(
  "the oldest browsers that %s have all that they need",
  (purpose, browsers) => {
    expect(lacking(purpose, browsers)).toEqual([]);
  },
);

test.each(Object.entries(oldest))("no older browser could %s", (purpose, browsers) => {
  for (const [name, version] of Object.entries(browsers))
    expect(lacking(purpose, { ...browsers, [name]: version - 0.1 }), name).not.toEqual([]);
});
