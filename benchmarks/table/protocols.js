// All that the load generator does differently for the two servers: getting seated, and the form of messages.
import WebSocket from "ws";

export const SEATS = 4;
const KEY_LENGTH = 32;
const PING_MS = 1500;

async function post(url, body, token) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const reply = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!reply.ok) throw new Error(`${url}: ${await reply.text()}`);
  return reply.json();
}

/** One player's socket. `heard` is called whenever `view` and `version` have changed. */
class Client {
  view = {};
  version = -1;
  heard = () => {};

  open(url) {
    this.socket = new WebSocket(url.replace("http", "ws"), { perMessageDeflate: false, skipUTF8Validation: true });
    this.socket.on("upgrade", (reply) => (this.wire = reply.socket));
    this.socket.on("message", (data) => this.receive(data.toString()));
    this.socket.on("close", (code) => {
      throw new Error(`The server closed a connection (${code}).`);
    });
    return new Promise((seated) => (this.heard = () => seated(this)));
  }

  /** Starts or stops pinging after each silence, if this kind of client does. */
  keepAlive(_on) {}

  get bytes() {
    return this.wire.bytesRead + this.wire.bytesWritten;
  }
}

/** Sends what the pages send: see frontend/src/transport/server.ts. */
class Taledeck extends Client {
  static async table(url, deck) {
    const { id, token } = await post(`${url}api/games`, { deck, name: "Player 0" });
    const game = `${url}api/games/${id}`;
    const tokens = [token];
    while (tokens.length < SEATS) tokens.push((await post(`${game}/join`, { name: `Player ${tokens.length}` })).token);
    await post(`${game}/actions`, { do: "start" }, token);
    return Promise.all(tokens.map((token) => new Taledeck().sit(game, token)));
  }

  sit(game, token) {
    const seated = this.open(`${game}/live`);
    this.socket.on("open", () => this.socket.send(JSON.stringify({ token, presence: true, splices: true, acks: true })));
    return seated;
  }

  receive(text) {
    const news = JSON.parse(text);
    if (news.error) throw new Error(text);
    this.silence?.refresh();
    Object.assign(this.view, news);
    for (const [key, ...step] of news.splices ?? []) this.view[key].splice(...step);
    if (news.version === this.version) return; // presence, or the answer to a ping
    this.version = news.version;
    this.heard();
  }

  send(action) {
    const key = `move-${this.version}-`.padEnd(KEY_LENGTH, "0");
    this.socket.send(JSON.stringify({ key, ...action, seen: this.version }));
  }

  keepAlive(on) {
    clearTimeout(this.starting);
    clearInterval(this.silence);
    const start = () => (this.silence = setInterval(() => this.socket.send('{"do":"ping"}'), PING_MS));
    this.silence = null;
    if (on) this.starting = setTimeout(start, Math.random() * PING_MS); // real pages are not in step
  }
}

/** Socket.IO's few frames are written out, since its client library would slow the generator. */
class Peer extends Client {
  static async table(url, _deck, seed) {
    const { matchID } = await post(`${url}games/thread/create`, { numPlayers: SEATS, setupData: { seed } });
    const clients = [];
    for (let seat = 0; seat < SEATS; seat++) {
      const playerID = String(seat);
      const joined = await post(`${url}games/thread/${matchID}/join`, { playerID, playerName: `Player ${seat}` });
      const client = Object.assign(new Peer(), { matchID, playerID, credentials: joined.playerCredentials });
      clients.push(await client.open(`${url}socket.io/?EIO=4&transport=websocket`));
    }
    return clients;
  }

  receive(text) {
    if (text.startsWith("42")) {
      const [event, , data] = JSON.parse(text.slice("42/thread,".length));
      if (event === "matchData") return;
      ({ G: this.view, _stateID: this.version } = event === "sync" ? data.state : data);
      this.heard();
    } else if (text.startsWith("40")) this.emit("sync", this.matchID, this.playerID, this.credentials, SEATS);
    else if (text.startsWith("0")) this.socket.send("40/thread,");
    else if (text === "2") this.socket.send("3");
  }

  send({ do: type, ...fields }) {
    const { matchID, playerID, credentials } = this;
    const action = { type: "MAKE_MOVE", payload: { type, args: [fields], playerID, credentials } };
    this.emit("update", action, this.version, matchID, playerID);
  }

  emit(...event) {
    this.socket.send(`42/thread,${JSON.stringify(event)}`);
  }
}

export const PROTOCOLS = { taledeck: Taledeck, peer: Peer };
