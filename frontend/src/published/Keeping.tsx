import { KeepingAdvice } from "../browsers/advice";
import { storesInBrowser } from "../storage";
import { t } from "../words";
import { saveWarning } from "./status";

/** Only a site has a manifest, and only a phone or a tablet has a Home Screen. */
const canBeInstalled = () =>
  window === top &&
  isSecureContext &&
  "standalone" in navigator &&
  navigator.maxTouchPoints > 0 &&
  !!document.querySelector("link[rel=manifest]");

export function Keeping() {
  if (!storesInBrowser() || saveWarning()) return null;
  return (
    <KeepingAdvice
      ways={[t("page.published.keep.file"), canBeInstalled() && t("page.published.keep.home-screen")]}
    />
  );
}
