import { render } from "preact";
import { useEffect } from "preact/hooks";
import { rememberSeats } from "./memory";
import { routes, useRoute } from "./routes";
import { Shelf } from "./shelf/Shelf";
import "./styles/index.css";
import { TablePage } from "./table/TablePage";
import { Questions } from "./ui/confirm";
import { Notices } from "./ui/notices";

function Page() {
  const [kind, name = "", how, secret = ""] = useRoute();
  if (kind === "t" && how === "seat") return <TakeSeats id={name} tokens={secret.split(".")} />;
  if (kind === "t") return <TablePage key={`${name}/${how}`} id={name} watching={how === "watch"} />;
  return <Shelf key={kind} shared={kind === "shuffle" && how ? { deck: name, code: how } : null} />;
}

/** A private link: its tokens are stored, and taken out of the address and the history. */
function TakeSeats({ id, tokens }: { id: string; tokens: string[] }) {
  useEffect(() => {
    rememberSeats({ id, tokens });
    location.replace(routes.table(id));
  }, []);
  return null;
}

render(
  <>
    <Page />
    <Questions />
    <Notices />
  </>,
  document.getElementById("app") as HTMLElement,
);
