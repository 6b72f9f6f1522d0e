import { useState } from "preact/hooks";
import { useLoaded } from "../../ui/hooks";
import { t } from "../../words";
import type { HistoryBackend } from "../backend";
import { type Change, changes, excerpts, linesOnlyIn } from "./changes";

const SHOWN_AT_FIRST = 4;
const MOST_LINES = 200;

interface Props {
  history: HistoryBackend;
  from: number;
  to: number;
}

/** What has changed from one version to another, and under that, the lines of the file. */
export function ChangeList({ history, from, to }: Props) {
  const [all, setAll] = useState(false);
  const [found, failure] = useLoaded(async () => {
    const [before, after] = await Promise.all([history.content(from), history.content(to)]);
    const [gone, come] = [linesOnlyIn(before.text, after.text), linesOnlyIn(after.text, before.text)];
    return { list: changes(before, after), gone: gone.slice(0, MOST_LINES), come: come.slice(0, MOST_LINES) };
  }, [from, to]);
  if (!found) return failure ? <p class="refusal">{failure.message}</p> : <span class="spinner" />;
  const { list, gone, come } = found;
  const shown = all ? list : list.slice(0, SHOWN_AT_FIRST);
  const picture = (version: number, path?: string) =>
    path && (
      <img src={history.pictureUrl(version, path)} alt={t("editor.history.keys.image")} loading="lazy" />
    );
  const item = ({ where, what, pictures, ...texts }: Change, index: number) => {
    const [before, after] = excerpts(texts.before ?? "", texts.after ?? "");
    return (
      <li key={index}>
        <b>{[...where, what].join(" · ")}</b>{" "}
        {(before || pictures?.before) && (
          <del dir="auto">
            <span class="visually-hidden">{t("editor.history.was")} </span>
            {picture(from, pictures?.before)}
            {before}
          </del>
        )}{" "}
        {(after || pictures?.after) && (
          <ins dir="auto">
            <span class="visually-hidden">{t("editor.history.became")} </span>
            {picture(to, pictures?.after)}
            <span class="words">{after}</span>
          </ins>
        )}
      </li>
    );
  };
  const line =
    (sign: string) =>
    ([number, text]: [number, string]) => (
      <p key={`${sign}${number}`}>
        <span>{number}</span>
        <code>{`${sign} ${text.trim()}`}</code>
      </p>
    );
  return (
    <div class="changes">
      <ul>{list.length ? shown.map(item) : <li>{t("editor.history.same")}</li>}</ul>
      {shown.length < list.length && (
        <button type="button" class="link" onClick={() => setAll(true)}>
          {t("editor.check.more", { count: list.length - shown.length })}
        </button>
      )}
      {gone.length + come.length > 0 && (
        <details>
          <summary>{t("editor.check.in-file")}</summary>
          <div class="source" dir="ltr">
            {gone.map(line("−"))}
            {come.map(line("+"))}
          </div>
        </details>
      )}
    </div>
  );
}
