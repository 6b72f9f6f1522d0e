import { useMemo, useState } from "preact/hooks";
import type { ChapterOutline, NewClass, ShelvedDeck } from "../generated/api";
import { go } from "../routes";
import { call, deckPath } from "../transport/http";
import { newToken } from "../transport/transport";
import { Dialog } from "../ui/Dialog";
import { submitting, useAttempt, useLoaded } from "../ui/hooks";
import { LanguageOptions } from "../ui/LanguageChoice";
import { LoadFailure, Loading } from "../ui/Loading";
import { t } from "../words";
import { Check, SizeChoice } from "./fields";
import { classRoutes, createClass } from "./places";
import { ChapterName } from "./Solution";

export function ClassSetup({ deck, onClose }: { deck: ShelvedDeck; onClose: () => void }) {
  const [outline, failure, retry] = useLoaded(() => call<ChapterOutline[]>(deckPath(deck.name, "/chapters")));
  return (
    <Dialog title={t("classroom.setup.title", { title: deck.title })} onClose={onClose} class="class-dialog">
      {outline && <Choices deck={deck} outline={outline} />}
      {failure ? <LoadFailure failure={failure} onRetry={retry} /> : !outline && <Loading />}
    </Dialog>
  );
}

function Choices({ deck, outline }: { deck: ShelvedDeck; outline: ChapterOutline[] }) {
  const [chapters, setChapters] = useState([...outline.keys()]);
  const [size, setSize] = useState(4);
  const [rules, setRules] = useState({ chat: false, companions: false, together: false });
  const [storyLanguage, setStoryLanguage] = useState("");
  const attempt = useAttempt();
  const inGroups = outline.length > 0;
  const limits = outline.filter((_, index) => !chapters.length || chapters.includes(index));
  const largest = Math.min(...limits.map(({ largest_group }) => largest_group));
  const story = { deck: deck.name, story_language: storyLanguage || null };
  const choices: NewClass = inGroups
    ? { ...story, ...rules, chapters, group_size: Math.min(size, largest) }
    : { ...story, together: rules.together, chat: rules.together && rules.chat };
  // The same choices again, after a lost reply, give the same class.
  const token = useMemo(newToken, [JSON.stringify(choices)]);
  const noChapter = inGroups && !chapters.length;

  async function create() {
    go(classRoutes.board(await createClass({ ...choices, token })));
  }
  const tick = (index: number, yes: boolean) =>
    setChapters([...outline.keys()].filter((other) => (other === index ? yes : chapters.includes(other))));
  const rule = (name: "chat" | "companions") => (
    <Check checked={rules[name]} onChange={(yes) => setRules({ ...rules, [name]: yes })}>
      {t(`classroom.setup.${name}`)}
    </Check>
  );

  return (
    <form class="stack" onSubmit={submitting(() => noChapter || attempt(create))}>
      <p>{t("classroom.setup.about")}</p>
      {outline.length > 1 && (
        <fieldset>
          <legend class="eyebrow">{t("classroom.setup.chapters")}</legend>
          {outline.map((chapter, index) => (
            <Check key={index} checked={chapters.includes(index)} onChange={(yes) => tick(index, yes)}>
              <ChapterName chapter={chapter} number={index + 1} language={deck.language} />{" "}
              <small>{t("page.people.cards", { count: chapter.cards })}</small>
            </Check>
          ))}
          {noChapter && (
            <p class="refusal" role="alert">
              {t("classroom.setup.no-chapter")}
            </p>
          )}
        </fieldset>
      )}
      {inGroups ? (
        <SizeChoice size={Math.min(size, largest)} largest={largest} onChange={setSize} />
      ) : (
        (["apart", "together"] as const).map((way) => (
          <label class="choice" key={way}>
            <input
              type="radio"
              name="way"
              checked={rules.together === (way === "together")}
              onChange={() => setRules({ ...rules, together: way === "together" })}
            />
            <span>
              <b>{t(`classroom.setup.${way}`)}</b>
              <small>{t(`classroom.setup.${way}-about`)}</small>
            </span>
          </label>
        ))
      )}
      {deck.languages && deck.languages.length > 1 && (
        <label class="row">
          {t("classroom.setup.language")}
          <select value={storyLanguage} onChange={(event) => setStoryLanguage(event.currentTarget.value)}>
            <option value="">{t("classroom.setup.own-language")}</option>
            <LanguageOptions tags={deck.languages} />
          </select>
        </label>
      )}
      {(inGroups || rules.together) && (
        <div>
          {rule("chat")}
          {inGroups && rule("companions")}
        </div>
      )}
      <button type="submit" class="button primary" aria-disabled={noChapter}>
        {t("classroom.setup.create")}
      </button>
    </form>
  );
}
