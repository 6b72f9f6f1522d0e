import { useState } from "preact/hooks";
import type { ChapterPreview, ThreadPreview } from "../../generated/api";
import { focusFallback } from "../../ui/focus";
import { Icon, Tool } from "../../ui/Icon";
import { notify, notifyError } from "../../ui/notices";
import { t } from "../../words";
import { studioBackend } from "../backend";
import { identityOf } from "../matching";
import { edit, isLocked, studio } from "../store";
import { addCards } from "./adding";
import { CardPicture, cardStyle } from "./CardPicture";
import { ComicAdder, useComic } from "./comics";
import { MAX_PICTURES } from "./limits";
import type { Ordering } from "./ordering";
import type { CardAt } from "./places";
import { TextField } from "./TextField";
import { Tracks } from "./Tracks";
import { WordsAdder } from "./WordsEditor";

const FEWEST = 4;

interface Props {
  deck: ThreadPreview;
  index: number;
  ordering: Ordering;
  onOpen: (at: CardAt) => void;
}

export function ChapterEditor(props: Props) {
  const { deck, index } = props;
  const chapter = deck.chapters[index] as ChapterPreview;
  const [hovered, setHovered] = useState(false);
  const room = MAX_PICTURES - chapter.cards.length;
  const [progress, addWhole] = usePictures(index, room);
  const comic = useComic(index, addWhole);
  const { add } = comic;
  const move = (to: number) => async () => {
    const pressed = document.activeElement as HTMLElement | null;
    await edit({ do: "move-chapter", chapter: index, to });
    requestAnimationFrame(() => pressed?.focus()); // moving an element takes the focus from it
  };
  const remove = async () =>
    (await edit({ do: "remove-chapter", chapter: index })) && notify(t("editor.chapter.removed"));
  return (
    <>
      <section
        class={`chapter-editor stack tight ${hovered ? "hovered" : ""}`}
        aria-label={t("editor.chapter.name", { number: index + 1 })}
        onDragOver={(event) => setHovered(!isLocked() && !!event.dataTransfer?.types.includes("Files"))}
        onDragLeave={() => setHovered(false)}
        onDrop={(event) => {
          setHovered(false);
          if (!isLocked()) add([...(event.dataTransfer?.files ?? [])]);
        }}
      >
        <div class="chapter-top">
          <h2 class="eyebrow" {...focusFallback}>
            {t("editor.chapter.name", { number: index + 1 })}
          </h2>
          <TextField
            place={{ chapter: index, key: "title" }}
            label={t("editor.chapter.title", { number: index + 1 })}
            value={chapter.title}
            heading={t("editor.chapter.untitled")}
          />
          {!isLocked() && deck.chapters.length > 1 && (
            <div class="chapter-tools">
              <span class="upright">
                <Tool
                  icon="left"
                  label={t("editor.chapter.earlier")}
                  idle={index === 0}
                  onClick={move(index - 1)}
                />
                <Tool
                  icon="right"
                  label={t("editor.chapter.later")}
                  idle={!deck.chapters[index + 1]}
                  onClick={move(index + 1)}
                />
              </span>
              <Tool icon="bin" label={t("editor.chapter.remove")} onClick={remove} />
            </div>
          )}
        </div>
        <ol class="tiles" style={cardStyle(deck, chapter.cards)}>
          <Tiles {...props} chapter={chapter} />
          {!isLocked() && room > 0 && (
            <li class="adder">
              <label>
                {progress ? <span class="spinner" /> : <Icon name="plus" />}
                <b role="status">{progress || t("editor.chapter.add")}</b>
                <small>{t("editor.chapter.drop")}</small>
                <input
                  class="visually-hidden"
                  type="file"
                  accept="image/*,.heic,.heif"
                  aria-label={t("editor.chapter.add")}
                  multiple
                  onChange={({ currentTarget: input }) => {
                    add([...(input.files ?? [])]);
                    input.value = "";
                  }}
                />
              </label>
            </li>
          )}
          {!isLocked() && room > 0 && <ComicAdder onFile={comic.open} />}
          {!isLocked() && room > 0 && deck.format > 1 && (
            <WordsAdder chapter={index} room={room} most={MAX_PICTURES} />
          )}
        </ol>
        {chapter.cards.length < FEWEST && (
          <p class="muted">{t("editor.chapter.needs", { count: FEWEST - chapter.cards.length })}</p>
        )}
        <Tracks chapter={chapter} />
        <TextField
          place={{ chapter: index, key: "closing" }}
          label={t("editor.chapter.closing")}
          value={chapter.closing}
        />
      </section>
      {comic.dialog}
    </>
  );
}

function Tiles({
  chapter,
  index,
  ordering: { drag, grab, press },
  onOpen,
}: Props & { chapter: ChapterPreview }) {
  const others = chapter.cards.filter(({ id }) => drag?.chapter !== index || drag.card !== id);
  const landing = drag?.landing?.to_chapter === index ? drag.landing.to : Number.NaN;
  const problems = studio.state?.findings?.problems.filter((p) => p.chapter === index && p.level === "error");
  return chapter.cards.map((card, place) => {
    const at = { chapter: index, card: card.id };
    const dragged = drag && !others.includes(card);
    const marks = [
      dragged && "dragged",
      others[landing] === card && "lands-before",
      landing === others.length && others.at(-1) === card && "lands-after",
      place === chapter.start && "starting",
      problems?.some((problem) => problem.card === card.id) && "faulty",
    ];
    return (
      <li
        key={identityOf(card)}
        data-card={card.id}
        class={["tile", ...marks].filter(Boolean).join(" ")}
        style={{ translate: dragged ? `${drag.shift[0]}px ${drag.shift[1]}px` : "" }}
        onPointerDown={(event) => isLocked() || grab(event, at)}
      >
        <button
          type="button"
          class="open"
          aria-label={[t("editor.card.name", { place: place + 1 }), card.words.text].join(" ").trim()}
          onClick={() => onOpen(at)}
        >
          <CardPicture card={card} clues={card.clues} />
        </button>
        {place === chapter.start && <p class="ribbon">{t("editor.card.starts")}</p>}
        {marks.includes("faulty") && <p class="ribbon fault">{t("editor.card.faulty")}</p>}
        {isLocked() ? (
          <p class="grip">{place + 1}</p>
        ) : (
          <button
            type="button"
            class="grip"
            aria-label={t("editor.card.move", { place: place + 1 })}
            aria-describedby="how-to-move"
            title={t("editor.card.move-how")}
            onKeyDown={(event) => press(event, at)}
          >
            {place + 1} <Icon name="move" />
          </button>
        )}
        <p class={card.describe || card.story ? "gist" : "gist lacking"} dir="auto">
          {card.story || card.describe || (card.image && t("editor.card.undescribed"))}
        </p>
      </li>
    );
  });
}

const stem = (file: File) => file.name.replace(/\.[^.]*$/, "");

/** Sends files one by one in name order, 2 before 10, and adds them in one edit. */
function usePictures(chapter: number, room: number): [string, (files: File[]) => Promise<void>] {
  const [progress, setProgress] = useState("");
  async function add(files: File[]) {
    if (files.length > room) return notifyError(t("editor.chapter.full", { room, most: MAX_PICTURES }));
    const { base } = studio;
    const images: string[] = [];
    const refusals: string[] = [];
    files.sort((a, b) => stem(a).localeCompare(stem(b), undefined, { numeric: true }));
    for (const [done, file] of files.entries()) {
      setProgress(t("editor.chapter.fitting", { number: done + 1, all: files.length }));
      await studioBackend.upload(file).then(
        (image) => images.push(image),
        (failure) => refusals.push(failure.message),
      );
    }
    const added = !images.length || (await addCards({ do: "add-pictures", chapter, images }, base));
    setProgress("");
    if (!added) return;
    if (refusals.length)
      notifyError([t("editor.chapter.added", { count: images.length }), ...refusals].join(" "));
    else if (images.length) notify(t("editor.chapter.added", { count: images.length }));
  }
  return [progress, add];
}
