import { t } from "../words";

/** Nothing, for a title that only says the chapter's number, as a new deck's does. */
export const ownTitle = (title: string, chapter: number) =>
  [`Chapter ${chapter + 1}`, t("page.thread.chapter", { number: chapter + 1 })].includes(title) ? "" : title;
