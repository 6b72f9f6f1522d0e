// The studio as a server's pages fetch it.
import { setStudioBackend } from "./backend";
import { serverBackend } from "./serverBackend";

export { Studio } from "./Studio";

setStudioBackend(serverBackend);
