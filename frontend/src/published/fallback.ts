// Picks what the fallback says while no story is drawn. It runs first, and in browsers too old for the rest.
import { canPlay } from "../browsers/features";
import { tooOldNotice } from "../browsers/tooOld";
import "./fallback.css";
import { pageState, setPageState } from "./pageState";

setPageState(canPlay() ? "opening" : "too-old");

addEventListener("DOMContentLoaded", () => {
  if (pageState() !== "too-old") return;
  document.querySelector("#fallback .too-old")?.remove(); // from a copy that was saved in such a browser
  const [notice, other] = [tooOldNotice("h2"), document.querySelector("#fallback section")];
  notice.className = "too-old";
  other?.parentNode?.insertBefore(notice, other);
});
// A download that was cut short lacks the script that would have gone on from here.
addEventListener("load", () => pageState() === "opening" && setPageState("damaged"));
