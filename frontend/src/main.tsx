import { setBackend } from "./backend";
import { canPlay } from "./browsers/features";
import { ClassRoute } from "./classroom/route";
import { tableId, tokensIn } from "./links";
import { useRoute } from "./routes";
import { Shelf } from "./shelf/Shelf";
import { serverBackend } from "./shelf/serverBackend";
import { takeKey } from "./studio/owner";
import { StudioRoute } from "./studio/route";
import "./styles/index.css";
import { fetchScreens } from "./table/FetchedScreen";
import { SeatLinkPage } from "./table/SeatLinkPage";
import { TablePage } from "./table/TablePage";
import { mount } from "./ui/mount";

function Page() {
  const route = useRoute();
  const [kind, name = "", how = "", secret = ""] = route;
  const [id, key, tokens] = [tableId(name), route.join("/"), tokensIn(secret)];
  if (kind === "t" && how === "seat") return <SeatLinkPage key={key} id={id} tokens={tokens} />;
  if (kind === "t") return <TablePage key={key} id={id} screen={/^watch/.test(how)} code={tokens[0]} />;
  if (kind === "c") return <ClassRoute key={key} route={route} />;
  if (kind === "studio") return <StudioRoute name={name} />;
  return <Shelf key={key} shared={kind === "shuffle" && how ? { deck: name, code: how } : null} />;
}

async function start() {
  setBackend(serverBackend);
  addEventListener("hashchange", takeKey);
  await takeKey();
  if (location.hash.startsWith("#/gather"))
    await import("./shelf/formerAddress").then(({ gather }) => gather()).catch(() => {});
  await mount(Page);
  // The screens come while the first page waits for the server. If they are lost, the table that needs them says so.
  fetchScreens().catch(() => {});
}

if (canPlay()) start(); // or else browsers/check.ts says what to do
