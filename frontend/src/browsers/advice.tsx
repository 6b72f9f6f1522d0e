// What only some browsers are told. A server's pages fetch it when it is needed.
import { MessagePage } from "../ui/MessagePage";
import { t } from "../words";
import { write } from "./oldest.json";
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

export const SeatAdvice = () => <KeepingAdvice ways={[t("page.browser.keep-link")]} />;

// As texts, since a version is not written as a number is.
export const updateToWrite = () =>
  t("page.browser.update-to-write", {
    safari: `${write.safari}`,
    chrome: `${write.chrome}`,
    firefox: `${write.firefox}`,
  });

export const TooOldToWrite = () => (
  <MessagePage title={t("page.browser.too-old")}>{updateToWrite()}</MessagePage>
);
