import { useLayoutEffect, useState } from "preact/hooks";
import type { StudioState } from "../../generated/api";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { languageName } from "../../ui/LanguageChoice";
import { say, t } from "../../words";
import { PlayDialog } from "../PlayDialog";
import { edit, settled, studio, useKept } from "../store";
import { AddLanguage } from "./AddLanguage";
import { Sheet } from "./Sheet";
import { discard, refusedLanguage, saveTyped, typedIn } from "./typed";

const NEW = "+";

export function TranslateDialog({ state, onClose }: { state: StudioState; onClose: () => void }) {
  const [chosen, setChosen] = useKept("translation", "");
  const [playing, setPlaying] = useState(false);
  useLayoutEffect(() => {
    const waiting = refusedLanguage();
    if (waiting) setChosen(waiting);
    return saveTyped;
  }, []);
  const tags = Object.keys(state.translations ?? {});
  const unsaved = typedIn(chosen).filter((entry) => studio.unsaved.has(entry));
  // A deck with errors lists no languages, and what was typed must stay in sight.
  const isKept = chosen === NEW || tags.includes(chosen) || unsaved.length > 0;
  const language = isKept ? chosen : (tags[0] ?? NEW);
  useLayoutEffect(() => {
    if (language !== NEW && language !== chosen && !refusedLanguage()) setChosen(language);
  });

  async function play() {
    saveTyped();
    await settled();
    setPlaying(true);
  }

  async function remove() {
    if (!(await confirm("editor.translate.remove", { language: languageName(language) }))) return;
    saveTyped();
    if (await edit({ do: "remove-language", language }))
      for (const entry of typedIn(language)) discard(entry);
  }

  const saving = unsaved.some(({ failure }) => failure)
    ? "unsaved"
    : unsaved.length || studio.sending
      ? "saving"
      : "saved";
  return (
    <>
      <Dialog
        kind="stage"
        class="translate"
        title={t("editor.translate.title")}
        tools={state.editable && <small>{t(`editor.bar.${saving}`)}</small>}
        onClose={onClose}
      >
        <div class="stack">
          <nav class="row views" aria-label={t("page.language.label")}>
            {tags.map((tag) => (
              <button
                key={tag}
                type="button"
                lang={tag}
                aria-current={tag === language}
                onClick={() => setChosen(tag)}
              >
                {languageName(tag)}
              </button>
            ))}
            {state.editable && tags.length > 0 && (
              <button type="button" aria-current={language === NEW} onClick={() => setChosen(NEW)}>
                + {t("editor.translate.add")}
              </button>
            )}
            {state.editable && tags.includes(language) && (
              <button type="button" onClick={remove}>
                {t("editor.translate.remove.yes")}
              </button>
            )}
            {tags.includes(language) && (
              <button type="button" class="button primary" onClick={play}>
                {t("editor.translate.play")}
              </button>
            )}
          </nav>
          {language !== NEW ? (
            <Sheet key={language} language={language} />
          ) : !state.shelf_name ? (
            <p>{say({ code: "studio.translation.unplayable", values: {} })}</p>
          ) : state.editable ? (
            <AddLanguage onAdded={setChosen} />
          ) : (
            <p>{t("editor.translate.read-only")}</p>
          )}
        </div>
      </Dialog>
      {playing && <PlayDialog state={state} language={language} onClose={() => setPlaying(false)} />}
    </>
  );
}
