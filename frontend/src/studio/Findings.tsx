import { useState } from "preact/hooks";
import type { StudioProblem, StudioState } from "../generated/api";
import { focusFallback } from "../ui/focus";
import { say, t, tOr } from "../words";
import { asSentence } from "./sentence";
import { studio } from "./store";

const SHOWN_AT_FIRST = 12;

/** A story that is only short of cards has no fault: it is being written, and its chapters say what they need. */
const wantsCards = ({ reason: { code, values } }: StudioProblem) =>
  code === "deck.chapter.none" ||
  (code === "deck.chapter.size" && Number(values.found) < Number(values.least));

export const isBegun = ({ findings, editable }: StudioState) =>
  editable && !!findings?.problems.length && findings.problems.every(wantsCards);

function Verdict({ state }: { state: StudioState }) {
  const { findings, checking } = state;
  if (isBegun(state))
    return (
      <span class="finding-mark">
        <span>{t("editor.check.begun")}</span>
      </span>
    );
  return (
    <span class={`finding-mark ${checking ? "" : findings?.verdict}`}>
      <span>
        {checking || !findings ? t("editor.check.checking") : t(`editor.check.verdicts.${findings.verdict}`)}
      </span>
    </span>
  );
}

/** For a narrow page, where the findings lie below all else. */
export function VerdictButton({ state }: { state: StudioState }) {
  // No link, since the address's fragment holds the route.
  function go() {
    document.getElementById("findings")?.scrollIntoView();
    document.querySelector<HTMLElement>("#findings h2")?.focus();
  }
  return (
    <button type="button" class="tool to-findings" onClick={go}>
      <Verdict state={state} />
    </button>
  );
}

interface Props {
  state: StudioState;
  /** The faults can be mended on this page, so the file's lines are folded away. */
  inEditor?: boolean;
  onShow?: (problem: StudioProblem) => void;
  onReplay?: (problem: StudioProblem) => void;
}

/** What `check` says, problem by problem. */
export function Findings({ state, inEditor, ...handlers }: Props) {
  const [all, setAll] = useState(false);
  const { findings, checking } = state;
  // A new deck lacks many descriptions, which would bury the rest.
  const goesLast = ({ code }: StudioProblem) => Number(code === "no-description");
  const problems = (findings?.problems ?? [])
    .filter((problem) => !(inEditor && wantsCards(problem)))
    .toSorted((a, b) => goesLast(a) - goesLast(b));
  const errors = problems.filter((problem) => problem.level === "error").length;
  const warnings = problems.length - errors;
  const counts = [
    errors && t("editor.check.errors", { count: errors }),
    warnings && t("editor.check.warnings", { count: warnings }),
  ];
  const shown = all ? problems : problems.slice(0, SHOWN_AT_FIRST);
  return (
    <section
      id="findings"
      class="findings stack tight"
      aria-label={t("editor.check.title")}
      aria-busy={checking}
    >
      <div class="stack tight" role="status">
        <h2 class="row spread" {...focusFallback}>
          <Verdict state={state} />
          <small>{counts.filter(Boolean).join(", ")}</small>
        </h2>
        <p class="small muted">
          {isBegun(state) && t("editor.check.begun-about")}
          {findings && findings.verdict !== "malformed" && asSentence(say(findings.detail))}{" "}
          {inEditor &&
            state.deck?.game === "thread" &&
            findings?.verdict === "undecided" &&
            warnings > 0 &&
            t("editor.check.plays-anyway")}
        </p>
      </div>
      <ol class="stack tight">
        {shown.map((problem, index) => (
          <Finding key={index} problem={problem} inEditor={inEditor} {...handlers} />
        ))}
      </ol>
      {shown.length < problems.length && (
        <button type="button" class="link" onClick={() => setAll(true)}>
          {t("editor.check.more", { count: problems.length - shown.length })}
        </button>
      )}
    </section>
  );
}

function Finding(props: Omit<Props, "state"> & { problem: StudioProblem }) {
  const { problem, inEditor, onShow, onReplay } = props;
  const { level, line, reason, what, source, story, chapter, card } = problem;
  const hint = inEditor && what && tOr(`editor.check.hints.${problem.code}`, "");
  const plain =
    inEditor &&
    say({ ...reason, code: `editor.check.plain.${reason.code.replace("deck.chapter.", "")}` }, "");
  const deck = studio.state?.deck;
  const cards = deck?.game === "thread" ? deck.chapters[chapter ?? -1]?.cards : undefined;
  const place = 1 + (cards?.findIndex(({ id }) => id === card) ?? -1);
  const where = [
    inEditor && chapter !== null && t("editor.chapter.name", { number: chapter + 1 }),
    inEditor && place && t("editor.card.name", { place }),
    inEditor && typeof card === "number" && t("editor.texts.card", { number: card }),
    !inEditor && line && t("editor.check.line", { line }),
  ];
  const indent = Math.min(...source.map(([, text]) => (text.trim() ? text.search(/[^ ]/) : Infinity)));
  const lines = (
    <div class="source" dir="ltr">
      {source.map(([number, text]) => (
        <p key={number} class={number === line ? "here" : ""}>
          <span>{number}</span>
          <code title={text.trim()}>{text.slice(indent)}</code>
        </p>
      ))}
    </div>
  );
  return (
    <li class={`finding paper ${level}`}>
      <p class="eyebrow">{[t(`editor.check.levels.${level}`), ...where].filter(Boolean).join(" · ")}</p>
      <p>{asSentence(hint ? t("editor.check.with-hint", { what, hint }) : plain || say(reason))}</p>
      {source.length > 0 &&
        (inEditor ? (
          <details>
            <summary>{t("editor.check.in-file")}</summary>
            {(hint || plain) && <p>{say(reason)}</p>}
            {lines}
          </details>
        ) : (
          lines
        ))}
      {story.length > 0 && (
        <details>
          <summary>{t("editor.check.story", { count: story.length - 1 })}</summary>
          <ol class="points">
            {story.map((step, index) => (
              <li key={index}>{say(step)}</li>
            ))}
          </ol>
        </details>
      )}
      <div class="row">
        {(card || problem.ending) && onShow && (
          <button type="button" class="link" onClick={() => onShow(problem)}>
            {t("editor.check.show")}
          </button>
        )}
        {problem.seed && onReplay && (
          <button type="button" class="link" onClick={() => onReplay(problem)}>
            {t("editor.check.replay")}
          </button>
        )}
      </div>
    </li>
  );
}
