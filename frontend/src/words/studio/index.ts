import { en } from "./en";

export const s = en;
