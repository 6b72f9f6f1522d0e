import { Counter } from "../../flip/Counter";
import { Die } from "../../flip/Die";
import { Face } from "../../flip/Face";
import { Items } from "../../flip/Items";
import { Illustration } from "../../flip/pictures";
import { optionWords } from "../../flip/Signs";
import type { StudioState, TrialResult } from "../../generated/api";
import { call } from "../../transport/http";
import { focusFallback } from "../../ui/focus";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Prose, Styled } from "../../ui/Prose";
import { t, tOr } from "../../words";
import { langAttributes } from "../../words/direction";
import { draftPath } from "../address";
import { SetupForm, type SetupProps } from "./SetupForm";

/** A game that nothing saves. The server replays its choices on the latest deck, so it follows each edit. */
export function TrialTable(props: SetupProps & { state: StudioState; onShow: (card: number) => void }) {
  const { state, deck, trial, onChange, onShow } = props;
  const [result, failure] = useLoaded(
    () => call<TrialResult>(draftPath("trial"), { body: trial }),
    [trial, state.revision],
  );
  const view = result?.view;
  const made = trial.choices.slice(0, view?.choices);
  const rewind = (to: number) => onChange({ ...trial, choices: made.slice(0, to) });
  return (
    <div class="trial">
      <SetupForm {...props} />
      {failure && <p class="refusal">{failure.message}</p>}
      {result && view && (
        <>
          <div class="stack tight">
            {view.heading && (
              <div class="top-card paper">
                <Face
                  key={view.choices}
                  view={{ ...view, language: deck.language }}
                  heading={view.heading}
                  onChoose={(option) => onChange({ ...trial, choices: [...made, option] })}
                  chosen={null}
                  showEffects
                  mechanics
                />
              </div>
            )}
            {result.unseen.map((option, index) => (
              <p key={index} class="muted small">
                {t("editor.trial.unseen", { option })}
              </p>
            ))}
            {view.status === "ended" && (
              <article class="panel paper stack tight">
                <p class="eyebrow">{t("page.ending.the-end")}</p>
                <h2 {...focusFallback} {...langAttributes(deck.language)}>
                  <Styled from={view} name="ending_title" />
                </h2>
                <Illustration id={view.picture} />
                <Prose from={view} name="text" language={deck.language} />
              </article>
            )}
            {view.status === "stuck" && (
              <p class="refusal" role="alert">
                {t("editor.trial.stuck")} {trial.setup && t("editor.trial.stuck-here")}
              </p>
            )}
            <div class="row centre">
              <button type="button" class="button" disabled={!made.length} onClick={() => rewind(-1)}>
                <Icon name="undo" /> {t("editor.bar.undo")}
              </button>
              <button type="button" class="button" disabled={!made.length} onClick={() => rewind(0)}>
                {t("editor.trial.restart")}
              </button>
            </div>
          </div>
          <div class="stack small">
            {view.counter && <Counter mechanics counter={view.counter} values={view.scales} />}
            {view.kept.length > 0 && <Items items={view.kept} language={deck.language} />}
            {view.die && (
              <div class="row">
                <h2 class="eyebrow">{t("editor.trial.die")}</h2>
                <Die value={view.die} fresh={false} />
              </div>
            )}
            {deck.facts.length > 0 && (
              <section class="stack tight" aria-label={t("editor.trial.facts")}>
                <h2 class="eyebrow">{t("editor.trial.facts")}</h2>
                <p>{result.facts.join(", ") || t("editor.trial.no-facts")}</p>
              </section>
            )}
            <div class="stack tight">
              <h2 class="eyebrow">{t("editor.trial.pile")}</h2>
              <div class="row in-pile">
                {result.pile.map(([card, up]) => (
                  <button key={card} type="button" class="track-chip" onClick={() => onShow(card)}>
                    <b>{card}</b> {up !== "front" && tOr(`editor.trial.faces.${up}`, up)}
                  </button>
                ))}
              </div>
              {result.aside.length > 0 && <p>{t("editor.trial.aside", { cards: result.aside })}</p>}
            </div>
            {result.journal.length > 0 && (
              <details>
                <summary>{t("editor.trial.path")}</summary>
                <ol class="points">
                  {result.journal.map((entry, index) => (
                    <li key={index}>
                      <button
                        type="button"
                        title={t("editor.trial.back", { choice: entry.choice })}
                        onClick={() => rewind(index)}
                      >
                        <b>{entry.card}</b> <span {...optionWords(entry, "choice", deck.language)} />
                      </button>
                    </li>
                  ))}
                </ol>
              </details>
            )}
          </div>
        </>
      )}
    </div>
  );
}
