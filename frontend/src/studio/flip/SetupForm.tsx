import type { CardPreview, FlipPreview, Trial, TrialSetup } from "../../generated/api";
import { t, tOr } from "../../words";
import { nameOf, SCALE } from "./cards";

export interface SetupProps {
  deck: FlipPreview;
  trial: Trial;
  /** Whether the setup came from a real game. */
  reached: boolean;
  onChange: (trial: Trial) => void;
  onFrom: (card: number, face: string) => void;
}

export function SetupForm({ deck, trial, reached, onChange, onFrom }: SetupProps) {
  const { setup } = trial;
  const change = (more: Partial<Trial>) => onChange({ ...trial, ...more, choices: [] });
  return (
    <section class="setup stack tight small" aria-label={t("editor.trial.setup")}>
      <CardChoice
        label={t("editor.trial.setup")}
        none={t("editor.trial.beginning")}
        cards={deck.cards.filter((card) => !card.scales)}
        chosen={setup?.card}
        onChoose={(card) => (card ? onFrom(card, "front") : change({ setup: null }))}
      />
      {setup && (
        <Layout deck={deck} setup={setup} onChange={(more) => change({ setup: { ...setup, ...more } })} />
      )}
      {setup && <p class="muted">{reached ? under(setup) : t("editor.trial.unreached")}</p>}
      <label class="field">
        {t("editor.trial.seed")}
        <input
          inputMode="numeric"
          value={trial.seed}
          onChange={(event) =>
            change({ seed: event.currentTarget.value.replace(/\D/g, "").slice(0, 100) || "0" })
          }
        />
      </label>
    </section>
  );
}

const under = ({ pile }: TrialSetup) =>
  pile.length
    ? t("editor.trial.under", { cards: pile.map(([card]) => card) })
    : t("editor.trial.nothing-under");

function Layout(props: {
  deck: FlipPreview;
  setup: TrialSetup;
  onChange: (more: Partial<TrialSetup>) => void;
}) {
  const { deck, setup, onChange } = props;
  const find = (wanted: number | null) => deck.cards.find(({ number }) => number === wanted);
  const counter = find(setup.counter);
  const items = deck.cards.filter(({ icon, number }) => icon === "hand" && number !== setup.card);
  const hold = (item: number, held: boolean) =>
    onChange({ items: held ? [...setup.items, item] : setup.items.filter((other) => other !== item) });
  return (
    <>
      <label class="field">
        {t("editor.trial.face")}
        <select value={setup.face} onChange={(event) => onChange({ face: event.currentTarget.value })}>
          {Object.keys(find(setup.card)?.faces ?? {}).map((up) => (
            <option key={up} value={up}>
              {tOr(`editor.flip.faces.${up}`, up)}
            </option>
          ))}
        </select>
      </label>
      <CardChoice
        label={t("editor.trial.counter")}
        none={t("editor.trial.no-counter")}
        cards={deck.cards.filter((card) => card.scales)}
        chosen={setup.counter}
        onChoose={(card) => onChange({ counter: card || null, scales: {} })}
      />
      {counter?.scales?.map(({ key, name, start }) => {
        const value = setup.scales[key] ?? start;
        return (
          <label key={key} class="field">
            <span class="row spread">
              {name || key} <b aria-hidden="true">{value}</b>
            </span>
            <input
              type="range"
              {...{ ...SCALE, value }}
              onInput={(event) =>
                onChange({ scales: { ...setup.scales, [key]: event.currentTarget.valueAsNumber } })
              }
            />
          </label>
        );
      })}
      {items.length > 0 && (
        <details>
          <summary>{t("editor.trial.items", { count: setup.items.length })}</summary>
          {items.map((item) => (
            <label key={item.number} class="check">
              <input
                type="checkbox"
                checked={setup.items.includes(item.number)}
                onChange={(event) => hold(item.number, event.currentTarget.checked)}
              />
              {item.number} {nameOf(item)}
            </label>
          ))}
        </details>
      )}
      {deck.facts.length > 0 && (
        <Facts all={deck.facts} chosen={setup.facts ?? []} onChange={(facts) => onChange({ facts })} />
      )}
      {deck.has_die && (
        <label class="field">
          {t("editor.trial.die")}
          <select
            value={setup.die ?? 0}
            onChange={(event) => onChange({ die: Number(event.currentTarget.value) || null })}
          >
            <option value={0}>{t("editor.trial.no-die")}</option>
            {[1, 2, 3, 4, 5, 6].map((side) => (
              <option key={side} value={side}>
                {side}
              </option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}

function Facts({
  all,
  chosen,
  onChange,
}: {
  all: string[];
  chosen: string[];
  onChange: (facts: string[]) => void;
}) {
  const set = (fact: string, holds: boolean) =>
    onChange(all.filter((other) => (other === fact ? holds : chosen.includes(other))));
  return (
    <details>
      <summary>
        {t("editor.trial.set-facts", { count: all.filter((fact) => chosen.includes(fact)).length })}
      </summary>
      {all.map((fact) => (
        <label key={fact} class="check">
          <input
            type="checkbox"
            checked={chosen.includes(fact)}
            onChange={(event) => set(fact, event.currentTarget.checked)}
          />
          {fact}
        </label>
      ))}
    </details>
  );
}

interface ChoiceProps {
  label: string;
  none: string;
  cards: CardPreview[];
  chosen?: number | null;
  /** With 0 for none. */
  onChoose: (card: number) => void;
}

function CardChoice({ label, none, cards, chosen, onChoose }: ChoiceProps) {
  return (
    <label class="field">
      {label}
      <select value={chosen ?? 0} onChange={(event) => onChoose(Number(event.currentTarget.value))}>
        <option value={0}>{none}</option>
        {cards.map((card) => (
          <option key={card.number} value={card.number}>
            {card.number} {nameOf(card)}
          </option>
        ))}
      </select>
    </label>
  );
}
