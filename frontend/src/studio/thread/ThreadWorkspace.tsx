import { useLayoutEffect, useState } from "preact/hooks";
import type { StudioState, ThreadPreview } from "../../generated/api";
import { useChange } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { notify } from "../../ui/notices";
import { t } from "../../words";
import { Findings } from "../Findings";
import type { StudioKind } from "../kinds";
import { identityOf } from "../matching";
import { SettingsButton } from "../settings/StorySettings";
import { edit, isLocked, onDeck } from "../store";
import type { Place } from "../texts/deckTexts";
import { TextTools } from "../texts/TextTools";
import { Unsaved } from "../UnsavedTexts";
import { CardEditor } from "./CardEditor";
import { ChapterEditor } from "./ChapterEditor";
import { setShape } from "./Crop";
import { useOrdering } from "./ordering";
import { Pick } from "./Pick";
import { type CardAt, followed } from "./places";
import { TextField } from "./TextField";
import { ThreadSettings } from "./ThreadSettings";
import { TrackDialog } from "./Tracks";

export const thread: StudioKind<ThreadPreview> = {
  workspace: (state, deck) => <ThreadWorkspace state={state} deck={deck} />,
};

function explainMissedDrop({ target, dataTransfer }: DragEvent) {
  const onChapter = (target as Element).closest(".chapter-editor");
  if (dataTransfer?.files.length && !onChapter && !isLocked()) notify(t("editor.story.missed"));
}

const SHAPES = ["portrait", "landscape", "square"] as const;

/** A format 1 deck is moved up by its author, since its stars would change their meaning. */
function ShapePick({ deck }: { deck: ThreadPreview }) {
  if (deck.format === 1) return null;
  return (
    <div class="row">
      <Pick
        label={t("editor.story.shape")}
        choices={SHAPES.map((shape) => t(`editor.story.shapes.${shape}`))}
        chosen={SHAPES.indexOf(deck.shape)}
        onPick={(index) => setShape(deck, SHAPES[index] ?? "portrait")}
      />
    </div>
  );
}

function ThreadWorkspace({ state, deck }: { state: StudioState; deck: ThreadPreview }) {
  const [opened, setOpened] = useState<CardAt | null>(null);
  useLayoutEffect(() => onDeck((before, after) => setOpened((at) => at && followed(at, before, after))), []);
  const ordering = useOrdering();
  const isOpen = !!opened && !!deck.chapters[opened.chapter]?.cards.some(({ id }) => id === opened.card);
  useChange(isOpen, () => isOpen || setOpened(null));
  function showText([list, chapter, , place]: Place) {
    const card = list === "chapters" && deck.chapters[Number(chapter)]?.cards[Number(place)];
    if (card) setOpened({ chapter: Number(chapter), card: card.id });
    else if (list === "chapters")
      document.querySelectorAll(".chapter-editor")[Number(chapter)]?.scrollIntoView();
    else scrollTo(0, 0);
  }
  const isEmpty = deck.chapters.every(({ cards }) => !cards.length);
  const addChapter = () =>
    edit({ do: "add-chapter", title: t("editor.chapter.name", { number: deck.chapters.length + 1 }) });
  return (
    <main class="workspace" onDrop={explainMissedDrop}>
      <div class="stack">
        {!isOpen && <Unsaved />}
        <TextTools state={state} onShow={showText} />
        <div class="story-head">
          <div class="field">
            <p aria-hidden="true">{t("editor.story.title")}</p>
            <TextField
              place={{ key: "title" }}
              label={t("editor.story.title")}
              value={deck.title}
              heading=""
              required
            />
          </div>
          <TextField place={{ key: "blurb" }} label={t("editor.story.blurb")} value={deck.blurb} />
        </div>
        <div class="row story-tools">
          <ShapePick deck={deck} />
          <SettingsButton>
            <ThreadSettings deck={deck} />
          </SettingsButton>
        </div>
        {!isLocked() && <p class="muted how">{isEmpty ? t("editor.story.begin") : t("editor.story.how")}</p>}
        {deck.chapters.map((chapter, index) => (
          <ChapterEditor
            key={identityOf(chapter)}
            deck={deck}
            index={index}
            ordering={ordering}
            onOpen={setOpened}
          />
        ))}
        {!isLocked() && (
          <p>
            <button type="button" class="button" onClick={addChapter}>
              <Icon name="plus" /> {t("editor.story.add-chapter")}
            </button>
          </p>
        )}
        <p id="how-to-move" hidden>
          {t("editor.card.move-how")}
        </p>
      </div>
      <Findings
        inEditor={!state.outdated}
        state={state}
        onShow={({ chapter, card }) => setOpened({ chapter: chapter ?? 0, card: String(card) })}
      />
      {opened && isOpen && <CardEditor deck={deck} at={opened} onOpen={setOpened} />}
      <TrackDialog deck={deck} />
    </main>
  );
}
