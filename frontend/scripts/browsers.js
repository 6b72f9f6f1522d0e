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

/** A Vite plugin, which adds check.ts to a server's page. It is a file, since the content policy allows no inline script. */
export function browserCheck() {
  return {
    name: "browser-check",
    apply: "build",
    async buildStart() {
      const { output } = await build({
        configFile: false,
        logLevel: "warn",
        plugins: [catalogues()],
        build: {
          target: ANY_BROWSER,
          write: false,
          modulePreload: false,
          rolldownOptions: { input: source("check.ts"), output: { format: "iife" } },
        },
      });
      this.emitFile({ type: "asset", name: "browser-check.js", source: output[0].code });
    },
    transformIndexHtml(_, { bundle }) {
      const file = Object.keys(bundle).find((name) => name.includes("browser-check"));
      return [{ tag: "script", attrs: { defer: true, src: `./${file}` }, injectTo: "head" }];
    },
  };
}
