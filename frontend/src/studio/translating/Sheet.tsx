import { useMemo, useState } from "preact/hooks";
import type { TranslatedText, TranslationSheet } from "../../generated/api";
import { call } from "../../transport/http";
import { loadFor, t } from "../../words";
import { draftPath } from "../address";
import { studio } from "../store";
import { useLatest } from "../useLatest";
import { Refused, TextRow } from "./TextRow";
import { dropOutdated, typedIn } from "./typed";

const SHOWN_AT_ONCE = 30;
const FILTERS = {
  all: () => true,
  missing: ({ state }: TranslatedText) => state === "missing",
  stale: ({ state }: TranslatedText) => state === "stale" || state === "faulty",
};
type Filter = keyof typeof FILTERS;

async function load(language: string): Promise<TranslatedText[]> {
  const { texts } = await call<TranslationSheet>(draftPath("translation", { language }));
  await loadFor(texts.map(({ notes, fault }) => [notes, fault]));
  return texts;
}

/** A deck's texts beside one of its translations. */
export function Sheet({ language }: { language: string }) {
  const { revision, translations } = studio.state ?? {};
  const version = JSON.stringify([revision, translations?.[language], studio.online]);
  const { value: texts, failure, isBehind } = useLatest(() => load(language), language, version);
  const [view, setView] = useState({ filter: "all" as Filter, sought: "", most: SHOWN_AT_ONCE });
  const { filter, sought, most } = view;
  if (texts && !isBehind && !failure && !studio.sending) dropOutdated(language, texts);
  const typed = new Map(typedIn(language).map((entry) => [entry.place, entry]));

  // A text stays in the list as it is translated, until the list is asked for again.
  const listed = useMemo(() => new Set<string>(), [filter, sought]);
  const wanted = sought.trim().toLowerCase();
  for (const text of texts ?? []) {
    const isFound = `${text.source}\n${text.text}`.toLowerCase().includes(wanted);
    if (FILTERS[filter](text) && isFound) listed.add(text.place);
  }
  const isRefused = (place: string) => typed.get(place)?.failure;
  const rows = (texts ?? []).filter(({ place }) => listed.has(place) || isRefused(place));
  const orphans = [...typed.values()].filter(
    ({ place }) => isRefused(place) && !texts?.some((text) => text.place === place),
  );
  const done = texts?.filter(({ state }) => state === "done").length ?? 0;

  return (
    <div class="stack">
      {failure && <p class="refusal">{failure}</p>}
      {!texts && !failure && <span class="spinner" />}
      {texts && (
        <div class="row">
          {(Object.keys(FILTERS) as Filter[]).map((name) => (
            <button
              key={name}
              type="button"
              class="button"
              aria-pressed={name === filter}
              onClick={() => setView({ sought, filter: name, most: SHOWN_AT_ONCE })}
            >
              {t(`editor.translate.filters.${name}`, { number: texts.filter(FILTERS[name]).length })}
            </button>
          ))}
          <input
            type="search"
            class="grow"
            aria-label={t("editor.find.find")}
            placeholder={t("editor.find.find")}
            value={sought}
            onInput={(event) => setView({ filter, sought: event.currentTarget.value, most: SHOWN_AT_ONCE })}
          />
          <small>{t("editor.translate.progress", { done, all: texts.length })}</small>
        </div>
      )}
      {orphans.map((entry) => (
        <Refused key={entry.place} typed={entry} />
      ))}
      <ol class="stack tight">
        {rows
          .filter(({ place }, index) => index < most || isRefused(place))
          .map((text) => (
            <TextRow key={text.place} language={language} text={text} typed={typed.get(text.place)} />
          ))}
      </ol>
      {texts && !rows.length && <p class="muted">{t("editor.translate.none")}</p>}
      {rows.length > most && (
        <button type="button" class="button" onClick={() => setView({ ...view, most: most + SHOWN_AT_ONCE })}>
          {t("editor.check.more", { count: Math.min(SHOWN_AT_ONCE, rows.length - most) })}
        </button>
      )}
    </div>
  );
}
