import { useState } from "preact/hooks";
import { home } from "../ui/focus";
import { namesApart } from "../words/direction";
import { wordFor } from "../words/lookup";
import { s } from "../words/studio";
import type { Problem, State } from "./types";

const SHOWN_AT_FIRST = 12;

function Verdict({ state: { findings, checking } }: { state: State }) {
  return (
    <span class={`finding-mark ${checking ? "" : findings?.verdict}`}>
      <span>{checking || !findings ? s.check.checking : s.check.verdicts[findings.verdict]}</span>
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
  const shown = all ? problems : problems.slice(0, SHOWN_AT_FIRST);
  const inEditor = deck?.game === "thread" && !state.outdated;
  return (
    <section id="findings" class="findings stack tight" aria-label={s.check.title} aria-busy={checking}>
      <div class="stack tight" role="status">
        <h2 class="row spread" {...home}>
          <Verdict state={state} />
          <small>{s.check.counts(errors, problems.length - errors)}</small>
        </h2>
        <p class="said small muted">
          <span lang="en">
            {findings?.verdict !== "malformed" &&
              findings?.summary.replace(/^(Proved|Not proved|A fault): /, "")}
          </span>{" "}
          {inEditor && findings?.verdict === "undecided" && s.check.playsAnyway}
        </p>
      </div>
      <ol class="stack tight">
        {shown.map((problem, index) => (
          <Finding key={index} problem={problem} inEditor={inEditor} {...ways} />
        ))}
      </ol>
      {shown.length < problems.length && (
        <button type="button" class="link" onClick={() => setAll(true)}>
          {s.check.more(problems.length - shown.length)}
        </button>
      )}
    </section>
  );
}

function Finding(props: Omit<Props, "state"> & { problem: Problem; inEditor: boolean }) {
  const { problem, inEditor, onShow, onReplay } = props;
  const { level, line, message, source, story, chapter } = problem;
  const hint = inEditor && wordFor(s.check.hints, problem.code);
  const where = [
    inEditor && chapter !== undefined && s.chapter.name(chapter + 1),
    line && s.check.line(line),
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
      <p class="eyebrow">{[s.check.levels[level], ...where].filter(Boolean).join(" · ")}</p>
      <p class="said">
        <span lang="en">{namesApart(hint ? `${message.replace(/;[^;]*$/, "")}.` : message)}</span> {hint}
      </p>
      {source.length > 0 &&
        (inEditor ? (
          <details>
            <summary>{s.check.inFile}</summary>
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
          <summary>{s.check.story(story.length - 1)}</summary>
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
            {s.check.show}
          </button>
        )}
        {problem.seed && onReplay && (
          <button type="button" class="link" onClick={() => onReplay(problem)}>
            {s.check.replay}
          </button>
        )}
      </div>
    </li>
  );
}
