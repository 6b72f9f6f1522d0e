// The load generator for both servers. Usage: node load.js taledeck|peer URL DECK
// It takes an order on each line of its input, as JSON, and answers each with a line.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { PROTOCOLS, SEATS } from "./protocols.js";

const [protocol, url, deck] = process.argv.slice(2);
const SEATED_AT_ONCE = 10;
const ONWARD = { reciting: "close", revealing: "reveal", solved: "next" };

class Table {
  moves = 0;

  constructor(clients) {
    this.clients = clients;
    for (const client of clients) client.heard = () => --this.unheard || this.done();
  }

  /** Resolves once the last of the four has heard of the move. */
  move() {
    const { phase, tokens, timeline, hand_sizes } = this.clients[0].view;
    if (phase === "debrief") throw new Error("The story ran out.");
    const seat = phase === "playing" ? hand_sizes.indexOf(Math.max(...hand_sizes)) : this.moves % SEATS;
    const client = this.clients[seat];
    if (phase === "playing") {
      client.send({ do: "play", card: client.view.hand[0].id, end: this.moves % 3 ? "after" : "before" });
    } else if (phase === "reciting" && tokens === 3) client.send({ do: "move", card: timeline[2].id, to: 7 });
    else client.send({ do: ONWARD[phase] });
    this.moves++;
    this.unheard = SEATS;
    return new Promise((done) => (this.done = done));
  }
}

const tables = [];
const total = (of) => tables.reduce((sum, table) => sum + of(table), 0);
const bytes = () => total(({ clients }) => clients.reduce((sum, client) => sum + client.bytes, 0));

async function measured(work) {
  const before = { moves: total((table) => table.moves), bytes: bytes(), at: performance.now() };
  const cpu = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(cpu);
  return {
    seconds: (performance.now() - before.at) / 1000,
    generator_cpu: (user + system) / 1e6,
    moves: total((table) => table.moves) - before.moves,
    bytes: bytes() - before.bytes,
  };
}

const orders = {
  async seat({ count, seed }) {
    for (let left = count; left > 0; left -= SEATED_AT_ONCE) {
      const seating = Array.from({ length: Math.min(left, SEATED_AT_ONCE) }, (_, number) =>
        PROTOCOLS[protocol].table(url, deck, seed ?? String(left + number)),
      );
      for (const clients of await Promise.all(seating)) tables.push(new Table(clients));
    }
    return {};
  },

  /** Each table makes its next move as soon as all four have heard of the last. */
  saturate({ moves, seconds, first, last }) {
    const deadline = performance.now() + 1000 * seconds;
    const play = async (table) => {
      for (let made = 0; made < moves && performance.now() < deadline; made++) await table.move();
    };
    return measured(() => Promise.all(tables.slice(first, last).map(play)));
  },

  /** Moves go out by the clock. One that must wait for its table's last move is timed from when it was due. */
  async pace({ rate, seconds }) {
    const began = performance.now();
    const turns = tables.map(() => Promise.resolve());
    const delays = [];
    for (let number = 0; number < rate * seconds; number++) {
      const early = began + (1000 * number) / rate - performance.now();
      if (early > 0) await sleep(early);
      const [due, place] = [performance.now(), number % tables.length];
      turns[place] = turns[place].then(() => tables[place].move()).then(() => delays.push(performance.now() - due));
    }
    await Promise.all(turns);
    return { delays, moves: delays.length };
  },

  /** What every seat of the first table sees after each move, less the IDs, which are random. */
  async transcribe({ moves }) {
    const words = (cards) => cards.map((card) => card.describe);
    const steps = [];
    while (steps.length < moves) {
      await tables[0].move();
      const views = tables[0].clients.map((client) => client.view);
      steps.push(views.map((v) => [v.chapter, v.phase, v.tokens, v.errors, words(v.timeline), words(v.hand)]));
    }
    return { steps, moves };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line);
  // Only during a measurement, or one server's pings would take the processor in the other's turn.
  const clients = order.do === "seat" ? [] : tables.flatMap((table) => table.clients);
  for (const client of clients) client.keepAlive(true);
  const answer = await orders[order.do](order);
  for (const client of clients) client.keepAlive(false);
  console.log(JSON.stringify(answer));
}
process.exit();
