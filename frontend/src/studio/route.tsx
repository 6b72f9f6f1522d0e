// All of the studio that is in a player's script: its link, and the code that fetches the rest.
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Powers } from "../generated/api";
import { routes } from "../routes";
import { call, lazily } from "../transport/http";
import { useLoaded } from "../ui/hooks";
import { LoadingPage } from "../ui/Loading";
import { MessagePage, UnloadedPage } from "../ui/MessagePage";
import { loadSections, t } from "../words";

/** Its own words, and those of the problems that it shows. */
const SECTIONS = ["editor", "studio", "check", "deck", "rules.author", "print"];

let Loaded: ComponentType | undefined;

/** Gives false if this server has no studio for this visitor. */
async function load(): Promise<boolean> {
  if (Loaded) return true;
  if (!(await call<Powers>("server")).studio) return false;
  const [{ Studio }, worded] = await lazily(Promise.all([import("./served"), loadSections(...SECTIONS)]));
  if (!worded) throw new Error("The studio's words did not load.");
  Loaded = Studio;
  return true;
}

export function StudioRoute() {
  const [allowed, failure] = useLoaded(load);
  if (Loaded) return <Loaded />;
  if (allowed === false)
    return <MessagePage title={t("page.studio.none")}>{t("page.studio.none-about")}</MessagePage>;
  return failure ? <UnloadedPage title={t("page.studio.unloaded")} /> : <LoadingPage />;
}

/** On the shelf, for whoever may use the studio. For them, an address with no route opens it. */
export function StudioLink() {
  useLayoutEffect(() => {
    if (!location.hash) location.replace(routes.studio);
  });
  return (
    <p class="row centre">
      <a class="button" href={routes.studio}>
        {t("page.studio.open")}
      </a>
    </p>
  );
}
