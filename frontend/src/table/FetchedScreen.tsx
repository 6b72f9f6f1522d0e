// The games' screens are not in the first script. They come in one piece, so a game under way needs no other.
import type { ComponentType } from "preact";
import { lazily } from "../transport/http";
import { useLoaded } from "../ui/hooks";
import { LoadingPage } from "../ui/Loading";
import { UnloadedPage } from "../ui/MessagePage";
import { withWords } from "../withWords";
import { t } from "../words";
import { useTable } from "./context";

let Loaded: ComponentType | undefined;
let Party: ComponentType | undefined;

export async function fetchScreens(): Promise<boolean> {
  Loaded ??= (await import("../screens")).GameScreen;
  return true;
}

async function fetchParty(): Promise<boolean> {
  Party ??= (await withWords(import("../party/PartyTable"), "party")).PartyTable;
  return true;
}

export function FetchedScreen() {
  const isParty = useTable().view.game === "party";
  const [, failure] = useLoaded(() => (isParty ? fetchParty() : lazily(fetchScreens())));
  const Screen = isParty ? Party : Loaded;
  if (Screen) return <Screen />;
  return failure ? <UnloadedPage title={t("page.door.unloaded")} /> : <LoadingPage />;
}
