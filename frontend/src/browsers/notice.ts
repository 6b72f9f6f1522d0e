// All that a server's page shows in a browser that is too old. check.ts loads it.
import { tooOldNotice } from "./tooOld";

const page = document.body.appendChild(document.createElement("main"));
page.className = "centred";
page.appendChild(tooOldNotice("h1")).className = "message-panel paper stack";
