import { describe, expect, test, vi } from "vitest";
import type { GameView, SentAction } from "../generated/api";
import { unconfirmed, unsent } from "./failure";
import { FakeLine, type Splice, TOKEN } from "./fake";
import { ServerTransport } from "./server";
import { CONNECTING, type Status } from "./transport";

vi.stubGlobal(
  "FileReader",
  class {
    result = "";
    onload = () => {};
    async readAsDataURL(blob: Blob) {
      this.result = `${blob.type} ${await blob.text()}`;
      this.onload();
    }
  },
);

const [COUNTED, WAITING] = ["counted", "waiting"];

/** A seat on a line, and all that it has reported. */
function sit(setUp: Partial<FakeLine> = {}) {
  const line = Object.assign(new FakeLine(), setUp);
  const reports: Status[] = [CONNECTING];
  const transport = new ServerTransport(line, "t", TOKEN, (status) => reports.push(status));
  const outcomes: string[] = [];
  function send(action: SentAction) {
    const index = outcomes.push(WAITING) - 1;
    transport
      .send(action)
      .then(
        () => COUNTED,
        (failure) => failure.message,
      )
      .then((outcome) => outcomes.splice(index, 1, outcome));
  }
  return {
    line,
    server: line.server,
    transport,
    reports,
    outcomes,
    send,
    say: (...texts: string[]) => texts.map((text) => send({ do: "say", text })),
    status: () => reports.at(-1) as Status,
    everOffline: () => reports.some(({ online }) => !online),
  };
}

async function connected(setUp: Partial<FakeLine> = {}) {
  const seat = sit(setUp);
  await seat.line.pass(8 * seat.line.delay("socket"));
  seat.line.requests.length = 0;
  return seat;
}

describe("a good line", () => {
  test("carries moves and news by the socket alone", async () => {
    const { line, server, say, outcomes, status } = await connected();
    say("a");
    expect(status().pending).toMatchObject([{ text: "a" }]);
    await line.pass(20);
    server.say("b");
    await line.pass(10);
    expect(outcomes).toEqual([COUNTED]);
    expect(status()).toEqual({ view: server.view, online: true, pending: [], lost: null });
    expect(line.frames).toEqual([
      { token: TOKEN, presence: true, splices: true, acks: true },
      { do: "say", text: "a", key: expect.any(String) },
    ]);
    await line.pass(60_000);
    expect([line.requests.length, line.wires.length]).toEqual([0, 1]);
  });

  test("applies splices that append, prepend, replace and remove", async () => {
    const { line, server, status } = await connected();
    server.store({ splice: [0, 0, "b", "c"] });
    server.store({ splice: [2, 0, "d"] });
    server.store({ splice: [0, 0, "a"] });
    server.store({ splice: [1, 1, "B"] });
    server.store({ splice: [2, 1] });
    await line.pass(10);
    expect(status().view).toMatchObject({ timeline: ["a", "B", "d"] });
  });

  test("shows an action in the view before it resolves", async () => {
    const { line, transport, status } = await connected();
    const shown = transport.send({ do: "say", text: "a" }).then(() => (status().view as GameView).chat);
    await line.pass(20);
    expect(await shown).toEqual(["a"]);
  });

  test.each(["work", "hang"] as const)("reports nothing while idle, where sockets %s", async (sockets) => {
    const { line, reports } = await connected({ sockets });
    const before = reports.length;
    await line.pass(60_000);
    expect(reports.length).toBe(before);
  });

  test.each(["work", "hang"] as const)("tells a refusal and goes on, where sockets %s", async (sockets) => {
    const { line, send, say, outcomes } = await connected({ sockets });
    send({ do: "choose", option: 0 });
    say("a");
    await line.pass(100);
    expect(outcomes).toEqual(["Because of stale.", COUNTED]);
  });
});

describe("a socket that gives no view", () => {
  test.each(["hang", "mute", "refused"] as const)("costs nothing: %s", async (sockets) => {
    const { line, server, say, outcomes, status, everOffline } = sit({ sockets });
    await line.pass(20);
    expect(status().view).toEqual(server.view);
    say("a");
    await line.pass(20);
    expect(outcomes).toEqual([COUNTED]);
    server.say("b");
    await line.pass(1020);
    expect((status().view as GameView).chat).toEqual(["a", "b"]);
    await line.pass(60_000);
    expect(everOffline()).toBe(false);
    expect(line.requests.length).toBeLessThan(65);
    expect(line.wires.length).toBeLessThan(15);
  });

  test.each(["hang", "mute", "refused"] as const)(
    "is tried again, and ends the polling: %s",
    async (sockets) => {
      const { line } = sit({ sockets });
      await line.pass(60_000);
      line.sockets = "work";
      await line.pass(20_000);
      line.requests.length = 0;
      await line.pass(20_000);
      expect(line.requests).toEqual([]);
    },
  );

  test("may be forbidden outright", async () => {
    const { line, say, outcomes } = sit({
      socket() {
        throw new DOMException("Not here.", "SecurityError");
      },
    });
    say("a");
    await line.pass(20);
    expect(outcomes).toEqual([COUNTED]);
  });
});

describe("HTTP alone", () => {
  test("shows at once what a refused move lost to", async () => {
    const { line, server, send, outcomes, status } = await connected({ sockets: "hang" });
    server.store({ splice: [0, 0, "theirs"] });
    send({ do: "say", text: "mine", seen: 0 });
    await line.pass(40);
    expect([outcomes, status().view]).toEqual([["Because of stale."], server.view]);
  });

  test("takes a refusal as a sign that the line is up", async () => {
    const { line, send, status } = await connected({ sockets: "hang" });
    line.stalled = true;
    await line.pass(5000);
    line.stalled = false;
    expect(status().online).toBe(false);
    send({ do: "choose", option: 0 });
    await line.pass(20);
    expect(status().online).toBe(true);
  });

  test("keeps the last view when the answer to leaving has none", async () => {
    const { line, send, outcomes, status } = await connected({ sockets: "hang" });
    const { view } = status();
    send({ do: "leave" });
    await line.pass(20);
    expect([outcomes, status().view]).toEqual([[COUNTED], view]);
  });

  test("replaces a lost poll before it would be offline", async () => {
    const { line, server, status, everOffline } = await connected({ sockets: "hang" });
    line.stalled = true;
    await line.pass(1500);
    line.stalled = false;
    server.say("a");
    await line.pass(2600);
    expect([status().view, everOffline()]).toEqual([server.view, false]);
  });

  test.each(["network", "visibility"] as const)("replaces what hangs on a change of %s", async (change) => {
    const { line, server, say, outcomes, status } = await connected({ sockets: "hang" });
    line.stalled = true;
    await line.pass(4500);
    line.stalled = false;
    server.say("a");
    line.change(change);
    await line.pass(20);
    expect(status().view).toEqual(server.view);
    line.stalled = true;
    say("b");
    await line.pass(100);
    line.stalled = false;
    line.change(change);
    await line.pass(20);
    expect(outcomes).toEqual([COUNTED]);
  });

  test.each([1000, 4000, 14_000])("sends a move within 3 seconds of an outage of %i ms", async (outage) => {
    const { line, server, say, outcomes } = await connected({ sockets: "hang" });
    line.stalled = true;
    say("a");
    await line.pass(outage);
    const open = line.requests.filter(({ body, signal }) => body && !signal?.aborted);
    expect(open.length).toBeLessThanOrEqual(2);
    line.stalled = false;
    await line.pass(3000);
    expect([outcomes, server.said]).toEqual([[COUNTED], ["a"]]);
  });

  test("does not starve a line whose answers take longer than the wait to ask again", async () => {
    const { line, server, say, outcomes, status } = sit({ sockets: "hang", delay: () => 4500 });
    await line.pass(9000);
    expect(status().view).toEqual(server.view);
    say("a");
    await line.pass(9000);
    expect([outcomes, server.said]).toEqual([[COUNTED], ["a"]]);
  });

  test("does not take a proxy's own JSON for the server's", async () => {
    const { line, say, outcomes, status } = await connected({ sockets: "hang" });
    line.fetch = async () => Response.json({ login: "required" });
    say("a");
    await line.pass(5000);
    expect([outcomes, status().online]).toEqual([[WAITING], false]);
  });
});

describe("loss and repeats", () => {
  test("a move that a dead socket swallowed goes by HTTP, with its key", async () => {
    const { line, server, say, outcomes, everOffline } = await connected();
    line.wire.dead = true;
    say("a", "b");
    await line.pass(3100);
    expect([outcomes, server.said]).toEqual([
      [COUNTED, COUNTED],
      ["a", "b"],
    ]);
    expect(line.posts[0]).toEqual(line.frames[1]);
    expect(everOffline()).toBe(false);
  });

  test("a move whose ack was lost with the socket is sent again at once, and counts once", async () => {
    const { line, server, say, outcomes } = await connected();
    say("a");
    await line.pass(15);
    expect(server.said).toEqual(["a"]);
    line.wire.cut();
    await line.pass(20);
    expect([outcomes, server.said, line.posts.length]).toEqual([[COUNTED], ["a"], 1]);
  });

  test.each(["up", "down"])("a request that is lost on its way %s counts once", async (lost) => {
    const { line, server, say, outcomes } = await connected({ sockets: "hang" });
    line.copies = (direction) => (direction === lost ? 0 : 1);
    say("a");
    await line.pass(20);
    line.copies = () => 1;
    await line.pass(12_000);
    expect([outcomes, server.said]).toEqual([[COUNTED], ["a"]]);
  });

  test("a hung request is overtaken as soon as a socket opens", async () => {
    const { line, server, say, outcomes } = sit({ copies: () => 0 });
    say("a");
    await line.pass(60);
    expect([outcomes, server.said]).toEqual([[COUNTED], ["a"]]);
  });

  test("a copy that arrives after later actions changes nothing", async () => {
    const { line, server, say, outcomes, status } = await connected();
    line.delay = (route) => (route === "socket" ? 4000 : 10);
    say("a", "b", "c");
    await line.pass(20_000);
    expect(outcomes).toEqual([COUNTED, COUNTED, COUNTED]);
    expect(server.said).toEqual(["a", "b", "c"]);
    expect(status().view).toEqual(server.view);
  });

  test("the same words twice are two actions", async () => {
    const { line, server, say } = await connected();
    say("ha", "ha");
    await line.pass(40);
    expect(server.said).toEqual(["ha", "ha"]);
  });
});

describe("reordering", () => {
  test.each(["socket", "http"])(
    "an old view that comes late by %s does not take the table back",
    async (slow) => {
      const { line, server, reports, status } = sit({ delay: (route) => (route === slow ? 700 : 10) });
      for (let said = 0; said < 100; said++) {
        server.say("a");
        await line.pass(100);
      }
      await line.pass(1000);
      const versions = reports.flatMap(({ view }) => view?.version ?? []);
      expect(versions).toEqual(versions.toSorted((a, b) => a - b));
      expect(status().view).toEqual(server.view);
    },
  );
});

describe("a server that says not now", () => {
  test.each([
    ["work", "store"],
    ["work", "too-much"],
    ["hang", "store"],
  ] as const)("is asked again (sockets %s, %s), and then its reason is told", async (sockets, trouble) => {
    const { line, server, say, outcomes } = await connected({ sockets });
    server.trouble = trouble;
    say("a");
    await line.pass(2000);
    server.trouble = null;
    await line.pass(1100);
    server.trouble = trouble;
    say("b");
    await line.pass(5000);
    expect([outcomes, server.said]).toEqual([[COUNTED, `Because of ${trouble}.`], ["a"]]);
  });

  test("is not believed while a copy may have been stored", async () => {
    const { line, server, say, outcomes } = await connected();
    say("a");
    await line.pass(15);
    server.trouble = "store";
    line.wire.cut();
    await line.pass(30_000);
    expect([outcomes, server.said]).toEqual([[unconfirmed().message], ["a"]]);
  });
});

describe("a stalled line", () => {
  const moments = [0, 700, 1400, 1510, 2900];
  test.each(
    (["work", "hang"] as const).flatMap((sockets) =>
      [false, true].flatMap((busy) => moments.map((at) => ({ sockets, busy, at }))),
    ),
  )("is offline within five seconds: %o", async ({ sockets, busy, at }) => {
    const { line, say, status } = await connected({ sockets });
    await line.pass(at);
    line.stalled = true;
    if (busy) say("a");
    await line.pass(5000);
    expect(status().online).toBe(false);
  });

  test("comes back by itself, with what was missed and what was waiting", async () => {
    const { line, server, say, outcomes, status } = await connected();
    line.stalled = true;
    say("a", "b");
    server.say("c");
    await line.pass(15_000);
    line.stalled = false;
    await line.pass(11_000);
    expect([outcomes, server.said]).toEqual([
      [COUNTED, COUNTED],
      ["c", "a", "b"],
    ]);
    expect(status()).toMatchObject({ online: true, view: server.view });
  });

  test("gives up, and tells what may have arrived from what was never sent", async () => {
    const { line, server, send, say, outcomes, status } = await connected();
    const first: SentAction = { do: "say", text: "a", key: "own" };
    send(first);
    say("b");
    await line.pass(15);
    line.stalled = true;
    await line.pass(30_000);
    expect(outcomes).toEqual([unconfirmed().message, unsent().message]);
    expect(status().pending).toEqual([]);
    line.stalled = false;
    send(first);
    await line.pass(15_000);
    expect([outcomes[2], server.said]).toEqual([COUNTED, ["a"]]);
  });

  test("is offline from the start if nothing ever answers", async () => {
    const { line, status } = sit({ stalled: true });
    await line.pass(5000);
    expect(status()).toMatchObject({ view: null, online: false });
  });

  test.each([
    [200, "<p>Sign in to the hotel"],
    [404, "<p>No such site"],
    [502, ""],
  ])("is not mistaken for the server when a proxy answers %i", async (code, page) => {
    const { line, status } = await connected({ sockets: "hang" });
    line.fetch = async () => new Response(page, { status: code, headers: { "Content-Type": "text/html" } });
    await line.pass(5000);
    expect(status()).toMatchObject({ online: false, lost: null, view: { id: "t" } });
  });
});

describe("a slow line", () => {
  test.each([
    ["work", 1000],
    ["work", 2000],
    ["hang", 2000],
  ] as const)(
    "is never offline, and carries nothing twice: sockets %s, %i ms",
    async (sockets, roundTrip) => {
      const { line, server, say, everOffline } = await connected({ sockets, delay: () => roundTrip / 2 });
      await line.pass(30_000);
      say("a", "b");
      await line.pass(30_000);
      expect([everOffline(), server.said]).toEqual([false, ["a", "b"]]);
      expect([...line.frames, ...line.posts].filter((sent) => sent.do === "say")).toHaveLength(2);
    },
  );

  test("is never offline while a picture fills it", async () => {
    const { line, transport, everOffline } = await connected({ picture: { parts: 50, gapMs: 1000 } });
    const picture = transport.picture("7");
    await line.pass(20);
    line.delay = () => 8000;
    await line.pass(50_000);
    expect([everOffline(), await picture]).toEqual([false, `image/png ${"A".repeat(50)}`]);
  });
});

describe("a socket that ends", () => {
  test.each(["cut", "dead"])("is replaced without a word, and no news is missed: %s", async (how) => {
    const { line, server, status, everOffline } = await connected();
    if (how === "cut") line.wire.cut();
    else line.wire.dead = true;
    server.say("a");
    await line.pass(4000);
    expect(status().view).toEqual(server.view);
    await line.pass(10_000);
    server.say("b");
    await line.pass(10);
    expect([status().view, everOffline(), line.wires.length]).toEqual([server.view, false, 2]);
  });

  test("is noticed though a slow picture keeps the line busy", async () => {
    const { line, server, transport, status } = await connected({ picture: { parts: 50, gapMs: 1000 } });
    transport.picture("7");
    line.wire.dead = true;
    server.say("a");
    await line.pass(4000);
    expect(status().view).toEqual(server.view);
  });

  test("is replaced though polls are answered", async () => {
    const { line, server } = await connected();
    // A poll gets ahead of the socket, which answers its ping and then dies before it has caught up.
    line.delay = (route) => (route === "socket" ? 10 : 50);
    line.change("visibility");
    await line.pass(30);
    line.wire.dead = true;
    server.say("a");
    await line.pass(15_000);
    line.requests.length = 0;
    await line.pass(60_000);
    expect([line.wires.length, line.requests]).toEqual([2, []]);
  });

  test("is replaced as quickly each time, once it has worked", async () => {
    const { line, server } = await connected();
    for (let cuts = 0; cuts < 3; cuts++) {
      line.wire.cut();
      await line.pass(400);
      expect(server.listeners.size).toBe(1);
    }
  });

  test("is replaced at once on another network", async () => {
    const { line, say, outcomes } = await connected();
    line.wire.dead = true;
    line.change("network");
    await line.pass(40);
    say("a");
    await line.pass(20);
    expect([outcomes, line.posts]).toEqual([[COUNTED], []]);
  });
});

describe("a hidden page", () => {
  test.each(["work", "hang", "refused"] as const)(
    "asks little, and catches up: sockets %s",
    async (sockets) => {
      const { line, server, status, everOffline } = await connected({ sockets });
      line.isHidden = true;
      line.change("visibility");
      await line.pass(600_000);
      expect(line.requests.length + line.frames.length + line.wires.length).toBeLessThan(50);
      line.wire.dead = true;
      server.say("a");
      line.isHidden = false;
      line.change("visibility");
      await line.pass(20);
      expect([status().view, everOffline()]).toEqual([server.view, false]);
    },
  );
});

describe("a lost seat", () => {
  test.each(["work", "hang"] as const)("ends everything, where sockets %s", async (sockets) => {
    const { line, server, say, outcomes, status } = await connected({ sockets });
    say("a", "b");
    server.removeSeat();
    await line.pass(100);
    say("c");
    await line.pass(100);
    expect(status()).toMatchObject({ lost: { status: 401 }, pending: [] });
    expect(outcomes).toEqual(Array(3).fill("Because of not-seated."));
    expect(line.idle).toBe(true);
  });
});

describe("a restored backup", () => {
  test.each(["work", "hang"] as const)("takes the table back, where sockets %s", async (sockets) => {
    const { line, server, say, status } = await connected({ sockets });
    say("a", "b", "c");
    await line.pass(100);
    server.restoreBackup(1);
    await line.pass(1100);
    expect(status()).toMatchObject({ view: server.view, lost: null });
    say("d");
    await line.pass(20);
    expect((status().view as GameView).chat).toEqual(["a", "d"]);
  });

  test("is noticed though a reply from before it comes last", async () => {
    const { line, server, say, status } = await connected();
    say("a", "b", "c");
    await line.pass(100);
    line.change("visibility");
    line.delay = (route) => (route === "http" ? 3000 : 10);
    await line.pass(20);
    line.delay = () => 10;
    server.restoreBackup(1);
    await line.pass(4100);
    expect(status().view).toEqual(server.view);
  });

  test("is noticed though the table has reached the same version again", async () => {
    const { line, server, say, status } = await connected({ sockets: "hang" });
    say("a");
    await line.pass(100);
    server.restoreBackup(0);
    server.say("b");
    await line.pass(1100);
    expect((status().view as GameView).chat).toEqual(["b"]);
  });
});

describe("closing", () => {
  test("leaves nothing running", async () => {
    const { line, transport } = await connected();
    transport.close();
    expect([line.idle, line.server.listeners.size]).toEqual([true, 0]);
  });

  test.each([
    [5000, COUNTED],
    [60_000, unconfirmed().message],
  ])("still settles what is pending, through a stall of %i ms", async (stall, outcome) => {
    const { line, transport, say, outcomes, reports } = await connected();
    line.stalled = true;
    say("a");
    transport.close();
    const reported = reports.length;
    await line.pass(stall);
    line.stalled = false;
    await line.pass(30_000);
    expect([outcomes, reports.length, line.idle]).toEqual([[outcome], reported, true]);
  });
});

describe("pictures and the journal", () => {
  test("are asked for again when a request is lost", async () => {
    const { line, server, transport } = await connected({ copies: () => 0 });
    server.say("a");
    const journal = transport.journal();
    line.copies = () => 1;
    await line.pass(32_000);
    expect(await journal).toEqual(["a"]);
  });

  test("fail in the end if a body never comes", async () => {
    const { line, transport } = await connected({ picture: { parts: 2, gapMs: 1e9 } });
    const failure = transport.picture("7").catch((error) => error);
    await line.pass(100_000);
    expect(await failure).toMatchObject({ status: 0 });
  });
});

/** mulberry32 */
const seeded = (seed: number) => () => {
  seed = (seed + 0x6d2b79f5) | 0;
  let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
  mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
};

test("on any line, each action counts once and in order or is reported, and the view converges", async () => {
  const seen = new Set<string>();
  for (let seed = 1; seed <= 150; seed++) {
    const random = seeded(seed);
    const pick = <T>(...choices: T[]) => choices[Math.floor(random() * choices.length)] as T;
    const { line, server, send, say, outcomes, reports, status } = sit({
      delay: () => random() * pick(20, 20, 1000, 6000),
      copies: () => pick(1, 1, 1, 0, 2),
    });
    const mine = () => say(String(outcomes.length));
    const move = () => send({ do: "say", text: String(outcomes.length), seen: status().view?.version ?? 0 });
    const events = [
      mine,
      mine,
      move,
      move,
      () => send({ do: "choose", option: 0 }),
      () => server.store({ splice: pick<Splice>([0, 0, "new"], [1, 1], [0, 1, "swapped"]) }),
      () => server.say("other"),
      () => line.wire.cut(),
      () => Object.assign(line.wire, { dead: true }),
      () => Object.assign(line, { sockets: pick("work", "work", "hang", "mute", "refused") }),
      () => Object.assign(line, { stalled: pick(true, false, false) }),
      () => Object.assign(server, { trouble: pick("too-much", null, null) }),
      () => Object.assign(line, { isHidden: pick(true, false) }).change("visibility"),
      () => line.change("network"),
    ];
    for (let step = 0; step < 40; step++) {
      pick(...events)();
      await line.pass(random() * pick(50, 2000, 10_000));
    }
    Object.assign(line, { delay: () => 10, copies: () => 1, stalled: false, isHidden: false });
    line.change("visibility");
    server.trouble = null;
    await line.pass(45_000);

    const why = `seed ${seed}`;
    const stored = server.said.filter((text) => text !== "other").map(Number);
    expect(new Set(stored).size, why).toBe(stored.length);
    expect(outcomes, why).not.toContain(WAITING);
    // All but those that the player was told are in doubt are stored exactly as they were told.
    expect(
      stored.filter((index) => outcomes[index] !== unconfirmed().message),
      why,
    ).toEqual(outcomes.flatMap((outcome, index) => (outcome === COUNTED ? [index] : [])));
    expect(status(), why).toEqual({ view: server.view, online: true, pending: [], lost: null });
    const versions = reports.flatMap(({ view }) => view?.version ?? []);
    expect(versions, why).toEqual(versions.toSorted((a, b) => a - b));
    for (const outcome of outcomes) seen.add(outcome);
  }
  expect(seen).toEqual(
    new Set([COUNTED, unconfirmed().message, unsent().message, "Because of too-much.", "Because of stale."]),
  );
}, 120_000);
