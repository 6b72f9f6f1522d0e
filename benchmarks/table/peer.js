// Thread on boardgame.io. Usage: node peer.js DECK_FOLDER memory|flatfile STORE_FOLDER
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const [folder, store, dir] = process.argv.slice(2);
// The deck stays out of the state, where a card is only its true place, so the state is small to copy and store.
const { chapters } = JSON.parse(readFileSync(`${folder}/deck.yaml`, "utf8"));

/** Taledeck's generator, so that one seed deals alike on both. */
function below(G, count) {
  const whole = (bits) => BigInt.asUintN(64, bits);
  let bits = whole(BigInt(G.luck) + 0x9e3779b97f4a7c15n);
  G.luck = String(bits);
  bits = whole((bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = whole((bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return Number((bits ^ (bits >> 31n)) % BigInt(count));
}

function deal(G, chapter, players) {
  const start = chapters[chapter].start - 1;
  const places = [...chapters[chapter].cards.keys()];
  const cards = places.filter((card) => card !== start);
  for (let place = cards.length - 1; place > 0; place--) {
    const other = below(G, place + 1);
    [cards[place], cards[other]] = [cards[other], cards[place]];
  }
  const hands = Array.from({ length: players }, (_, seat) => cards.filter((_, turn) => turn % players === seat));
  const ids = places.map(() => Math.random().toString(16).slice(2));
  return Object.assign(G, { chapter, phase: "playing", timeline: [start], hands, ids, tokens: 3, marks: [] });
}

const settled = (G, count) => chapters[G.chapter].solutions.slice(0, count).reduce((a, b) => a + b, 0);

const moves = {
  play({ G, playerID }, { card, end }) {
    const hand = G.hands[playerID];
    const held = hand.indexOf(G.ids.indexOf(card));
    if (G.phase !== "playing" || held < 0 || !["before", "after"].includes(end)) return INVALID_MOVE;
    G.timeline[end === "before" ? "unshift" : "push"](...hand.splice(held, 1));
    if (G.timeline.length === G.ids.length) G.phase = "reciting";
  },
  move({ G }, { card, to }) {
    const free = G.phase === "revealing" && G.marks.at(-1) === false;
    const origin = G.timeline.indexOf(G.ids.indexOf(card));
    if (!(free || G.tokens) || origin === to || to >= G.timeline.length) return INVALID_MOVE;
    if (Math.min(origin, to) < settled(G, G.marks.length)) return INVALID_MOVE;
    G.timeline.splice(to, 0, ...G.timeline.splice(origin, 1));
    if (!free) G.tokens--;
  },
  close({ G }) {
    if (G.phase !== "reciting") return INVALID_MOVE;
    Object.assign(G, { phase: "revealing", tokens: 0 });
  },
  reveal({ G }) {
    if (G.phase !== "revealing") return INVALID_MOVE;
    const places = [...Array(settled(G, G.marks.length + 1)).keys()];
    const right = places.every((place) => G.timeline[place] === place);
    G.timeline = [...places, ...G.timeline.filter((card) => card >= places.length)];
    G.marks.push(right);
    if (!right) G.errors++;
    if (places.length === G.timeline.length) G.phase = "solved";
  },
  next({ G, ctx }) {
    if (G.phase !== "solved") return INVALID_MOVE;
    if (G.chapter + 1 === chapters.length) G.phase = "debrief";
    else deal(G, G.chapter + 1, ctx.numPlayers);
  },
};

function playerView({ G, playerID }) {
  const { cards } = chapters[G.chapter];
  const shown = (card) => ({ id: G.ids[card], describe: cards[card].describe });
  return {
    chapter: G.chapter,
    phase: G.phase,
    tokens: G.tokens,
    errors: G.errors,
    timeline: G.timeline.map(shown),
    hand: (G.hands[playerID] ?? []).map(shown),
    hand_sizes: G.hands.map((hand) => hand.length),
    marks: G.marks,
    told: cards.slice(0, settled(G, G.marks.length)).map(({ story, clues }) => ({ story, clues })),
  };
}

const thread = {
  name: "thread",
  setup: ({ ctx }, { seed }) => deal({ luck: seed, errors: 0 }, 0, ctx.numPlayers),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: Object.fromEntries(Object.entries(moves).map(([name, move]) => [name, { move, client: false }])),
  playerView,
  disableUndo: true, // or it would keep a copy of the state for every move
};

const db = store === "flatfile" ? new FlatFile({ dir }) : undefined;
const server = Server({ games: [thread], db, origins: [] });
const listen = server.app.server.listen.bind(server.app.server);
server.app.server.listen = (port, ready) => listen(port, "127.0.0.1", ready); // it has no option for the host
const { appServer } = await server.run(0);
console.error(`The peer is at http://127.0.0.1:${appServer.address().port}/`);
