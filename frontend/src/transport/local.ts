// A seat at a table whose rules run in this page.
import type { JournalEntry, SentAction, View } from "../generated/api";
import { Refusal } from "../runtime/game";
import { type Logged, logged, type Step } from "../runtime/tables/log";
import type { Table } from "../runtime/tables/table";
import { say, t } from "../words";
import { wanted } from "../words/reader";
import { preferred } from "../words/tags";
import { Failure } from "./failure";
import type { Status, Transport } from "./transport";

/** Where a game is kept. Another tab may play it too, so it is asked afresh each time. */
export interface LocalGame {
  id: string;
  /** Null once it has been deleted. The same object for as long as nothing changes. */
  read(): Logged | null;
  write(game: Logged): void;
  /** Gives a function that stops it. */
  watch(changed: () => void): () => void;
  picture(path: string): Promise<string>;
}

const TIMED = ["start", "close", "next"];

const gone = () => new Failure(t("page.published.gone"), 404, "no-game");

/** The rules' refusal as the player is to read it. */
export const asFailure = (error: unknown) =>
  error instanceof Refusal ? new Failure(say(error.reason), 409, error.code, error.reason) : error;

export class LocalTransport implements Transport {
  readonly close: () => void;
  private reported: Logged | null | undefined;
  private readonly wanted = wanted;

  constructor(
    private readonly game: LocalGame,
    private readonly seat: number,
    private readonly report: (status: Status) => void,
  ) {
    this.close = game.watch(() => this.tell());
    this.tell();
  }

  async send({ key: _, seen, ...action }: SentAction): Promise<void> {
    const now = this.current();
    try {
      if (typeof seen === "number" && seen < now.table.cardsVersion)
        throw new Refusal("stale", "table.stale.other");
      // A replay finds the answers again, for which it needs the language of the question.
      const { language } = this.asRead(now.table).story.about;
      const asked = action.do === "ask" && language !== now.table.story.about.language && { language };
      // The clock's times go in the log, so that a replay never asks the time.
      const timed = now.table.state.houseRules?.minutes && TIMED.includes(action.do) && { at: Date.now() };
      this.game.write(logged(now, this.seat, { ...action, ...asked, ...timed } as Step[1]));
    } catch (error) {
      throw asFailure(error);
    } finally {
      this.tell();
    }
  }

  async picture(card: string): Promise<string> {
    const path = this.current().table.state.game?.image(card, this.seat);
    if (!path) throw new Failure(card, 404, "no-picture");
    return this.game.picture(path);
  }

  async journal(): Promise<JournalEntry[]> {
    return this.asRead(this.current().table).state.game?.journal?.() ?? [];
  }

  async viewIn(language: string): Promise<View> {
    return this.current().table.translated(language).view(this.game.id, this.seat);
  }

  private asRead(table: Table): Table {
    return table.translated(preferred(this.wanted, table.story.languages));
  }

  private current(): Logged {
    const now = this.game.read();
    if (!now) throw gone();
    return now;
  }

  private tell(): void {
    const now = this.game.read();
    if (now === this.reported) return;
    this.reported = now;
    const view = now && this.asRead(now.table).view(this.game.id, this.seat);
    this.report({ view, online: true, pending: [], lost: now ? null : gone() });
  }
}
