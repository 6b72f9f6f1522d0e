import { useState } from "preact/hooks";
import { ThreadSetup } from "../thread/ThreadSetup";
import { Icon } from "../ui/Icon";
import { t } from "../words";

export function StartParty() {
  const [asking, setAsking] = useState(false);
  return (
    <div class="aside">
      <p>{t("page.shelf.party")}</p>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        <Icon name="people" /> {t("page.shelf.party-start")}
      </button>
      {asking && <ThreadSetup deck={{ name: "" }} onClose={() => setAsking(false)} />}
    </div>
  );
}
