import { useRef, useState } from "preact/hooks";
import type { Door, MessageJson, UnprintableReason } from "../generated/api";
import { kindOf } from "../kinds";
import { type Failure, send, withQuery } from "../transport/http";
import { Dialog } from "../ui/Dialog";
import { submitting, useChange } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { bringIntoView } from "../ui/motion";
import { saveFile } from "../ui/save";
import { findLanguage, language, loadFor, say, t } from "../words";

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE)$/;
/** The server may take two minutes over each of the four prints in its queue. */
const PRINT_LIMIT_MS = 500_000;
const MAX_COPIES = 40;

type Extra = "booklet" | "test";

interface Props {
  /** The API path that makes the PDF. */
  path: string;
  title: string;
  game?: Door["game"];
  deckLanguage: string;
  onClose: () => void;
}

/** Asks how a deck is to be printed, and saves the PDF. Each field is named as its query parameter. */
export function PrintDialog({ path, title, game, deckLanguage, onClose }: Props) {
  const [layout, setLayout] = useState("sheet");
  const [fold, setFold] = useState(false);
  const [stage, setStage] = useState<"asking" | "working" | "saved" | Failure>("asking");
  const [warnings, setWarnings] = useState<MessageJson[]>([]);
  const working = stage === "working";
  const isWorksheet = layout === "worksheet";
  const worksheet = game && kindOf({ game }).hasWorksheet ? (["worksheet"] as const) : [];

  const form = useRef<HTMLFormElement>(null);

  /** The booklet and the test page are layouts too, asked for with the same settings. */
  async function print(extra?: Extra) {
    if (working || !form.current) return;
    setStage("working");
    const query = new URLSearchParams([...new FormData(form.current)] as string[][]);
    if (extra) {
      query.set("layout", extra);
      query.delete("copies");
    }
    // The rules go with the story's language where they can, and with the reader's otherwise.
    if (!findLanguage([deckLanguage])) query.set("language", language);
    try {
      let warned: MessageJson[] = [];
      const onHeaders = (headers: Headers) => {
        warned = JSON.parse(headers.get("Taledeck-Warnings") ?? "[]");
      };
      const pdf = await send(withQuery(path, query), { limitMs: PRINT_LIMIT_MS, onHeaders });
      const named = extra ?? (isWorksheet && "worksheet");
      saveFile(pdf, `${named ? t(`page.print.extras.${named}.file`, { deck: title }) : title}.pdf`);
      await loadFor(warned);
      setWarnings(warned);
      setStage("saved");
    } catch (error) {
      setStage(error as Failure);
    }
  }

  const offer = (extra: Extra) => (
    <button type="button" class="link" onClick={() => print(extra)}>
      {t(`page.print.extras.${extra}.get`)}
    </button>
  );

  // What it says of the outcome pushes the button down.
  const foot = useRef<HTMLDivElement>(null);
  useChange(stage, () => bringIntoView(foot.current));

  return (
    <Dialog title={t("page.print.title", { deck: title })} onClose={onClose}>
      <form class="stack" ref={form} onSubmit={submitting(() => print())}>
        <div class="stack tight" role="radiogroup" aria-label={t("page.print.layout")}>
          {(["sheet", ...worksheet, "cards"] as const).map((value) => (
            <label class="choice" key={value}>
              <input
                type="radio"
                name="layout"
                value={value}
                checked={layout === value}
                onChange={() => setLayout(value)}
              />
              <span>
                <b>{t(`page.print.layouts.${value}.title`)}</b>
                <small>{t(`page.print.layouts.${value}.about`)}</small>
              </span>
            </label>
          ))}
        </div>
        <div class="fields">
          {!isWorksheet && (
            <Select
              name="size"
              label={t("page.print.size")}
              choices={(["tarot", "poker", "bridge", "jumbo"] as const).map((size) => [
                size,
                t(`page.print.sizes.${size}`),
              ])}
            />
          )}
          <Select
            name="paper"
            label={t("page.print.paper")}
            choices={(["a4", "letter"] as const).map((paper) => [paper, t(`page.print.papers.${paper}`)])}
            first={LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4"}
          />
          <label class="field">
            {t("page.print.copies")}
            <input name="copies" type="number" defaultValue="1" min="1" max={MAX_COPIES} required />
          </label>
        </div>
        <div>
          {layout === "sheet" && (
            <Check
              key="fold"
              name="fold"
              value="true"
              label={t("page.print.fold")}
              checked={fold}
              onChange={setFold}
            />
          )}
          {layout === "cards" && <Check key="bleed" name="bleed" value="3" label={t("page.print.bleed")} />}
          <Check name="low_ink" value="true" label={t("page.print.low-ink")} />
          {layout === "sheet" && (
            <details>
              <summary>{t("page.print.clipped")}</summary>
              <label class="field small">
                {t("page.print.margin")}
                <input name="margin" placeholder="7" inputMode="decimal" autocomplete="off" dir="ltr" />
              </label>
              {offer("test")}
            </details>
          )}
          {layout === "sheet" && !fold && (
            <details>
              <summary>{t("page.print.drift")}</summary>
              <label class="field small">
                {t("page.print.offset")}
                <input name="offset" placeholder="1.5,-0.5" autocomplete="off" dir="ltr" />
              </label>
              {offer("test")}
            </details>
          )}
          {layout === "cards" && offer("booklet")}
        </div>
        {stage instanceof Error && <Refused failure={stage} />}
        {stage === "saved" && warnings.length > 0 && (
          <Problems summary={t("page.print.warned")} problems={warnings} />
        )}
        <div class="row end" ref={foot}>
          <p class="muted small grow" role="status">
            {working
              ? t("page.print.working")
              : stage === "saved" && t(isWorksheet ? "page.print.saved-worksheet" : "page.print.saved")}
          </p>
          <button type="submit" class="button primary" aria-disabled={working}>
            {working ? <span class="spinner" /> : <Icon name="print" />} {t("page.print.make")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

const SUMMARIES = {
  "print.refused.too-small": "page.print.too-small",
  "print.refused.problems": "page.print.unprintable",
} as const satisfies Record<UnprintableReason["code"], string>;

const listsProblems = (reason?: { code: string }): reason is UnprintableReason =>
  !!reason && Object.hasOwn(SUMMARIES, reason.code);

function Refused({ failure: { reason, message } }: { failure: Failure }) {
  if (!listsProblems(reason)) return <Problems summary={message} problems={[]} />;
  return <Problems summary={t(SUMMARIES[reason.code])} problems={reason.values.problems} />;
}

/** A player gets one line. The problems, card by card, are for the deck's author. */
function Problems({ summary, problems }: { summary: string; problems: MessageJson[] }) {
  return (
    <div>
      <p class="refusal" role="alert">
        {summary}
      </p>
      {problems.length > 0 && (
        <details class="small">
          <summary>{t("page.print.details")}</summary>
          <ul class="refusal stack tight">
            {problems.map((problem, index) => (
              <li key={index}>{say(problem)}</li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

function Select(props: { name: string; label: string; choices: [string, string][]; first?: string }) {
  const [chosen, setChosen] = useState(props.first ?? props.choices[0]?.[0]);
  return (
    <label class="field">
      {props.label}
      <select name={props.name} value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
        {props.choices.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CheckProps {
  name: string;
  value: string;
  label: string;
  checked?: boolean;
  onChange?: (checked: boolean) => void;
}

function Check({ label, onChange, ...field }: CheckProps) {
  return (
    <label class="check">
      <input type="checkbox" {...field} onChange={(event) => onChange?.(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
