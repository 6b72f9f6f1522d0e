// Apart from the rules that use them, since a server's screens need these and no runtime.
import type { HouseRulesView } from "../../generated/api";

export const MAX_TOKENS = 6;
export const MAX_MINUTES = 60;

export const USUAL: HouseRulesView = {
  chapters: null,
  chat: true,
  companions: true,
  tokens: 3,
  minutes: 0,
  unanimous: false,
};
