// A server's page runs this beside its modules, which an old browser cannot even parse.
import { canPlay } from "./features";

// Only a browser that needs the notice fetches it.
const { notice } = (document.currentScript as HTMLElement).dataset;
if (!canPlay()) document.head.appendChild(document.createElement("script")).src = notice as string;
