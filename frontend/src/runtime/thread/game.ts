// A thread game, and what can be seen of it: rules/thread/game.py and view.py.
import type {
  CompiledChapter,
  CompiledPicture,
  CompiledThread,
  OnwardAction,
  Solution,
  ThreadAction,
  ThreadEvent,
  ThreadGameView,
  ThreadRefereeView,
} from "../../generated/runtime";
import { type Fields, fieldsOf, type Game, sure, textField, unknownAction, wholeField } from "../game";
import { styles } from "../styled";
import * as play from "./play";

const ENDS = ["before", "after"] as const;

/** The one step that takes the story on from each phase. */
const ONWARD: Partial<Record<play.Phase, OnwardAction["do"]>> = {
  reciting: "close",
  revealing: "reveal",
  solved: "next",
};

/** A game can begin at a later chapter's deal, since no play bears on it. */
export const thread =
  (deck: CompiledThread) =>
  (seed: bigint, players: number, chapter = 0) => {
    let state = play.deal(deck, [], players, seed);
    while (state.chapter < chapter) state = play.deal(deck, state.marks, players, state.luck);
    return new ThreadGame(deck, state);
  };

/** The seed from which a game of the later chapters alone is dealt the same hands as the whole game. */
export function seedAt(deck: CompiledThread, seed: bigint, players: number, chapter: number): bigint {
  const deal = (luck: bigint, number: number) => play.deal(deck, Array(number).fill([]), players, luck).luck;
  return play.upTo(chapter).reduce(deal, seed);
}

export class ThreadGame implements Game {
  private readonly chapter: CompiledChapter;

  constructor(
    private readonly deck: CompiledThread,
    private readonly state: play.State,
    readonly events: readonly ThreadEvent[] = [],
  ) {
    this.chapter = sure(deck.chapters[state.chapter]);
  }

  get over(): boolean {
    return this.state.phase === "debrief";
  }

  /** The same game in a translation's words. */
  translated(deck: CompiledThread): ThreadGame {
    return new ThreadGame(deck, this.state, this.events);
  }

  legalActions(): ThreadAction[] {
    const { state } = this;
    const actions: ThreadAction[] = state.hands.flatMap((hand, seat) =>
      hand.flatMap((card) => ENDS.map((end) => ({ do: "play" as const, seat, card: this.id(card), end }))),
    );
    const first = play.moveCost(state) === null ? state.timeline.length : play.locked(this.chapter, state);
    const loose = play.upTo(state.timeline.length).slice(first);
    for (const origin of loose) {
      const card = this.id(sure(state.timeline[origin]));
      for (const to of loose) if (to !== origin) actions.push({ do: "move", card, to });
    }
    const onward = ONWARD[state.phase];
    return onward ? [...actions, { do: onward }] : actions;
  }

  apply(action: unknown): ThreadGame {
    const [state, event] = this.step(fieldsOf(action));
    return new ThreadGame(this.deck, state, [event]);
  }

  view(seat: number | null = 0): ThreadGameView {
    const { deck, state, chapter } = this;
    const cards = (places: readonly number[]) => places.map((place) => sure(chapter.pictures[place]).dealt);
    const closes = this.over || state.phase === "solved";
    const { title, closing } = chapter.styled ?? {};
    return {
      ...this.facts(),
      styled: styles({ chapter_title: title, closing: closes ? closing : undefined }).styled ?? {},
      shape: deck.shape,
      chapters: deck.chapters.length,
      chapter_title: chapter.title,
      timeline: cards(state.timeline),
      starting_card: this.id(chapter.start),
      hand_sizes: state.hands.map((hand) => hand.length),
      locked: play.locked(chapter, state),
      move_cost: play.moveCost(state),
      onward: ONWARD[state.phase] ?? null,
      solution_sizes: chapter.solutions,
      closing: closes ? chapter.closing : null,
      debrief: this.over ? this.debrief() : null,
      solutions: this.solutions(),
      hand: cards(this.hand(seat)),
    };
  }

  refereeView(): ThreadRefereeView {
    const ids = (places: readonly number[]) => places.map((place) => this.id(place));
    return { ...this.facts(), timeline: ids(this.state.timeline), hands: this.state.hands.map(ids) };
  }

  picturesInHand(seat: number | null): CompiledPicture[] {
    return this.hand(seat).map((place) => sure(this.chapter.pictures[place]));
  }

  image(id: string, seat: number | null): string | null {
    const earlier = this.deck.chapters.slice(0, this.state.chapter).flatMap(({ pictures }) => pictures);
    const open = [...this.state.timeline, ...this.hand(seat)].map((place) =>
      sure(this.chapter.pictures[place]),
    );
    return [...earlier, ...open].find(({ card }) => card.id === id)?.image ?? null;
  }

  private step(action: Fields): [play.State, ThreadEvent] {
    const { state, chapter } = this;
    switch (action.do) {
      case "play": {
        const [seat, end, card] = [
          wholeField(action, "seat"),
          textField(action, "end"),
          textField(action, "card"),
        ];
        const after = play.play(state, seat, this.placeOf(card), end);
        return [after, { event: "play", seat, card, end: end as (typeof ENDS)[number] }];
      }
      case "move": {
        const [card, to] = [textField(action, "card"), wholeField(action, "to")];
        return [play.move(chapter, state, this.placeOf(card), to), { event: "move", card, to }];
      }
      case "close":
        return [play.close(state), { event: "close" }];
      case "reveal":
        return [play.reveal(chapter, state), { event: "reveal" }];
      case "next":
        return [play.next(this.deck, state), { event: "next" }];
    }
    throw unknownAction("play", "move", "close", "reveal", "next");
  }

  private id(place: number): string {
    return sure(this.chapter.pictures[place]).card.id;
  }

  /** An unknown ID is -1, so that it is refused in the same words as someone else's card. */
  private placeOf(id: string): number {
    return this.chapter.pictures.findIndex(({ card }) => card.id === id);
  }

  private hand(seat: number | null): readonly number[] {
    return (seat !== null && this.state.hands[seat]) || [];
  }

  private facts() {
    const { phase, chapter, tokens, marks } = this.state;
    const errors = marks.flat().filter((right) => !right).length;
    return {
      game: "thread" as const,
      phase,
      chapter,
      tokens,
      revealed: play.revealed(this.state).length,
      errors,
    };
  }

  /** Every Solution card revealed so far in the story (T14). */
  private solutions(): Solution[] {
    return this.state.marks.flatMap((marks, number) =>
      marks.map((right, index) => {
        const chapter = sure(this.deck.chapters[number]);
        const [first, last] = [play.placesShown(chapter, index), play.placesShown(chapter, index + 1)];
        const cards = chapter.pictures.slice(first, last).map(({ card }) => card);
        return { chapter: number, right, letter: "ABC".charAt(index), first, cards };
      }),
    );
  }

  private debrief() {
    const { errors } = this.facts();
    const verdict = this.deck.debrief.find(({ up_to }) => errors <= up_to);
    return {
      rows: this.deck.chapters.map(({ title, styled }, number) => ({
        title,
        ...styles({ title: styled?.title }),
        right: [...sure(this.state.marks[number])],
      })),
      text: verdict?.text ?? "",
      ...styles({ text: verdict?.styled?.text }),
    };
  }
}
