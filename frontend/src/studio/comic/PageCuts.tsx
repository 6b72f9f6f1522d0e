// One page of a comic at a time, with its numbered panels and the tools that mend them.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLoaded } from "../../ui/hooks";
import { Tool } from "../../ui/Icon";
import { announce } from "../../ui/speech";
import { t } from "../../words";
import { Board, Frame, Turning } from "../pictures/Board";
import { readPicture, wholeOf } from "../pictures/canvas";
import { inReadingOrder } from "./finder/order";
import { added, changed, inserted, joined, type Mended, moved, removed, split } from "./mending";
import { angleOf, type Page, searched } from "./pages";

interface Props {
  pages: Page[];
  onChange: (pages: Page[], gesture?: unknown) => void;
  inert: boolean;
  /** The buttons that end the dialog. */
  children: ComponentChildren;
}

export function PageCuts({ pages, onChange, inert, children }: Props) {
  const [shown, setShown] = useState(0);
  const [wanted, choose] = useState(0);
  const [rightToLeft, setRightToLeft] = useState(false);
  const page = pages[shown] as Page;
  const [picture] = useLoaded(() => readPicture(page.file), [page.file]);
  const help = useId();
  const root = useRef<HTMLDivElement>(null);
  const { panels } = page;
  const at = Math.max(0, Math.min(wanted, panels.length - 1));
  const first = pages.slice(0, shown).reduce((count, each) => count + each.panels.length, 1);
  const bounds = wholeOf(picture ?? { width: 1, height: 1 }, angleOf(page));

  // The focus stays with the chosen panel as its number changes, and passes on when it is removed.
  const hadFocus = useRef(false);
  hadFocus.current = !!document.activeElement?.matches(".cut-frame");
  useLayoutEffect(() => {
    if (hadFocus.current)
      root.current?.querySelector<HTMLElement>(".cut-frame.chosen, .panel-tools .tool")?.focus();
  }, [at, panels.length]);

  const put = (next: Page, gesture?: unknown) =>
    onChange(
      pages.map((each) => (each === page ? next : each)),
      gesture,
    );

  function mend([next, chosen]: Mended, gesture?: unknown) {
    put({ ...page, panels: next }, gesture);
    choose(chosen);
    if (!gesture && next.length)
      announce(t("editor.comic.chosen", { number: first + chosen, count: next.length }));
  }

  const find = (turns: number) => picture && put(searched(page.file, picture, turns, rightToLeft));

  function readFrom(isRight: boolean) {
    setRightToLeft(isRight);
    onChange(pages.map((each) => ({ ...each, panels: inReadingOrder(each.panels, isRight) })));
  }

  function turnPage(by: number) {
    setShown(shown + by);
    choose(0);
  }

  function press(event: KeyboardEvent, index: number) {
    const to = index + Number(event.key === "PageDown") - Number(event.key === "PageUp");
    if (event.key === "Delete" || event.key === "Backspace") mend(removed(panels, index));
    else if (to !== index && panels[to]) mend(moved(panels, index, to));
  }

  const tool = (icon: string, label: string, isUseful: unknown, act: () => Mended, repeats = false) => (
    <Tool icon={icon} label={label} idle={!isUseful} onClick={() => mend(act())} repeats={repeats} />
  );
  return (
    <div class="framing-body" ref={root}>
      <div class="framing-stage" inert={inert}>
        {picture && (
          <Board
            picture={picture}
            angle={angleOf(page)}
            onDraw={(box, gesture) => mend(inserted(panels, box, rightToLeft), gesture)}
          >
            {panels.map((box, index) => (
              <Frame
                key={index}
                box={box}
                bounds={bounds}
                label={t("editor.comic.panel", { number: first + index })}
                help={help}
                chosen={index === at}
                onChoose={() => choose(index)}
                onChange={(next, gesture) => mend(changed(panels, index, next), gesture)}
                onKeyDown={(event) => press(event, index)}
              >
                <b>{first + index}</b>
              </Frame>
            ))}
          </Board>
        )}
      </div>
      <div class="framing-tools">
        <div class="stack tight" inert={inert}>
          {pages.length > 1 && (
            <div class="row spread">
              <Tool
                icon="left"
                label={t("editor.comic.previous")}
                idle={!shown}
                onClick={() => turnPage(-1)}
                repeats
              />
              <b role="status">{t("editor.comic.page", { number: shown + 1, all: pages.length })}</b>
              <Tool
                icon="right"
                label={t("editor.comic.next")}
                idle={!pages[shown + 1]}
                onClick={() => turnPage(1)}
                repeats
              />
            </div>
          )}
          <p class="muted small" id={help}>
            {panels.length ? t("editor.comic.how") : t("editor.comic.none")}{" "}
            <span class="for-keys">
              {t("editor.picture.keys")} {t("editor.comic.keys")}
            </span>
          </p>
          <div class="panel-tools">
            {tool("plus", t("editor.comic.add"), true, () => added(panels, at, bounds))}
            {tool("bin", t("editor.comic.remove"), panels[at], () => removed(panels, at))}
            {tool("split-across", t("editor.comic.split-across"), panels[at], () =>
              split(panels, at, 0, rightToLeft),
            )}
            {tool("split-down", t("editor.comic.split-down"), panels[at], () =>
              split(panels, at, 1, rightToLeft),
            )}
            {tool("left", t("editor.comic.earlier"), at, () => moved(panels, at, at - 1), true)}
            {tool("right", t("editor.comic.later"), panels[at + 1], () => moved(panels, at, at + 1), true)}
            {tool("join", t("editor.comic.join"), panels[at + 1], () => joined(panels, at))}
            {tool("close", t("editor.comic.clear"), panels[0], () => [[], 0])}
          </div>
          <Turning
            slant={page.slant}
            onSlant={(slant) => put({ ...page, slant }, page.file)}
            onTurn={(by) => find(page.turns + by)}
          />
          <div class="row spread small">
            <label class="check">
              <input
                type="checkbox"
                checked={rightToLeft}
                onChange={(event) => readFrom(event.currentTarget.checked)}
              />
              {t("editor.comic.right-to-left")}
            </label>
            <button type="button" class="link" onClick={() => find(page.turns)}>
              {t("editor.comic.find")}
            </button>
          </div>
        </div>
        <div class="row end">{children}</div>
      </div>
    </div>
  );
}
