import type { LobbyView, ThreadView } from "../generated/api";

/** A view counts the chapters that are played, from 0. This is one's number in the whole story, from 1. */
export const chapterNumber = (view: ThreadView | LobbyView, index = view.chapter) =>
  (view.house_rules?.chapters?.[index] ?? index) + 1;
