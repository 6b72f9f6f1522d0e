// A game with the people round it, all at one device: the part of tables/ that needs no network.
import type {
  FlipView,
  GameView,
  HouseRulesView,
  LastChange,
  LobbyView,
  TableMember,
} from "../../generated/api";
import type { CompiledDeck } from "..";
import { type Fields, fieldsOf, type Game, sure } from "../game";
import { type CompiledStory, storyIn } from "../translations";
import { COMPANION_NAMES } from "./companions";

/** The keys that the views of every kind of game begin with. */
export type TableView = Pick<FlipView, Exclude<keyof FlipView & keyof LobbyView, "game" | "events">>;

/** All that is settled before the first action. */
export interface Seating {
  /** In digits, since it may be above 2^53. */
  seed: string;
  names: string[];
  companions: number;
  /** The players see their hands elsewhere, and anyone lays a card for them. */
  lettered: boolean;
}

/** The part of a table that belongs to one kind of game. It never changes. */
export interface TableGame {
  /** Null until it starts. */
  readonly game: Game | null;
  /** Throws a `Refusal`. */
  apply(action: Fields, by: TableMember, version: number): TableGame;
  view(seat: number): object;
  /** The same in a translation's words, to be looked at. Actions and saves go by the source. */
  translated(deck: CompiledDeck): TableGame;
  /** Where the players stand, less the words, which an author may mend. Saves hold its digest, so its form is fixed. */
  place(): unknown;
  /** The same place by its words alone, and then as it would be with each other card's words. Its form is fixed too. */
  wordings?(): Iterable<unknown>;
  readonly houseRules?: HouseRulesView;
  /** How many of the actions so far still count, if some can be taken back. */
  readonly standing?: number;
  /** The options that were taken back and can be chosen again. */
  readonly undone?: readonly number[];
  /** The words of what an action picks, by which it is found again if the author reorders the choices. */
  wordsOf?(action: Fields): string | undefined;
}

/** Actions that leave the cards as they are. */
const TALK = ["things", "ask", "house-rules"];

export function seated({ names, companions }: Seating): TableMember[] {
  const members: TableMember[] = [];
  const taken = (name: string) => members.some((member) => member.name.toLowerCase() === name.toLowerCase());
  const seat = (wanted: string, companion: boolean) => {
    let name = wanted;
    for (let number = 2; taken(name); number++) name = `${wanted} ${number}`;
    members.push({ id: members.length + 1, name, seat: members.length, claims: null, companion });
  };
  for (const name of names) seat(name, false);
  for (const name of COMPANION_NAMES.filter((name) => !taken(name)).slice(0, companions)) seat(name, true);
  return members;
}

export class Table {
  constructor(
    readonly story: CompiledStory,
    private readonly members: TableMember[],
    readonly state: TableGame,
    readonly version = members.length, // as if each had joined in turn
    readonly cardsVersion = 0,
    private readonly last: LastChange | null = null,
  ) {}

  apply(seat: number, action: unknown): Table {
    const [fields, by, version] = [fieldsOf(action), sure(this.members[seat]), this.version + 1];
    const state = this.state.apply(fields, by, version);
    const cardsVersion = TALK.includes(fields.do) ? this.cardsVersion : version;
    const last = { by: by.id, name: by.name, do: fields.do };
    return new Table(this.story, this.members, state, version, cardsVersion, last);
  }

  /** The same table, with its cards changed since `other`. An undo shortens a log, but versions must rise. */
  after(other: Table): Table {
    const version = Math.max(this.version, other.version + 1);
    return new Table(this.story, this.members, this.state, version, version, this.last);
  }

  /** To be looked at. It is the table itself if the story has no such translation. */
  translated(language?: string): Table {
    const story = storyIn(this.story, language);
    if (story === this.story) return this;
    const state = this.state.translated(story.deck);
    return new Table(story, this.members, state, this.version, this.cardsVersion, this.last);
  }

  view(id: string, seat: number): GameView {
    const { members, story } = this;
    const common: TableView = {
      id,
      version: this.version,
      deck: story.identity,
      title: story.about.title,
      ...(story.about.styled?.title && { title_runs: story.about.styled.title }),
      language: story.about.language,
      ...(story.languages && { languages: story.languages }),
      has_cover: story.about.cover !== null,
      ...(this.state.houseRules && { house_rules: this.state.houseRules }),
      members,
      host: sure(members[0]).id,
      stand_in: null,
      latecomers: [],
      strangers: [],
      called: [],
      screen_code: null,
      access: "private",
      chat: [],
      last: this.last,
      cards_version: this.cardsVersion,
      you: sure(members[seat]).id,
      seat,
      waiting: false,
      present: members.filter(({ companion }) => !companion).map((member) => member.id),
    };
    return { ...common, ...this.state.view(seat) } as GameView;
  }
}
