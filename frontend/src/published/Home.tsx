import { useRef, useState } from "preact/hooks";
import type { ShelvedDeck } from "../generated/api";
import type { Listing } from "../generated/runtime";
import { go, routes } from "../routes";
import { Box } from "../shelf/Box";
import { Masthead } from "../shelf/Masthead";
import { lastPlayedFirst } from "../shelf/order";
import { SavedLink, SavedList } from "../shelf/SavedList";
import { useStorage } from "../storage";
import { confirm } from "../ui/confirm";
import { focusFallback } from "../ui/focus";
import { useAttempt, useLoaded, useTitle } from "../ui/hooks";
import { Tool } from "../ui/Icon";
import { LanguageChoice } from "../ui/LanguageChoice";
import { andList, t } from "../words";
import { langAttributes } from "../words/direction";
import { HandLink } from "./hands/HandPage";
import { Keeping } from "./Keeping";
import { aboutOf, languageOf, library, openStory } from "./library";
import { SavedGame } from "./SavedGame";
import { importSave } from "./saveFile";
import { remove, savesOf } from "./saves";
import { saveWarning, status } from "./status";

/** A story's title page, or a site's shelf. */
export function Home({ shared }: { shared: { identity: string; code: string } | null }) {
  useStorage();
  const { listings, title, maker } = library;
  const { offer, note } = status;
  const [only] = listings.length === 1 ? listings.map(aboutOf) : [];
  useTitle(title || (only?.title ?? ""));
  const saves = listings
    .flatMap((listing) => savesOf(listing.identity).map((save) => ({ ...save, listing })))
    .filter(({ log }) => log.length)
    .sort((a, b) => b.at - a.at);
  // Read once, so that no box moves under a finger.
  const [played] = useState(() => saves.map(({ listing }) => listing.identity));
  return (
    <div class={only ? "shelf one-story" : "shelf"}>
      <aside>
        <LanguageChoice stories={listings.map(({ languages }) => languages)} />
      </aside>
      {!only && <Masthead title={title} />}
      <main>
        {only && (
          <h1 class="visually-hidden" {...focusFallback} {...langAttributes(only.language)}>
            {only.title}
          </h1>
        )}
        {saveWarning() && <p class="offer">{saveWarning()}</p>}
        {offer && (
          <p class="offer row centre" role="status">
            {offer.text()}
            <button type="button" class="button" onClick={offer.accept}>
              {offer.label()}
            </button>
          </p>
        )}
        <SavedList below={<Keeping />}>
          {saves.map(({ id, listing }) => (
            <SavedRow key={id} id={id} listing={listing} />
          ))}
        </SavedList>
        <section class="boxes" aria-label={t("page.shelf.stories")}>
          {lastPlayedFirst(listings, ({ identity }) => identity, played).map((listing) => (
            <Box
              key={listing.identity}
              deck={shelved(listing)}
              code={shared?.identity === listing.identity ? shared.code : null}
              credit={credit(listing)}
              buttons={<HandLink listing={listing} />}
            />
          ))}
        </section>
        {maker && <maker.Shelf />}
        <LoadButton />
        {note && !saveWarning() && <p class="muted small row centre">{note()}</p>}
      </main>
      <footer>{t("page.published.credit")}</footer>
    </div>
  );
}

export function shelved(listing: Listing): ShelvedDeck {
  const [{ identity: name, languages }, about] = [listing, aboutOf(listing)];
  return { ...about, name, languages, has_cover: about.cover !== null, removable: false } as ShelvedDeck;
}

const credit = ({ about: { authors, license } }: Listing) =>
  [authors.length > 0 && t("page.published.by", { authors: andList(authors) }), license]
    .filter(Boolean)
    .join(" · ");

function SavedRow({ id, listing }: { id: string; listing: Listing }) {
  const { identity } = listing;
  const [game, failure] = useLoaded(async () => new SavedGame(await openStory(identity), id));
  const { title } = aboutOf(listing);
  return (
    <li>
      <SavedLink
        href={routes.table(id)}
        title={title}
        view={game?.read()?.table.translated(languageOf(listing)).view(id, 0) ?? null}
        note={game?.outdated ? t("page.published.changed.title") : failure?.message}
      />
      <Tool
        icon="bin"
        label={t("page.saved.remove", { title })}
        onClick={async () => (await confirm("page.published.deleting", { title })) && remove(identity, id)}
      />
    </li>
  );
}

function LoadButton() {
  const chooser = useRef<HTMLInputElement>(null);
  const attempt = useAttempt();
  return (
    <div class="row centre">
      <button type="button" class="link" onClick={() => chooser.current?.click()}>
        {t("page.published.file.load")}
      </button>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget: field }) => {
          const [file] = field.files ?? [];
          if (file) attempt(async () => go(routes.table(await importSave(file))));
          field.value = "";
        }}
      />
    </div>
  );
}
