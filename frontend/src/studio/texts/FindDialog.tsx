import { useMemo, useRef, useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { submitting } from "../../ui/hooks";
import { t } from "../../words";
import { langAttributes } from "../../words/direction";
import { edit, isLocked, studio, useKept } from "../store";
import { type DeckText, isWithin, type Place } from "./deckTexts";
import { find, type Match, replaced, type Search } from "./finding";

const SHOWN_AT_ONCE = 50;
const CONTEXT = 45; // characters on each side of a match

interface Props {
  texts: DeckText[];
  onShow: (place: Place) => void;
  onClose: () => void;
}

export function FindDialog({ texts, onShow, onClose }: Props) {
  const [search, setSearch] = useKept<Search>("search", { words: "", matchCase: false, wholeWords: false });
  const [words, setWords] = useKept("replacement", "");
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const [outcome, setOutcome] = useState("");
  const list = useRef<HTMLOListElement>(null);
  const busy = useRef(false);
  const matches = useMemo(() => find(texts, search), [texts, search]);
  const inDeck = langAttributes(studio.state?.deck?.language ?? "");

  function seek(change: Partial<Search>) {
    setSearch({ ...search, ...change });
    setShown(SHOWN_AT_ONCE);
    setOutcome("");
  }

  async function replace(some: Match[]) {
    if (busy.current) return; // the list is about to change
    const rewritten = replaced(texts, some, words);
    if (rewritten.some(({ text }) => !text)) return setOutcome(t("editor.find.emptied"));
    busy.current = true;
    const worked = await edit({ do: "rewrite-texts", texts: rewritten });
    busy.current = false;
    if (worked) setOutcome(t("editor.find.replaced", { count: some.length }));
  }

  /** Opens its form, and selects it in its field. That is known by its text, among the form's that say the same. */
  function show({ in: found, start, end }: Match) {
    onShow(found.place);
    const form = found.place.slice(0, found.place[0] === "chapters" ? 4 : 2);
    const rank = texts.filter((other) => other.text === found.text && isWithin(other, form)).indexOf(found);
    setTimeout(() => {
      const within = document.querySelector(":modal") ?? document;
      const fields = [...within.querySelectorAll<HTMLTextAreaElement>("textarea, input:not([type])")];
      const field = fields.filter((each) => each.value === found.text && !each.closest(".find"))[rank];
      field?.focus();
      field?.setSelectionRange(start, end);
      field?.scrollIntoView({ block: within === document ? "start" : "center" }); // clear of this panel, or a dialog’s head
    });
  }

  const choice = (name: "matchCase" | "wholeWords", label: string) => (
    <label class="check">
      <input
        type="checkbox"
        checked={search[name]}
        onChange={(event) => seek({ [name]: event.currentTarget.checked })}
      />
      {label}
    </label>
  );

  return (
    <Dialog
      kind="dock"
      class="find"
      title={t("editor.find.title")}
      onClose={onClose}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <form class="stack tight" onSubmit={submitting(() => list.current?.querySelector("button")?.focus())}>
        <label class="field">
          {t("editor.find.find")}
          <input
            autofocus
            {...inDeck}
            value={search.words}
            onInput={(event) => seek({ words: event.currentTarget.value })}
          />
        </label>
        {!isLocked() && (
          <label class="field">
            {t("editor.find.replace-with")}
            <input {...inDeck} value={words} onInput={(event) => setWords(event.currentTarget.value)} />
          </label>
        )}
        <div class="row small">
          {choice("matchCase", t("editor.find.case"))}
          {choice("wholeWords", t("editor.find.whole"))}
        </div>
        <button type="submit" hidden />
        <div class="row spread">
          <p role="status" class="small grow">
            {outcome} {search.words.trim() && t("editor.find.matches", { count: matches.length })}
          </p>
          {!isLocked() && (
            <button
              type="button"
              class="button"
              aria-disabled={!matches.length}
              onClick={() => matches.length && replace(matches)}
            >
              {t("editor.find.all")}
            </button>
          )}
        </div>
      </form>
      <ol ref={list} class="matches">
        {matches.slice(0, shown).map((match, index) => {
          const { text, where } = match.in;
          const [before, after] = [text.slice(0, match.start), text.slice(match.end)];
          return (
            // By index, so that the focus passes to the next match when this one is replaced.
            <li key={index}>
              <button type="button" class="match" onClick={() => show(match)}>
                <span class="eyebrow">{where.join(" · ")}</span>{" "}
                <span {...inDeck}>
                  {before.length > CONTEXT ? `…${before.slice(-CONTEXT).replace(/^\S{0,15}\s/, "")}` : before}
                  <mark>{text.slice(match.start, match.end)}</mark>
                  {after.length > CONTEXT ? `${after.slice(0, CONTEXT).replace(/\s\S{0,15}$/, "")}…` : after}
                </span>
              </button>
              {!isLocked() && (
                <button type="button" class="link" onClick={() => replace([match])}>
                  {t("editor.find.one")}
                </button>
              )}
            </li>
          );
        })}
      </ol>
      {matches.length > shown && (
        <button type="button" class="link" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
          {t("editor.check.more", { count: Math.min(SHOWN_AT_ONCE, matches.length - shown) })}
        </button>
      )}
    </Dialog>
  );
}
