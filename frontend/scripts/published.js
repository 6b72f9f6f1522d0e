// Builds what a published page is made of. publishing/assets.py reads the result.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { catalogues } from "./catalogues.js";
import { LEXICONS } from "./runtime.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const STATIC = join(ROOT, "../src/taledeck/publishing/static");
const SITE_WORDS = join(ROOT, "src/published/site/words.ts");

const PDF_CREDIT = `PDFs are read by PDF.js, (c) Mozilla Foundation, with OpenJPEG and PDFium's JBIG2 decoder.
Their licences follow. It also holds core-js, (c) Denis Pushkarev, under the MIT licence.`;
const PDF_LICENCES = [
  "LICENSE",
  ...["OPENJPEG", "PDFJS_OPENJPEG", "JBIG2", "PDFJS_JBIG2"].map((part) => `wasm/LICENSE_${part}`),
];

/** One classic script, since a module may not be loaded from a disk, and its stylesheet. */
const script = (name, target, input = `src/published/${name}.ts`) =>
  build({
    configFile: false,
    root: ROOT,
    base: "./",
    logLevel: "warn",
    plugins: [catalogues({ only: [], fetcher: name === "site" && SITE_WORDS })], // what every player needs, and no more
    build: {
      target,
      outDir: STATIC,
      emptyOutDir: false,
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: name === "pdf" ? 3000 : 1000,
      rolldownOptions: {
        input,
        transform: { define: { "import.meta": "{}" } },
        output: {
          format: "iife",
          entryFileNames: `${name}.js`,
          assetFileNames: ({ names }) => (names[0].endsWith(".css") ? `${name}.css` : "[name][extname]"),
        },
      },
    },
  });

rmSync(STATIC, { recursive: true, force: true });
await script("fallback", ["es2015", "safari10"]);
await script("unpack");
for (const name of ["page", "site", "worker", "scorm", "pdf"]) await script(name);
for (const tag of LEXICONS) await script(`lexicon-${tag}`, undefined, `src/lexicons/${tag}.ts`);
copyFileSync(join(ROOT, "src/styles/icon.svg"), join(STATIC, "icon.svg"));
const licences = PDF_LICENCES.map((file) =>
  readFileSync(join(ROOT, "node_modules/pdfjs-dist", file), "utf-8"),
);
writeFileSync(join(STATIC, "pdf-LICENSE.txt"), [PDF_CREDIT, ...licences].join("\n\n"));
