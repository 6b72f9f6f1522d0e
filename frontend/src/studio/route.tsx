// All of the studio that is in a player's script: the code that fetches the rest.
import type { ComponentType } from "preact";
import { canWrite } from "../browsers/features";
import type { Powers } from "../generated/api";
import { call } from "../transport/http";
import { useLoaded } from "../ui/hooks";
import { LoadingPage } from "../ui/Loading";
import { MessagePage, UnloadedPage } from "../ui/MessagePage";
import { withWords } from "../withWords";
import { t } from "../words";

/** Its own words, and those of the problems that it shows. */
const SECTIONS = ["editor", "studio", "drafts", "check", "deck", "rules.author", "print", "host"];

let Loaded: ComponentType<{ name: string }> | undefined;

/** Gives false if this server has no studio for this visitor. */
async function load(): Promise<boolean> {
  if (!canWrite()) Loaded = (await withWords(import("../browsers/advice"), "host")).TooOldToWrite;
  if (!Loaded && (await call<Powers>("server")).drafts)
    Loaded = (await withWords(import("./served"), ...SECTIONS)).ServedStudio;
  return !!Loaded;
}

export function StudioRoute({ name }: { name: string }) {
  const [allowed, failure] = useLoaded(load);
  if (Loaded) return <Loaded key={name} name={name} />;
  if (allowed === false)
    return <MessagePage title={t("page.studio.none")}>{t("page.studio.none-about")}</MessagePage>;
  return failure ? <UnloadedPage title={t("page.studio.unloaded")} /> : <LoadingPage />;
}
