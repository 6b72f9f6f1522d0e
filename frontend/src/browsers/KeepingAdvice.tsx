import { t } from "../words";
import { forgetsInAWeek } from "./persistence";

/** One folded line, and only in a browser that forgets. `ways` are sentences on how to keep a game. */
export function KeepingAdvice({
  title = t("page.browser.forgets"),
  ways,
}: {
  title?: string;
  ways: (string | false)[];
}) {
  if (!forgetsInAWeek()) return null;
  return (
    <details class="keeping small">
      <summary>{title}</summary>
      <div class="stack tight">{ways.map((way) => way && <p key={way}>{way}</p>)}</div>
    </details>
  );
}
