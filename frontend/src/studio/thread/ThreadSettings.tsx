// The settings that only a thread story has.
import type { ChapterPreview, StudioState, ThreadPreview } from "../../generated/api";
import { Icon, Tool } from "../../ui/Icon";
import { t } from "../../words";
import { identityOf, indexIn } from "../matching";
import { StrayStars } from "../StrayStars";
import { wholeNumber } from "../settings/StorySettings";
import { type Setting, useSetting } from "../settings/useSetting";

const MOST_ERRORS = 999_999_999;
const LETTERS = ["A", "B", "C"];

const threadOf = ({ deck }: StudioState) => (deck?.game === "thread" ? deck : null);

export function ThreadSettings({ deck }: { deck: ThreadPreview }) {
  const sized = deck.chapters.filter(({ cards }) => cards.length > LETTERS.length);
  return (
    <>
      <Rows {...debrief()} />
      {sized.length > 0 && (
        <section class="stack tight">
          <h3>{t("editor.solutions.title")}</h3>
          <p class="small muted">{t("editor.solutions.about")}</p>
          {sized.map((chapter) => (
            <Solutions key={identityOf(chapter)} chapter={chapter} index={deck.chapters.indexOf(chapter)} />
          ))}
        </section>
      )}
      {deck.format > 1 && <Rows {...otherNames()} />}
    </>
  );
}

type Row = [string, string];

interface RowsProps {
  setting: Omit<Setting<Row[]>, "inWords">;
  words: { title: string; about: string; columns: Row; add: string; unfinished: string };
  isWhole: (row: Row) => boolean;
  isNumbered?: boolean;
}

const isBlank = (row: Row) => !row.join("").trim();

const debrief = (): RowsProps => ({
  setting: {
    key: "debrief",
    read: (state) => threadOf(state)?.debrief.map(({ up_to, text }) => [String(up_to), text]) ?? [],
    edit: (rows) => ({
      do: "set-debrief",
      debrief: rows.map(([most, text]) => ({ up_to: Number(most), text })),
    }),
  },
  words: {
    title: t("editor.debrief.title"),
    about: t("editor.debrief.about"),
    columns: [t("editor.debrief.up-to"), t("editor.debrief.text")],
    add: t("editor.debrief.add"),
    unfinished: t("editor.debrief.unfinished"),
  },
  isWhole: ([most, text]) => wholeNumber(most, 0, MOST_ERRORS) !== undefined && !!text.trim(),
  isNumbered: true,
});

const namesIn = (text: string) =>
  text.split(/[,;、，،]/).filter((name) => name.trim()) as [string, ...string[]];

const otherNames = (): RowsProps => ({
  setting: {
    key: "other names",
    read: (state) => threadOf(state)?.other_names.map(({ thing, names }) => [thing, names.join(", ")]) ?? [],
    edit: (rows) => ({
      do: "set-other-names",
      other_names: rows.map(([thing, names]) => ({ thing, names: namesIn(names) })),
    }),
  },
  words: {
    title: t("editor.names.title"),
    about: t("editor.names.about"),
    columns: [t("editor.names.thing"), t("editor.names.names")],
    add: t("editor.names.add"),
    unfinished: t("editor.names.unfinished"),
  },
  isWhole: ([thing, names]) => !!thing.trim() && namesIn(names).length > 0,
});

/** A list of pairs. A row that is half filled in is left out of the deck until it is whole. */
function Rows({ setting, words, isWhole, isNumbered }: RowsProps) {
  const [rows, set, refusal] = useSetting<Row[]>({
    ...setting,
    edit: (rows, begun) => setting.edit(rows.filter(isWhole), begun),
    inWords: (rows) => rows.map((row) => row.join(": ")).join(" · "),
  });
  return (
    <section class="stack tight" aria-label={words.title}>
      <h3>{words.title}</h3>
      <p class="small muted">{words.about}</p>
      {rows.map(([first, second], index) => (
        <div key={index} class="stack tight">
          <div class="setting-row">
            <label class="field small">
              {words.columns[0]}
              <input
                dir="auto"
                inputMode={isNumbered ? "numeric" : undefined}
                value={first}
                onInput={(event) => set(rows.with(index, [event.currentTarget.value, second]))}
              />
            </label>
            <label class="field small">
              {words.columns[1]}
              <textarea
                dir="auto"
                rows={1}
                value={second}
                onInput={(event) => set(rows.with(index, [first, event.currentTarget.value]))}
              />
            </label>
            <Tool
              icon="bin"
              label={t("editor.settings.remove-row", { number: index + 1 })}
              onClick={() => set(rows.toSpliced(index, 1))}
            />
          </div>
          {isNumbered && <StrayStars text={second} onMend={(text) => set(rows.with(index, [first, text]))} />}
        </div>
      ))}
      {rows.some((row) => !isWhole(row) && !isBlank(row)) && (
        <p class="small muted" role="status">
          {words.unfinished}
        </p>
      )}
      {refusal}
      <p>
        <button type="button" class="link" onClick={addRow}>
          <Icon name="plus" /> {words.add}
        </button>
      </p>
    </section>
  );

  function addRow({ currentTarget }: { currentTarget: HTMLElement }) {
    const section = currentTarget.closest("section");
    set([...rows, ["", ""]]);
    requestAnimationFrame(() => [...(section?.querySelectorAll("input") ?? [])].at(-1)?.focus());
  }
}

/** The first two sizes are picked, and the last Solution card shows the rest. */
function Solutions({ chapter, index }: { chapter: ChapterPreview; index: number }) {
  const total = chapter.cards.length;
  const even = LETTERS.map((_, part) => Math.floor(total / 3) + Number(part < total % 3));
  const [chosen, set, refusal] = useSetting<number[]>({
    key: `solutions ${identityOf(chapter)}`,
    read: (state) => {
      const chapters = threadOf(state)?.chapters ?? [];
      return chapters[indexIn(chapters, chapter)]?.solutions ?? [];
    },
    edit: (sizes, begun) => ({
      do: "set-solutions",
      chapter: indexIn(threadOf(begun)?.chapters ?? [], chapter),
      sizes: `${sizes}` === `${even}` ? null : sizes,
    }),
    inWords: (sizes) => (sizes.length ? sizes : even).join(" + "),
  });
  const fits = chosen.length === LETTERS.length && chosen.reduce((sum, size) => sum + size) === total;
  const [a = 1, b = 1, c = 1] = fits ? chosen : even;
  function pick(first: number, second: number) {
    const middle = Math.min(second, total - first - 1);
    set([first, middle, total - first - middle]);
  }
  const size = (letter: string, value: number, most: number, onPick?: (size: number) => void) => (
    <label class="field small">
      {t("editor.solutions.card", { letter })}
      <select
        value={value}
        disabled={!onPick}
        onChange={(event) => onPick?.(Number(event.currentTarget.value))}
      >
        {Array.from({ length: most }, (_, less) => (
          <option key={less} value={less + 1}>
            {less + 1}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <fieldset class="stack tight">
      <legend dir="auto">{chapter.title || t("editor.chapter.name", { number: index + 1 })}</legend>
      <div class="sizes">
        {size("A", a, total - 2, (first) => pick(first, b))}
        {size("B", b, total - a - 1, (second) => pick(a, second))}
        {size("C", c, c)}
      </div>
      {refusal}
    </fieldset>
  );
}
