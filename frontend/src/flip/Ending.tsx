import { useEffect, useState } from "preact/hooks";
import { backend, type FoundEnding } from "../backend";
import type { FlipView } from "../generated/api";
import { routes } from "../routes";
import { useTable } from "../table/context";
import { FriendLink } from "../table/Invite";
import { focusFallback } from "../ui/focus";
import { useAttempt } from "../ui/hooks";
import { Flourish, Icon } from "../ui/Icon";
import { Prose, Styled } from "../ui/Prose";
import { t } from "../words";
import { langAttributes } from "../words/direction";
import { Charts } from "./Chart";
import { saveChronicle } from "./chronicle";
import { Throw } from "./Die";
import { PlayAgain } from "./FlipMenu";
import { endingInAll, endingOf } from "./found";
import { Gallery } from "./Gallery";
import { useJournal } from "./Journal";
import { LastChoice } from "./LastChoice";
import { ZoomableIllustration } from "./pictures";

export function Ending({ view, onJournal }: { view: FlipView; onJournal: () => void }) {
  const [entries] = useJournal();
  const { journal, viewIn } = useTable();
  const attempt = useAttempt();
  const keep = () => attempt(async () => saveChronicle(view, entries ?? (await journal())));
  const [gallery, setGallery] = useState(false);
  // A new game would leave the others behind, so going on with them comes first.
  const Together = view.members.length > 1 && backend.NextStory;

  useEffect(() => {
    if (view.seat === null || view.ending === null) return;
    const { deck, ending, languages } = view;
    const remember = (found: FoundEnding) => backend.remember(deck, { [ending]: found });
    if (!languages || !viewIn) return remember(endingOf(view));
    // At once, so that it counts even if its other languages never come.
    if (!backend.found(deck)[ending])
      remember({ ...endingOf(view), translations: { [view.language]: endingOf(view) } });
    endingInAll(view, viewIn).then(remember, () => {});
  }, [view.ending, view.text]);

  return (
    <main class="ending">
      {view.seat === null && <LastChoice view={view} />}
      <article class="panel framed paper stack">
        <p class="eyebrow">{t("page.ending.the-end")}</p>
        <h2 {...focusFallback} {...langAttributes(view.language)}>
          <Styled from={view} name="ending_title" />
        </h2>
        <Flourish />
        {view.die !== null && view.events.some(({ event }) => event === "roll") && <Throw value={view.die} />}
        <ZoomableIllustration id={view.picture} />
        <Prose from={view} name="text" language={view.language} />
        {entries && <Charts entries={entries} language={view.language} />}
        <div class="fields">
          {Together && <Together primary />}
          <PlayAgain primary={!Together} />
          {!view.class_id && (
            <button type="button" class="button" onClick={() => setGallery(true)}>
              {t("page.gallery.title")}
            </button>
          )}
          <button type="button" class="button" onClick={onJournal}>
            {t("page.ending.reread")}
          </button>
          <button type="button" class="button" onClick={keep}>
            <Icon name="down" /> {t("page.ending.keep")}
          </button>
        </div>
        {view.shuffle && !view.class_id && (
          <details>
            <summary>{t("page.ending.share", { code: view.shuffle })}</summary>
            <p>{t("page.ending.share-about")}</p>
            <FriendLink route={routes.shuffle(view.deck, view.shuffle)} />
          </details>
        )}
      </article>
      {gallery && <Gallery deck={view.deck} story={view} onClose={() => setGallery(false)} />}
    </main>
  );
}
