import { useState } from "preact/hooks";
import { home } from "../ui/focus";
import { t, tOr } from "../words";
import { namesApart } from "../words/direction";
import type { Problem, State } from "./types";

const SHOWN_AT_FIRST = 12;

function Verdict({ state: { findings, checking } }: { state: State }) {
  return (
    <span class={`finding-mark ${checking ? "" : findings?.verdict}`}>
      <span>
        {checking || !findings ? t("editor.check.checking") : t(`editor.check.verdicts.${findings.verdict}`)}
      </span>
    </span>
  );
}

/** For a narrow page, where the findings lie below all else. */
export function VerdictLink({ state }: { state: State }) {
  return (
    <a class="tool to-findings" href="#findings">
      <Verdict state={state} />
    </a>
  );
}

interface Props {
  state: State;
  onShow?: (problem: Problem) => void;
  onReplay?: (problem: Problem) => void;
}

/** What `check` says, problem by problem. */
export function Findings({ state, ...ways }: Props) {
  const [all, setAll] = useState(false);
  const { findings, checking, deck } = state;
  // A new deck lacks many descriptions, which would bury the rest.
  const isChore = ({ code }: Problem) => Number(code === "no-description");
  const problems = (findings?.problems ?? []).toSorted((a, b) => isChore(a) - isChore(b));
  const errors = problems.filter((problem) => problem.level === "error").length;
  const warnings = problems.length - errors;
  const counts = [
    errors && t("editor.check.errors", { count: errors }),
    warnings && t("editor.check.warnings", { count: warnings }),
  ];
  const shown = all ? problems : problems.slice(0, SHOWN_AT_FIRST);
  const inEditor = deck?.game === "thread" && !state.outdated;
  return (
    <section
      id="findings"
      class="findings stack tight"
      aria-label={t("editor.check.title")}
      aria-busy={checking}
    >
      <div class="stack tight" role="status">
        <h2 class="row spread" {...home}>
          <Verdict state={state} />
          <small>{counts.filter(Boolean).join(", ")}</small>
        </h2>
        <p class="said small muted">
          <span lang="en">
            {findings?.verdict !== "malformed" &&
              findings?.summary.replace(/^(Proved|Not proved|A fault): /, "")}
          </span>{" "}
          {inEditor && findings?.verdict === "undecided" && t("editor.check.plays-anyway")}
        </p>
      </div>
      <ol class="stack tight">
        {shown.map((problem, index) => (
          <Finding key={index} problem={problem} inEditor={inEditor} {...ways} />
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

function Finding(props: Omit<Props, "state"> & { problem: Problem; inEditor: boolean }) {
  const { problem, inEditor, onShow, onReplay } = props;
  const { level, line, message, source, story, chapter } = problem;
  const hint = inEditor && tOr(`editor.check.hints.${problem.code}`, "");
  const where = [
    inEditor && chapter !== undefined && t("editor.chapter.name", { number: chapter + 1 }),
    line && t("editor.check.line", { line }),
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
      <p class="said">
        <span lang="en">{namesApart(hint ? `${message.replace(/;[^;]*$/, "")}.` : message)}</span> {hint}
      </p>
      {source.length > 0 &&
        (inEditor ? (
          <details>
            <summary>{t("editor.check.in-file")}</summary>
            {hint && (
              <p class="said" lang="en">
                {message}
              </p>
            )}
            {lines}
          </details>
        ) : (
          lines
        ))}
      {!!story?.length && (
        <details>
          <summary>{t("editor.check.story", { count: story.length - 1 })}</summary>
          <ol class="points" lang="en">
            {story.map((step, index) => (
              <li key={index}>{step}</li>
            ))}
          </ol>
        </details>
      )}
      <div class="row">
        {problem.card && onShow && (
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
