// Writes src/generated/codes.ts, with which tsc refuses an unknown code or a missing value.
import { mkdirSync, writeFileSync } from "node:fs";
import { readSection } from "./catalogues.js";

/** The sections whose codes the pages write out. The rest arrive from the server. */
const SECTIONS = [
  "common",
  "page",
  "line",
  "editor",
  "drafts",
  "host",
  "shelf",
  "tunnel",
  "classroom",
  "party",
];

const lines = SECTIONS.flatMap((section) =>
  Object.entries(readSection("en", section).forms).map(([code, forms]) => {
    const names = [...forms.join(" ").matchAll(/\{\{|\{(\w+)/g)].flatMap(([, name]) => name ?? []);
    const values = [...new Set(forms.length > 1 ? ["count", ...names] : names)];
    return `  "${code}": ${values.map((name) => `"${name}"`).join(" | ") || "never"};`;
  }),
);

const folder = new URL("../src/generated/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(
  new URL("codes.ts", folder),
  `// Made from the English catalogues by \`npm run generate\`. Do not edit.

/** For each code, the names of its values. */
export interface Codes {
${lines.join("\n")}
}
`,
);
