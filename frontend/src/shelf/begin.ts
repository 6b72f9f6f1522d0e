import type { Plan } from "../backend";
import type { Action, Arrival, Created, NewGame } from "../generated/api";
import { go, routes } from "../routes";
import { ownerKeys, rememberSeats } from "../storage";
import { call, type Failure, gamePath, insist } from "../transport/http";
import { newKey, newToken } from "../transport/transport";

type Step = () => Promise<unknown>;

/** What is left to do of a plan that the line cut short. Asked for again, it goes on with the same table. */
let unfinished: { plan: string; steps: Step[] } | null = null;
addEventListener("hashchange", () => {
  unfinished = null;
});

/** Makes a table, seats those who are already here, and goes to it. */
export async function begin(plan: Plan): Promise<void> {
  const asked = JSON.stringify(plan);
  const steps = unfinished?.plan === asked ? unfinished.steps : stepsOf(plan);
  unfinished = null;
  try {
    for (; steps[0]; steps.shift()) await steps[0]();
  } catch (failure) {
    if ((failure as Failure).temporary) unfinished = { plan: asked, steps };
    throw failure;
  }
}

/** Each is safe to repeat. Even a table that is half set up goes on the shelf, to be opened or deleted. */
function stepsOf({ names: [name, ...others], ...plan }: Plan): Step[] {
  const { deck, open = false, companions = 0, shuffle, firstChapter: first_chapter } = plan;
  const game = { deck, name, shuffle, private: !open && !others.length, token: newToken() } satisfies NewGame;
  const mine = { id: "", tokens: [game.token] };
  async function create() {
    // A draft's game outlives its place on the shelf. Its owner plays again as the draft now stands.
    if (deck.startsWith("draft.") && ownerKeys.get().secret)
      await call(`studio/play?draft=${encodeURIComponent(deck.slice(6))}`, { method: "POST" }).catch(
        () => {},
      );
    mine.id = (await insist<Created>(deck ? "games" : "parties", { body: game })).id;
    rememberSeats(mine);
  }
  const seat = (name: string, token: string) => async () => {
    await insist(gamePath(mine.id, "/join"), { body: { name, token } satisfies Arrival });
    mine.tokens.push(token);
    rememberSeats(mine);
  };
  const act = (action: Action, key: string) => () =>
    insist(gamePath(mine.id, "/actions"), { token: game.token, body: { ...action, key } });
  return [
    create,
    ...(first_chapter ? [act({ do: "house-rules", first_chapter }, newKey())] : []),
    ...others.map((name) => seat(name, newToken())),
    ...(others.length ? [act({ do: "hide" }, newKey())] : []),
    ...Array.from({ length: companions }, () => act({ do: "add-companion" }, newKey())),
    async () => go(routes.table(mine.id)),
  ];
}
