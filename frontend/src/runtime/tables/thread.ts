// Thread at a table: tables/thread/acts.py and kind.py, less what only people on several devices do.
import type {
  Clock,
  Companions,
  HouseRulesView,
  LobbyView,
  Question,
  TableMember,
  ThreadView,
} from "../../generated/api";
import type { CompiledPicture, CompiledThread } from "../../generated/runtime";
import { type Fields, message, Refusal, sure, textField, unknownAction, wholeField } from "../game";
import { seedAt, type ThreadGame, thread } from "../thread/game";
import { type PlayedDeck, TOKENS } from "../thread/play";
import { type CompiledStory, storyIn } from "../translations";
import { reply } from "./companions";
import { restated, topics } from "./companions/lines";
import { changed, started, stopped, under } from "./houseRules";
import type { Seating, TableGame, TableView } from "./table";

interface State {
  /** Null in the lobby. */
  game: ThreadGame | null;
  things: string[];
  playedBy: Record<string, string>;
  /** For each Solution card so far, the timeline as it lay just before. */
  laid: string[][];
  reciter: number | null;
  /** What companions have said of each of their cards. */
  heard: ReadonlyMap<string, string[]>;
  asked: Question | null;
  rules?: HouseRulesView;
  clock: Clock | null;
}

const NEW_CHAPTER = { playedBy: {}, reciter: null, heard: new Map(), asked: null };
// biome-ignore format: one row
const LOBBY = { game: "thread" as const, phase: "lobby" as const, chapter: 0, timeline: [], tokens: TOKENS, revealed: 0, errors: 0, solutions: [], hand: [] };

type Story = CompiledStory & { deck: CompiledThread };

export const threadTable =
  (story: Story) =>
  (seating: Seating, members: TableMember[], game: ThreadGame | null = null): TableGame =>
    new ThreadTable(story, seating, members, {
      ...NEW_CHAPTER,
      game,
      laid: [],
      clock: null,
      things: ["button", "key", "shell"],
    });

class ThreadTable implements TableGame {
  constructor(
    private readonly story: Story,
    private readonly seating: Seating,
    private readonly members: TableMember[],
    private readonly state: State,
  ) {}

  private get deck(): PlayedDeck {
    return under(this.story.deck, this.houseRules);
  }

  get houseRules(): HouseRulesView | undefined {
    return this.state.rules;
  }

  get game(): ThreadGame | null {
    return this.state.game;
  }

  apply(action: Fields, by: TableMember, version: number): ThreadTable {
    const state = { ...this.state, ...this.changes(action, by, version) };
    return new ThreadTable(this.story, this.seating, this.members, state);
  }

  translated(whole: CompiledThread): ThreadTable {
    const deck = under(whole, this.houseRules);
    const { game, heard, asked } = this.state;
    const inWords = (said: [string, string[]][]) =>
      said.map(
        ([id, lines]) => [id, restated(lines, this.cardIn(this.deck, id), this.cardIn(deck, id))] as const,
      );
    return new ThreadTable({ ...this.story, deck: whole }, this.seating, this.members, {
      ...this.state,
      game: game?.translated(deck) ?? null,
      heard: new Map(inWords([...heard])),
      asked: asked && { ...asked, answers: Object.fromEntries(inWords(Object.entries(asked.answers))) },
    });
  }

  view(seat: number): Omit<ThreadView, keyof TableView> | Omit<LobbyView, keyof TableView> {
    const { game, things, playedBy, laid, reciter } = this.state;
    const pictures = this.deck.chapters.flatMap((chapter) => chapter.pictures);
    const board = game?.view(this.seating.lettered ? null : seat) ?? {
      ...LOBBY,
      tokens: sure(this.deck.tokens),
    };
    return {
      ...board,
      solutions: board.solutions.map((solution, index) => ({ ...solution, laid: laid[index] ?? [] })),
      events: [...(game?.events ?? [])],
      described: pictures.every(({ card, shows }) => card.describe || card.text || shows.length),
      things,
      played_by: playedBy,
      reciter,
      agreed: [],
      pointer: null,
      passed: [],
      companions: game && this.companions(game),
      clock: this.state.clock,
      story_chapters: this.story.deck.chapters.length,
    };
  }

  place() {
    const seen = this.game?.refereeView();
    return seen ? [seen.chapter, seen.phase, seen.timeline, seen.hands, seen.errors] : null;
  }

  private changes(action: Fields, by: TableMember, version: number): Partial<State> {
    switch (action.do) {
      case "things":
        return { things: this.things(action) };
      case "house-rules": {
        const rules = changed(this.houseRules, action, this.story.deck.chapters.length);
        this.requireLobby();
        return { rules };
      }
      case "start":
        return { game: this.dealt(), clock: started(null, action) };
      case "play":
        return this.play(action, by);
      case "tell":
        return this.play(action, this.told(wholeField(action, "member")));
      case "move":
        return { game: this.started().apply(action) };
      case "close":
        return { game: this.started().apply(action), clock: stopped(this.state.clock, action) };
      case "reveal":
        return this.reveal(action);
      case "next": {
        const [game, { clock }] = [this.started().apply(action), this.state];
        return { ...NEW_CHAPTER, game, clock: game.over ? clock : started(clock, action) };
      }
      case "ask":
        return this.ask(action, version);
    }
    throw unknownAction(
      "things",
      "house-rules",
      "start",
      "play",
      "tell",
      "move",
      "close",
      "reveal",
      "next",
      "ask",
    );
  }

  /** In this chapter, since an ID may come again in another. */
  private cardIn(deck: CompiledThread, id: string): CompiledPicture {
    const { chapter } = this.started().refereeView();
    return sure(deck.chapters[chapter]?.pictures.find(({ card }) => card.id === id));
  }

  private requireLobby(): void {
    if (this.game) throw new Refusal("not-now", "table.thread.started");
  }

  private dealt(): ThreadGame {
    this.requireLobby();
    const players = this.members.length;
    // Phones deal a chapter's lettered hands by themselves, as in a game of the whole story.
    const skipped = (this.seating.lettered && this.houseRules?.chapters?.[0]) || 0;
    return thread(this.deck)(seedAt(this.story.deck, BigInt(this.seating.seed), players, skipped), players);
  }

  private started(): ThreadGame {
    if (!this.game) throw new Refusal("not-now", "table.thread.not-started");
    return this.game;
  }

  private things({ things }: Fields): string[] {
    if (this.game) throw new Refusal("not-now", "table.thread.things-too-late");
    if (!Array.isArray(things) || things.length !== TOKENS)
      throw new Refusal("malformed", message("table.field.bad-things", { count: TOKENS }));
    return things.map((thing) => filledText({ do: "things", things: thing }, "things"));
  }

  private told(id: number): TableMember {
    const member = this.members.find((each) => each.id === id);
    if (!member) throw new Refusal("no-member", "table.member.missing");
    if (!member.companion && !this.seating.lettered)
      throw new Refusal("not-companion", message("table.member.not-companion", { name: member.name }));
    return member;
  }

  private play(action: Fields, { seat, name }: TableMember): Partial<State> {
    const game = this.started().apply({ ...action, do: "play", seat });
    const { phase, chapter } = game.refereeView();
    // Someone tells the story once every card is placed (T8). The task goes round, chapter by chapter.
    const people = this.members.filter(({ companion }) => !companion);
    const turn = Number((BigInt(this.seating.seed) + BigInt(chapter)) % BigInt(people.length));
    const reciter = phase === "reciting" ? sure(people[turn]).id : null;
    return { game, reciter, playedBy: { ...this.state.playedBy, [action.card as string]: name } };
  }

  private reveal(action: Fields): Partial<State> {
    const before = this.started();
    const laid = before.view(null).timeline.map(({ id }) => id);
    return { game: before.apply(action), laid: [...this.state.laid, laid] };
  }

  private companionHands(game: ThreadGame) {
    const companions = this.members.filter(({ companion }) => companion);
    return companions.map(({ id, name, seat }) => ({ member: id, name, cards: game.picturesInHand(seat) }));
  }

  private ask(action: Fields, version: number): Partial<State> {
    const [hands, text] = [this.companionHands(this.started()), filledText(action, "text")];
    if (!hands.some(({ cards }) => cards.length)) throw new Refusal("not-now", "table.thread.no-companion");
    // It is answered in its own language, and the answers are kept in the source's.
    const { deck: whole, about } = storyIn(this.story, action.language);
    const deck = under(whole, this.houseRules);
    const heard = new Map(this.state.heard);
    const [ours, theirs] = [
      (id: string) => this.cardIn(this.deck, id),
      (id: string) => this.cardIn(deck, id),
    ];
    const found = reply(
      text,
      hands.map(({ name, cards }) => ({ name, cards: cards.map(({ card }) => theirs(card.id)) })),
      (id) => restated(heard.get(id) ?? [], ours(id), theirs(id)),
      deck.words,
      about.language,
    );
    const said = Object.entries(found.answers).map(
      ([id, lines]) => [id, restated(lines, theirs(id), ours(id))] as const,
    );
    for (const [id, lines] of said) heard.set(id, [...new Set([...(heard.get(id) ?? []), ...lines])]);
    return { heard, asked: { ...found, version, text, answers: Object.fromEntries(said) } };
  }

  private companions(game: ThreadGame): Companions | null {
    const hands = this.companionHands(game);
    const pictures = hands.flatMap(({ cards }) => cards);
    if (!pictures.length) return null;
    const { heard, asked } = this.state;
    return {
      hands: hands.map(({ member, cards }) => ({
        member,
        cards: cards.map(({ card: { id } }) => ({ id, heard: heard.get(id) ?? [] })),
      })),
      topics: topics(pictures),
      asked,
    };
  }
}

function filledText(action: Fields, key: string): string {
  const text = textField(action, key).trim();
  if (!text) throw new Refusal("malformed", message("table.field.empty", { key }));
  return text;
}
