import { t } from "../words";
import { writtenAt } from "./flip/targets";
import { Refused } from "./Refused";
import { studio } from "./store";
import { textAt } from "./thread/places";
import { discard, overwrite, type Place, unsavedTexts } from "./unsaved";

function inFile(place: Place): string | undefined {
  const deck = studio.state?.deck;
  if ("at" in place) return deck?.game === "flip" ? writtenAt(place, deck) : undefined;
  return deck?.game === "thread" ? textAt(place, deck) : undefined;
}

/** Each text that was refused, until the author says what becomes of it. */
export function Unsaved() {
  const refused = [...unsavedTexts].filter(([, entry]) => entry.failure);
  if (!refused.length) return null;
  return (
    <section class="unsaved paper stack tight" aria-label={t("editor.unsaved.title")}>
      {refused.map(([key, entry]) => (
        <Refused
          key={key}
          failure={entry.failure ?? ""}
          now={entry.gone ? undefined : inFile(entry.place)}
          keep={t("editor.unsaved.keep")}
          onKeep={entry.gone ? undefined : () => overwrite(entry)}
          onDiscard={() => discard(entry)}
        >
          <p class="eyebrow">{entry.label}</p>
          <blockquote dir="auto">{entry.text}</blockquote>
        </Refused>
      ))}
    </section>
  );
}
