import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type * as api from "../generated/api";
import { ClassFeed, type FeedStatus } from "../transport/classFeed";
import { insist } from "../transport/http";
import { browser } from "../transport/platform";
import { newKey } from "../transport/transport";
import { useAttempt } from "../ui/hooks";
import { wanted } from "../words/reader";
import { classPath } from "./places";

export type TeacherAction =
  | api.RunClassAction
  | api.SwitchAction
  | api.RegroupAction
  | api.MovePupilAction
  | api.RenamePupilAction
  | api.RemovePupilAction
  | api.ReleasePupilAction
  | api.ShowSolutionAction;

/** Says whether it worked, and tells the teacher if not. */
export type Act = (action: TeacherAction) => Promise<boolean>;

interface InClass<V> {
  view: V;
  token: string;
  online?: boolean;
}

export const ClassContext = createContext<InClass<api.AnyClassView> | null>(null);

export const useClass = <V extends api.AnyClassView = api.AnyClassView>() =>
  useContext(ClassContext) as InClass<V>;

/** A view counts the chosen chapters from 0. This gives one's number in the whole story, as the results do. */
export function useChapterNumber(): (index: number) => number {
  const { chapters } = useClass().view.house_rules;
  return (index) => (chapters?.[index] ?? index) + 1;
}

/** Follows a class with each of these tokens. `offer` takes a view that came by another way. */
export function useFeeds<V extends api.AnyClassView>(id: string, tokens: string[]) {
  const [statuses, setStatuses] = useState<Record<string, FeedStatus<V>>>({});
  const feeds = useRef<ClassFeed<V>[]>([]);
  useLayoutEffect(() => {
    const report = (token: string) => (now: FeedStatus<V>) =>
      setStatuses((all) => ({ ...all, [token]: { ...now, view: now.view ?? all[token]?.view ?? null } }));
    const opened = tokens.map((token) => new ClassFeed(browser, classPath(id), token, report(token)));
    feeds.current = opened;
    return () => {
      for (const feed of opened) feed.close();
    };
  }, [tokens.join(), wanted]);
  return { statuses, offer: (view: V) => feeds.current[0]?.offer(view) };
}

export function useAct(id: string, token = "", onReply?: (view: api.TeacherView) => void): Act {
  const attempt = useAttempt();
  async function send(action: TeacherAction) {
    const body = { ...action, key: newKey() };
    const view = await insist<api.TeacherView>(classPath(id, "/actions"), { token, body });
    onReply?.(view);
  }
  return (action) => attempt(() => send(action), { group: JSON.stringify(action) });
}
