// All of the host's forms that is in a player's script: the code that fetches them.
import { useState } from "preact/hooks";
import { useAttempt, useLoaded } from "../ui/hooks";
import { LoadFailure } from "../ui/Loading";
import { withWords } from "../withWords";
import { t } from "../words";
import { useTable } from "./context";

const fetchDialog = () => withWords(import("./NextStoryDialog"), "host");

export function HouseRulesForm() {
  const [loaded, failure, retry] = useLoaded(() => withWords(import("../thread/HouseRulesForm"), "host"));
  return loaded ? <loaded.HouseRulesForm /> : failure && <LoadFailure failure={failure} onRetry={retry} />;
}

export function NextStory({ primary = false }: { primary?: boolean }) {
  const { view, holders } = useTable();
  const [loaded, setLoaded] = useState<Awaited<ReturnType<typeof fetchDialog>> | null>(null);
  const attempt = useAttempt();
  // A shared device has the host's token, whoever is holding it.
  if ((view.host !== view.you && holders < 2) || view.class_id) return null;
  return (
    <>
      <button
        type="button"
        class={primary ? "button primary" : "button"}
        onClick={() => attempt(() => fetchDialog().then(setLoaded))}
      >
        {t("page.common.another-story")}
      </button>
      {loaded && <loaded.NextStoryDialog onClose={() => setLoaded(null)} />}
    </>
  );
}
