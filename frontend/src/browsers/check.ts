// A server's page runs this beside its modules, which an old browser cannot even parse.
import { canPlay } from "./features";
import { tooOldNotice } from "./tooOld";

if (!canPlay()) {
  const page = document.body.appendChild(document.createElement("main"));
  page.className = "centred";
  page.appendChild(tooOldNotice("h1")).className = "message-panel paper stack";
}
