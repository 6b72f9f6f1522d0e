// What a browser is told when it cannot run the rest. So this uses nothing newer than ES2015.
import { texts } from "virtual:catalogues/too-old";
import { play } from "./oldest.json";

/** A heading and a paragraph, in the browser's language. */
export function tooOldNotice(heading: "h1" | "h2"): HTMLElement {
  const wanted = [...(navigator.languages || [navigator.language]), document.documentElement.lang, "en"];
  const language = wanted.map((tag) => tag.split("-")[0] ?? "").find((tag) => tag in texts) ?? "en";
  const notice = document.createElement("section");
  notice.lang = language;
  texts[language]?.forEach((text, line) => {
    const element = notice.appendChild(document.createElement(line ? "p" : heading));
    element.textContent = text.replace(/\{(\w+)\}/g, (_, name: keyof typeof play) => `${play[name]}`);
  });
  return notice;
}
