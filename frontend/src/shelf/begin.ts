import type { SentAction } from "../generated/api";
import { go, routes } from "../routes";
import { rememberSeats } from "../storage";
import { call, gamePath } from "../transport/http";

interface Plan {
  deck: string;
  /** Everyone who plays on this device. */
  names: string[];
  open?: boolean;
  companions?: number;
  shuffle?: string;
}

/** Makes a table, seats those who are already here, and goes to it. */
export async function begin({ deck, names, open = false, companions = 0, shuffle }: Plan): Promise<void> {
  const [name, ...others] = names;
  const body = { deck, name, shuffle, private: !open && !others.length };
  const { id, token } = await call<{ id: string; token: string }>("games", { body });
  const act = (action: SentAction) => call(gamePath(id, "/actions"), { token, body: action });
  const tokens = [token];
  for (const other of others) {
    tokens.push((await call<{ token: string }>(gamePath(id, "/join"), { body: { name: other } })).token);
  }
  if (others.length) await act({ do: "hide" });
  for (let added = 0; added < companions; added++) await act({ do: "add-companion" });
  rememberSeats({ id, tokens });
  go(routes.table(id));
}
