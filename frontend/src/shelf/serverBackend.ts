import type { Backend } from "../backend";
import type { EndingHint, Time } from "../generated/api";
import { endingsFound } from "../storage";
import { HouseRulesForm, NextStory } from "../table/hostTools";
import { call, deckPath } from "../transport/http";
import { FarAway } from "../tunnel/FarAway";
import { begin } from "./begin";

export const serverBackend: Backend = {
  networked: true,
  FarAway,
  HouseRulesForm,
  NextStory,
  async timeAhead() {
    const asked = Date.now();
    return (await call<Time>("time")).now - (asked + Date.now()) / 2;
  },
  cover: (deck) => `api/${deckPath(deck, "/cover")}`,
  begin,
  endings: (deck) => call<EndingHint[]>(deckPath(deck, "/endings")),
  found: (deck) => endingsFound.get()[deck] ?? {},
  remember(deck, found) {
    const all = endingsFound.get();
    endingsFound.set({ ...all, [deck]: { ...all[deck], ...found } });
  },
};
