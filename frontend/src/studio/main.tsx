import "../styles/index.css";
import { mount } from "../ui/mount";
import { drafts, saveWaiting } from "./drafts";
import { Studio } from "./Studio";
import { connect, studio } from "./store";
import "./styles/index.css";

addEventListener("beforeunload", (event) => {
  saveWaiting();
  if (drafts.size || studio.sending) event.preventDefault();
});
// Not every browser takes the focus from a field when a button is pressed.
addEventListener("pointerdown", saveWaiting, true);
// A picture that misses its chapter would replace the page.
for (const kind of ["dragover", "drop"] as const) {
  addEventListener(kind, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}

mount(<Studio />, "editor").then(connect);
