import type { ChapterPreview, PicturePreview, ThreadPreview } from "../../generated/api";
import { Dialog } from "../../ui/Dialog";
import { Icon, Tool } from "../../ui/Icon";
import { notify } from "../../ui/notices";
import { t } from "../../words";
import { identityOf } from "../matching";
import { edit, isLocked } from "../store";
import { wordsIn } from "../texts/counting";
import { Unsaved } from "../UnsavedTexts";
import { saveNow } from "../unsaved";
import { cardStyle } from "./CardPicture";
import { Crop } from "./Crop";
import { LoopList, LoopPicture, useLoops } from "./LoopEditor";
import { moveCard } from "./ordering";
import { Pick } from "./Pick";
import type { CardAt } from "./places";
import { TextField } from "./TextField";
import { CardText } from "./WordsEditor";

interface Props {
  deck: ThreadPreview;
  at: CardAt;
  onOpen: (at: CardAt | null) => void;
}

export function CardEditor({ deck, at, onOpen }: Props) {
  const chapter = deck.chapters[at.chapter] as ChapterPreview;
  const place = chapter.cards.findIndex(({ id }) => id === at.card);
  const card = chapter.cards[place] as PicturePreview;
  const loops = useLoops(at, card);
  const locked = isLocked();
  const open = (next: CardAt | null) => {
    saveNow();
    onOpen(next);
  };
  const turn = (icon: string, label: string, to?: PicturePreview) => (
    <Tool icon={icon} label={label} idle={!to} onClick={() => to && open({ ...at, card: to.id })} repeats />
  );
  async function move(to_chapter: number, to: number) {
    if ((await moveCard({ do: "move-card", ...at, to_chapter, to })) && to_chapter !== at.chapter)
      onOpen(null);
  }
  async function remove() {
    saveNow();
    if (!(await edit({ do: "remove-card", ...at }))) return;
    onOpen(null);
    notify(t("editor.card.removed"));
  }

  return (
    <Dialog
      title={t("editor.card.of", { place: place + 1, all: chapter.cards.length })}
      onClose={() => open(null)}
      class="card-editor"
    >
      <div class="stack tight" style={cardStyle(deck, [card])}>
        <LoopPicture key={identityOf(card)} card={card} loops={loops} />
        <div class="row spread">
          {turn("left", t("editor.card.previous"), chapter.cards[place - 1])}
          <button
            type="button"
            class="button starter"
            aria-pressed={place === chapter.start}
            title={t("editor.card.start-about")}
            disabled={locked}
            onClick={() => edit({ do: "pick-start", ...at })}
          >
            {place === chapter.start && <Icon name="check" />}
            {place === chapter.start ? t("editor.card.starts") : t("editor.card.start")}
          </button>
          {turn("right", t("editor.card.next"), chapter.cards[place + 1])}
        </div>
        <Crop deck={deck} card={card} onCropped={(image) => onOpen({ ...at, card: image })} />
      </div>
      <div class="stack" key={identityOf(card)}>
        <Unsaved />
        {deck.format > 1 && <CardText at={at} card={card} />}
        {(card.image || card.describe) && (
          <TextField
            place={{ ...at, key: "describe" }}
            label={t("editor.card.describe")}
            about={t("editor.card.describe-about")}
            value={card.describe}
          />
        )}
        <TextField
          place={{ ...at, key: "story" }}
          label={t("editor.card.story")}
          about={t("editor.card.story-about")}
          value={card.story}
        />
        <small>
          {t("editor.texts.words", { count: wordsIn(`${card.text} ${card.describe} ${card.story}`) })}
        </small>
        {(card.image || card.clues.length > 0) && <LoopList at={at} loops={loops} />}
        {chapter.tracks.length > 0 && (
          <div class="stack tight">
            <h3>{t("editor.card.shows")}</h3>
            <div class="fields">
              {chapter.tracks.map(({ name, states }, index) => (
                <Pick
                  key={name}
                  label={name}
                  choices={[t("editor.card.unseen"), ...states]}
                  chosen={states.indexOf(card.shows[index] ?? "") + 1}
                  onPick={(picked) =>
                    edit({ do: "show", ...at, track: name, state: states[picked - 1] ?? null })
                  }
                />
              ))}
            </div>
          </div>
        )}
        <div class="row last">
          <Pick
            label={t("editor.card.place")}
            choices={chapter.cards.map((_, index) => String(index + 1))}
            chosen={place}
            onPick={(to) => move(at.chapter, to)}
          />
          {deck.chapters.length > 1 && (
            <Pick
              label={t("editor.card.chapter")}
              choices={deck.chapters.map(
                ({ title }, index) => title || t("editor.chapter.name", { number: index + 1 }),
              )}
              chosen={at.chapter}
              onPick={(to) => move(to, deck.chapters[to]?.cards.length ?? 0)}
            />
          )}
          <div class="row">
            {!locked && <Tool icon="bin" label={t("editor.card.remove")} onClick={remove} />}
            <button type="button" class="button primary" onClick={() => open(null)}>
              {t("editor.card.done")}
            </button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
