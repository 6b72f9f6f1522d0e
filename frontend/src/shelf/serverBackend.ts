import type { Backend } from "../backend";
import type { EndingHint } from "../generated/api";
import { endingsFound } from "../storage";
import { call, deckPath } from "../transport/http";
import { FarAway } from "../tunnel/FarAway";
import { begin } from "./begin";

export const serverBackend: Backend = {
  networked: true,
  FarAway,
  cover: (deck) => `api/${deckPath(deck, "/cover")}`,
  begin,
  endings: (deck) => call<EndingHint[]>(deckPath(deck, "/endings")),
  found: (deck) => endingsFound.get()[deck] ?? {},
  remember(deck, found) {
    const all = endingsFound.get();
    endingsFound.set({ ...all, [deck]: { ...all[deck], ...found } });
  },
};
