import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { FlipView } from "../generated/api";
import { hideEffects, showMechanics, useStored } from "../storage";
import { Bar } from "../table/Bar";
import { useTable } from "../table/context";
import { usePicture } from "../table/Picture";
import { focusFallback } from "../ui/focus";
import { useChange } from "../ui/hooks";
import { Tool } from "../ui/Icon";
import { notify } from "../ui/notices";
import { Styled } from "../ui/Prose";
import { announce } from "../ui/speech";
import { Tip, type TipName } from "../ui/Tip";
import { t } from "../words";
import { ChapterPage } from "./ChapterPage";
import { Counter } from "./Counter";
import { Die } from "./Die";
import { Ending } from "./Ending";
import { Face } from "./Face";
import { FlipMenu } from "./FlipMenu";
import { Items } from "./Items";
import { Journal } from "./Journal";
import { LastChoice } from "./LastChoice";
import { saidSigns, signWords } from "./Signs";
import { useScene } from "./useScene";
import { Votes } from "./Votes";

export function FlipTable() {
  const { view: latest, play, unattended } = useTable<FlipView>();
  const stage = useRef<HTMLElement>(null);
  const { view, turned, caption, animating, pointed } = useScene(latest, stage);
  usePicture(latest.picture); // so that it comes while the choice is acted out
  const [open, setOpen] = useState<"journal" | "chapter" | null>(null);
  const [chosen, setChosen] = useState<{ at: number; option: number } | null>(null);
  const hidden = useStored(hideEffects);
  const mechanics = useStored(showMechanics);
  const reading = latest.seat !== null;
  const ready = !animating && view.cards_version === latest.cards_version;
  const votersFor = (index: number) =>
    (ready && latest.votes.find(({ option }) => option === index)?.voters) || [];
  const undo = () => play({ do: "undo" });
  const redo = () => latest.redo !== null && play({ do: "choose", option: latest.redo });

  async function choose(index: number) {
    const option = view.options.find((each) => each.index === index);
    if (!option?.enabled) return;
    if (!reading) return play({ do: "vote", option: votersFor(index).includes(view.you) ? null : index });
    const tapped = { at: view.cards_version, option: index };
    // An earlier choice that is still on its way keeps the highlight.
    setChosen((was) => (was?.at === tapped.at ? was : tapped));
    const said = saidSigns([...option.first, ...option.do], mechanics);
    if (!(await play({ do: "choose", option: index }))) setChosen((was) => (was === tapped ? null : was));
    else if (hidden && said.length) notify(said.map((sign) => signWords(sign, mechanics)).join(" · "));
  }

  useChange(animating ? null : view.cards_version, () => {
    if (open === "chapter") setOpen(null); // the reader has gone on, on another screen
    if (animating) return;
    scrollTo(0, 0);
    const begins =
      view.counter?.chapter && !view.ending && view.events.some(({ event }) => event === "counter");
    if (begins && (reading || open !== "journal")) setOpen("chapter");
    else readOut(view);
  });

  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const modified = event.repeat || event.ctrlKey || event.metaKey || event.altKey;
      const elsewhere = document.querySelector("dialog:modal, dialog:focus-within");
      if (!ready || modified || elsewhere) return;
      // By its place too, since a French keyboard's top row gives digits only with Shift.
      const digit = /^([1-9])$/.exec(event.key) ?? /^Digit([1-9])$/.exec(event.code);
      const option = digit && view.options[Number(digit[1]) - 1];
      if (option) choose(option.index);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  return (
    <div class="table flip">
      <Bar
        subtitle={
          view.counter?.chapter ? (
            <Styled from={view.counter} name="chapter" />
          ) : reading ? (
            ""
          ) : (
            t("page.people.watching")
          )
        }
        menu={<FlipMenu />}
      >
        {reading && <Tool icon="undo" label={t("page.flip.undo")} idle={!latest.choices} onClick={undo} />}
        {reading && (
          <Tool icon="redo" label={t("page.flip.redo")} idle={latest.redo === null} onClick={redo} />
        )}
        <Tool icon="book" label={t("page.journal.title")} onClick={() => setOpen("journal")} />
      </Bar>
      {view.status === "ended" ? (
        <Ending view={view} onJournal={() => setOpen("journal")} />
      ) : (
        <main class="flip-stage" ref={stage}>
          <div class="beside before">
            {view.counter && <Counter counter={view.counter} values={view.scales} mechanics={mechanics} />}
            {reading ? (
              <Tip due={tipsFor(view, hidden, mechanics)} step={view.cards_version} />
            ) : (
              <>
                <LastChoice view={latest} />
                {!unattended && <Tip due={["vote"]} step={view.cards_version} />}
              </>
            )}
          </div>
          <div class="pile">
            <div class="under" aria-hidden="true">
              {[2, 3, 6].map((size) => view.pile_size >= size && <div key={size} class="card-back" />)}
            </div>
            <div class={`top-card paper ${turned ? "turned" : ""}`}>
              {view.heading && (
                <Face
                  key={view.cards_version}
                  view={view}
                  heading={view.heading}
                  onChoose={ready ? choose : null}
                  chosen={chosen?.at === view.cards_version ? chosen.option : pointed}
                  markOf={(index) => <Votes voters={votersFor(index)} />}
                  showEffects={!hidden}
                  mechanics={mechanics}
                />
              )}
              {view.status === "stuck" && (
                <div class="stuck stack" role="alert">
                  <p {...(!view.heading && focusFallback)}>
                    {view.heading ? t("page.flip.no-open-option") : t("page.flip.empty-pile")}
                  </p>
                  {reading && view.choices > 0 && (
                    <button type="button" class="button primary" onClick={undo}>
                      {t("page.flip.undo-last")}
                    </button>
                  )}
                </div>
              )}
            </div>
            {view.die !== null && (
              <Die value={view.die} fresh={view.events.some(({ event }) => event === "roll")} />
            )}
            <div class="arriving card-back" aria-hidden="true" />
            {mechanics && view.aside_size > 0 && (
              <p class="set-aside card-back">{t("page.flip.aside", { count: view.aside_size })}</p>
            )}
            {caption && (
              <p class="caption" aria-hidden="true">
                {caption}
              </p>
            )}
          </div>
          <div class="beside after">
            <Items items={view.kept} language={view.language} />
            {mechanics && (
              <p class="muted small pile-size">
                <span class="card-back" aria-hidden="true" />
                {t("page.flip.pile", { count: view.pile_size })}
              </p>
            )}
          </div>
        </main>
      )}
      {open === "journal" && <Journal onClose={() => setOpen(null)} />}
      {open === "chapter" && view.counter && (
        <ChapterPage
          counter={view.counter}
          language={view.language}
          events={view.events}
          onClose={() => {
            setOpen(null);
            readOut(view);
          }}
        />
      )}
    </div>
  );
}

/** Reads the new face to a screen reader. A heading that has the focus is read anyway, so it is left out. */
function readOut({ heading, ending_title, text, language }: FlipView): void {
  requestAnimationFrame(() => {
    if (!document.activeElement?.matches("main h2")) announce(ending_title ?? heading?.title ?? "", language);
    announce(text, language);
  });
}

/** The tips that apply to the top card, most urgent first. */
function tipsFor(view: FlipView, effectsHidden: boolean, mechanics: boolean): (TipName | false)[] {
  const signs = effectsHidden ? [] : view.options.flatMap((option) => option.do);
  return [
    view.choices === 0 && "choose",
    view.counter !== null && "counter",
    view.options.some((option) => !option.enabled) && "closed",
    saidSigns(view.on_read, mechanics).length > 0 && "onRead",
    view.heading?.icon === "hand" && "item",
    mechanics && view.options.some((option) => option.first.length > 0) && "first",
    mechanics && signs.some(({ kind, where }) => kind === "place" && where === "back") && "back",
    mechanics && view.face !== "front" && "flipped",
    !!view.counter?.scales.some(
      ({ key, min, max }) => Math.min((view.scales[key] ?? 0) - min, max - (view.scales[key] ?? 0)) <= 1,
    ) && "ends",
    view.choices > 5 && "undo",
    view.choices > 9 && !mechanics && "mechanics",
  ];
}
