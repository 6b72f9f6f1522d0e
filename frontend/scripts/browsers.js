// What the builds need to know of old browsers.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { catalogues } from "./catalogues.js";

const source = (name) => fileURLToPath(new URL(`../src/browsers/${name}`, import.meta.url));
const { play } = JSON.parse(readFileSync(source("oldest.json"), "utf-8"));

export const TARGET = Object.entries({ ...play, ios: play.safari }).map((browser) => browser.join(""));
/** For the scripts that tell a browser that it is too old. */
export const ANY_BROWSER = ["es2015", "safari10"];

async function classicScript(name) {
  const { output } = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [catalogues()],
    build: {
      target: ANY_BROWSER,
      write: false,
      modulePreload: false,
      rolldownOptions: { input: source(`${name}.ts`), output: { format: "iife" } },
    },
  });
  return { type: "asset", name: `browser-${name}.js`, source: output[0].code };
}

/** A Vite plugin, which adds check.ts to a server's page. It is a file, since the content policy allows no inline script. */
export const browserCheck = () => ({
  name: "browser-check",
  apply: "build",
  async buildStart() {
    for (const name of ["check", "notice"]) this.emitFile(await classicScript(name));
  },
  transformIndexHtml(_, { bundle }) {
    const address = (name) => `./${Object.keys(bundle).find((file) => file.includes(`browser-${name}`))}`;
    const attrs = { defer: true, src: address("check"), "data-notice": address("notice") };
    return [{ tag: "script", attrs, injectTo: "head" }];
  },
});
