// Builds the runtime for Node, for the tests and the benchmark that run it beside Python.
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { catalogues } from "./catalogues.js";

/** The languages in which companions have a lexicon and a stemmer. */
export const LEXICONS = readdirSync(new URL("../src/lexicons", import.meta.url)).map(
  (file) => file.split(".")[0],
);

/** A module of src/ with all that it imports, minified. `folder` has other catalogues than ours. */
export async function bundled(entry, folder) {
  const [{ output }] = await build({
    configFile: false,
    root: fileURLToPath(new URL("..", import.meta.url)),
    logLevel: "error",
    plugins: [catalogues({ folder })],
    build: {
      write: false,
      lib: { entry: `src/${entry}`, formats: ["es"] },
      rolldownOptions: { output: { minify: true, codeSplitting: false } },
    },
  });
  return output[0].code;
}

export const imported = async (entry) =>
  import(`data:text/javascript;base64,${Buffer.from(await bundled(entry)).toString("base64")}`);

/** The runtime's two ways in, with the pages' own English. */
export async function runtime() {
  const entries = ["runtime/index.ts", "runtime/tables/index.ts", "words/english.ts"];
  const [{ load }, { tablesOf }, { english }] = await Promise.all(entries.map(imported));
  await Promise.all(LEXICONS.map((tag) => imported(`lexicons/${tag}.ts`)));
  return { load: (deck) => load(deck, english), tablesOf: (story) => tablesOf(story, english) };
}
