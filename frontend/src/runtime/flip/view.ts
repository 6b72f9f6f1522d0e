// What can be seen of a flip game: rules/flip/view.py.
import type {
  CompiledFace,
  CompiledOption,
  CounterCard,
  FlipGameView,
  FlipRefereeView,
  JournalEntry,
  Option,
  Sign,
} from "../../generated/runtime";
import { type English, frozen, sure } from "../game";
import { explained, holds, reading } from "./conditions";
import { type Deck, SCALE_MAX, SCALE_MIN, type State } from "./state";

/** Wordings of one option: with many clauses, it has too many to keep. */
const MOST_CACHED = 256;

/** Makes one deck's views. What depends only on the COUNTER and on what a condition reads is worked out once. */
export class Viewer {
  private readonly options = new Map<CompiledOption, Map<string, Option>>();
  private readonly counters = new Map<number, CounterCard>();

  constructor(
    readonly deck: Deck,
    private readonly english: English,
  ) {}

  player(state: State, choices: number): FlipGameView {
    const { deck } = this;
    const face = deck.faceUp(state);
    return Object.assign(this.facts(state, face), {
      heading: face ? deck.card(sure(state.pile[0])[0]).heading : null,
      on_read: this.signs(face?.on_read ?? [], state.counter),
      options: face?.options.map((option) => this.option(option, state)) ?? [],
      counter: state.counter === null ? null : this.counter(state.counter),
      kept: [...state.items].map(([number, up]) => {
        const { heading, faces } = deck.card(number);
        return { ...heading, text: faces[up]?.text ?? "" };
      }),
      pile_size: state.pile.length,
      aside_size: state.aside.length,
      ending_title: this.ending(state)?.title ?? null,
      choices,
    });
  }

  referee(state: State): FlipRefereeView {
    const face = this.deck.faceUp(state);
    return {
      ...this.facts(state, face),
      options: face?.options.map(({ text, condition }) => ({ text, enabled: holds(condition, state) })) ?? [],
      pile: state.pile.map((card) => [...card]),
      aside: state.aside.map(([number]) => number),
    };
  }

  journalEntry(before: State, index: number, after: State): JournalEntry {
    const [card] = sure(before.pile[0]);
    const face = sure(this.deck.faceUp(before));
    const { text: choice, label } = sure(face.options[index]);
    const counter = after.counter === null ? null : this.deck.card(after.counter);
    return {
      card,
      title: this.deck.card(card).heading.title,
      text: face.text,
      choice,
      label,
      counter: after.counter,
      chapter: counter?.chapter ?? "",
      scales: counter?.scales.map(({ key, name }) => ({ name, value: sure(after.scales.get(key)) })) ?? [],
    };
  }

  private facts(state: State, face: CompiledFace | undefined) {
    const top = face && state.pile[0];
    const canGoOn = face?.options.some(({ condition }) => holds(condition, state));
    return {
      game: "flip",
      status: state.ending !== null ? "ended" : canGoOn ? "playing" : "stuck",
      card: top?.[0] ?? null,
      face: top?.[1] ?? null,
      text: (this.ending(state) ?? face)?.text ?? "",
      scales: Object.fromEntries(state.scales),
      items: [...state.items.keys()] as number[],
      ending: state.ending,
    } as const;
  }

  private ending({ ending }: State) {
    return ending === null ? undefined : this.deck.compiled.endings.find(({ name }) => name === ending);
  }

  private sign(index: number, counter: number | null): Sign {
    const own = counter === null ? undefined : this.deck.card(counter).signs[index];
    return own ?? sure(this.deck.compiled.signs[index]);
  }

  private signs(effects: number[], counter: number | null): Sign[] {
    return effects.map((index) => this.sign(index, counter));
  }

  private option(option: CompiledOption, state: State): Option {
    let key = `${state.counter}`;
    for (const way of option.condition ?? []) for (const clause of way) key += ` ${reading(clause, state)}`;
    const known = cached(this.options, option, () => new Map<string, Option>());
    if (known.size >= MOST_CACHED) known.clear();
    return cached(known, key, () => {
      const told = option.condition && explained(option.condition, this.deck, state);
      return frozen({
        text: option.text,
        label: option.label,
        enabled: !told?.why,
        needs: told && this.english(told.needs),
        why: told?.why ? this.english(told.why) : null,
        reason: told && (told.why ?? told.needs),
        condition: told?.clauses ?? null,
        first: this.signs(option.first, state.counter),
        do: this.signs(option.do, state.counter),
      });
    });
  }

  private counter(number: number): CounterCard {
    return cached(this.counters, number, () => {
      const { heading, chapter, scales } = this.deck.card(number);
      const sign = (index: number | null) => (index === null ? null : this.sign(index, number));
      return frozen({
        ...heading,
        chapter,
        scales: scales.map(({ key, name, at_min, at_max }) => ({
          key,
          name,
          min: SCALE_MIN,
          max: SCALE_MAX,
          at_min: sign(at_min),
          at_max: sign(at_max),
        })),
      });
    });
  }
}

function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  return cache.get(key) ?? (cache.set(key, make()).get(key) as Value);
}
