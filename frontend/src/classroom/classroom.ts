// What `route.tsx` fetches.
import "./styles/board.css";
import "./styles/common.css";
import "./styles/projector.css";

export { ClassList } from "./ClassList";
export { ClassPage } from "./ClassPage";
export { ClassSetup } from "./ClassSetup";
