import type { Question } from "../generated/api";
import { andList, t } from "../words";

const TOPICS_SUGGESTED = 3;

const quoted = (words: string[]) => andList(words.map((word) => t("page.companions.word", { word })));

/** What the companions made of a question, and how well their cards fit it. */
export function replyTo({ ranked, open, unknown, corrected, missing }: Question, topics: string[]): string {
  const said: string[] = [];
  if (corrected.length) said.push(t("page.companions.corrected", { words: quoted(corrected) }));
  if (unknown.length)
    said.push(t("page.companions.unknown", { count: unknown.length, words: quoted(unknown) }));
  const suggested = andList(topics.slice(0, TOPICS_SUGGESTED));
  if (missing.length) said.push(t("page.companions.closest", { words: quoted(missing) }));
  else if (ranked.length) said.push(t("page.companions.answered", { count: ranked.length }));
  else if (open) said.push(t("page.companions.no-more"));
  else if (unknown.length) said.push(t("page.companions.reword"));
  else if (topics.length) said.push(t("page.companions.nobody-try", { topics: suggested }));
  else said.push(t("page.companions.nobody"));
  return said.join(" ");
}
