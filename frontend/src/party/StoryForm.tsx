import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sentencesOf } from "../studio/thread/sentences";
import { submitting } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/speech";
import { repeatable } from "../ui/taps";
import { t } from "../words";
import { keepDraft, useDraft } from "./draft";
import { faultsOf, filled, MAX_LINES, MAX_TITLE, MIN_LINES, withPasted } from "./lines";
import { useParty } from "./view";

const IDEAS = [
  "morning",
  "meal",
  "lost",
  "animal",
  "lie",
  "machine",
  "journey",
  "gift",
  "door",
  "swap",
] as const;

export function StoryForm({ children }: { children?: ComponentChildren }) {
  const { view, act, pending } = useParty();
  const { title, lines } = useDraft();
  const [tried, setTried] = useState(false);
  const [focus, setFocus] = useState<{ line: number } | null>(null);
  const list = useRef<HTMLOListElement>(null);
  const sending = pending.some((action) => action.do === "write");
  const faults = faultsOf(lines);
  const lacking = MIN_LINES - filled(lines).length;
  const shortfall = lacking > 0 ? t("party.write.lacking", { count: lacking }) : "";
  const setLines = (lines: string[]) => keepDraft(view, { title, lines });

  useLayoutEffect(() => {
    if (focus) list.current?.querySelectorAll("textarea")[focus.line]?.focus();
  }, [focus]);

  function goTo(line: number) {
    if (line === lines.length && line < MAX_LINES && !sending) setLines([...lines, ""]);
    setFocus({ line });
  }

  function type(at: number, text: string) {
    const withLine = (typed: string) => lines.map((line, index) => (index === at ? typed : line));
    if (!/[\n\r]/.test(text)) return setLines(withLine(text));
    const pasted = sentencesOf(text);
    setLines(pasted.length > 1 ? withPasted(lines, at, pasted) : withLine(pasted[0] ?? ""));
    // Some phones' keyboards tell of Enter only by the break that it types.
    if (pasted.length < 2) setFocus({ line: at + 1 });
  }

  const handIn = submitting(() => {
    const faulty = faults.findIndex(Boolean);
    setTried(true);
    if (faulty >= 0 || shortfall) {
      announce(faults[faulty] || shortfall);
      return setFocus({ line: faulty >= 0 ? faulty : lines.findIndex((line) => !line.trim()) });
    }
    keepDraft(view, { title, lines, sent: true });
    act({ do: "write", title, lines });
  });

  return (
    <form class="story-form stack tight" onSubmit={handIn} autocomplete="off">
      <p class="small">{t("party.write.about")}</p>
      <Idea />
      <ol ref={list}>
        {lines.map((line, index) => (
          <Line
            key={index}
            number={index + 1}
            text={line}
            fault={faults[index] ?? ""}
            readOnly={sending}
            onType={(text) => type(index, text)}
            onEnter={() => goTo(index + 1)}
          />
        ))}
      </ol>
      {lines.length < MAX_LINES && (
        <button type="button" class="link" onClick={() => goTo(lines.length)} {...repeatable()}>
          <Icon name="plus" /> {t("party.write.add")}
        </button>
      )}
      <label class="field small">
        {t("party.write.title")}
        <input
          value={title}
          maxLength={MAX_TITLE}
          readOnly={sending}
          dir="auto"
          onInput={({ currentTarget }) => keepDraft(view, { title: currentTarget.value, lines })}
        />
      </label>
      {tried && shortfall && <p class="refusal small">{shortfall}</p>}
      <div class="row spread">
        {children}
        <button type="submit" class="button primary">
          {t("party.write.hand-in")}
        </button>
      </div>
    </form>
  );
}

interface LineProps {
  number: number;
  text: string;
  fault: string;
  readOnly: boolean;
  onType: (text: string) => void;
  onEnter: () => void;
}

function Line({ number, text, fault, readOnly, onType, onEnter }: LineProps) {
  const id = useId();
  return (
    <li>
      <b aria-hidden="true">{number}</b>
      {/* Its unseen copy of the text makes the field grow. */}
      <span class="growing" data-text={text}>
        <textarea
          rows={1}
          value={text}
          readOnly={readOnly}
          dir="auto"
          enterkeyhint="next"
          placeholder={number === 1 ? t("party.write.first") : ""}
          aria-label={t("party.write.line", { number })}
          aria-invalid={!!fault}
          aria-describedby={fault ? id : undefined}
          onInput={({ currentTarget }) => onType(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.isComposing) return;
            event.preventDefault();
            onEnter();
          }}
        />
      </span>
      {fault && (
        <p id={id} class="refusal small">
          {fault}
        </p>
      )}
    </li>
  );
}

/** Each writer begins at an idea of their own. */
function Idea() {
  const { seat, round } = useParty().view;
  const [asked, setAsked] = useState(0);
  const idea = IDEAS[((seat ?? 0) * 3 + round * 7 + asked) % IDEAS.length] ?? IDEAS[0];
  return (
    <div class="idea">
      <p role="status">{asked > 0 && t(`party.ideas.${idea}`)}</p>
      <button type="button" class="link" onClick={() => setAsked(asked + 1)} {...repeatable()}>
        {t(asked ? "party.write.other-idea" : "party.write.idea")}
      </button>
    </div>
  );
}
