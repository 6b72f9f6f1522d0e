import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { FlipPreview, StudioProblem } from "../../../generated/api";
import { Icon } from "../../../ui/Icon";
import { Scroller } from "../../../ui/Scroller";
import { repeatable } from "../../../ui/taps";
import { t } from "../../../words";
import { langAttributes } from "../../../words/direction";
import { draftName } from "../../address";
import type { Shown } from "../cards";
import { shownBy } from "../problems";
import { type Graph, graphOf, kindOf, type Link, type NodeId } from "./graph";
import { headingOf, idOf, type Label, labelsOf } from "./labels";
import {
  type Cells,
  cellsOf,
  type Geometry,
  GROUP_WIDTH,
  geometryOf,
  NODE,
  neighbour,
  type Point,
  route,
} from "./layout";
import { usePanZoom } from "./usePanZoom";
import "../../styles/map.css";

const LEGIBLE_ZOOM = 0.85;
const FEW_LINKS = 24;
const ZOOM_STEP = 1.25;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** By draft. They outlive the screen, so that the map is as the author left it. */
const lastCells = new Map<string, Cells>();

interface Props {
  deck: FlipPreview;
  problems: StudioProblem[];
  shown: Shown;
  onShow: (shown: Shown) => void;
}

export function StoryMap({ deck, problems, shown, onShow }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const id = useId();
  const room = useWidth(frame);
  const [tidied, setTidied] = useState(0);
  const [picked, setPicked] = useState<NodeId | null>(null); // a pool, which has no form to open
  const [focused, setFocused] = useState<NodeId | null>(null);

  const graph = useMemo(() => graphOf(deck), [deck]);
  const label = useMemo(() => labelsOf(deck), [deck]);
  const cells = useMemo(() => cellsOf(graph, lastCells.get(draftName())), [graph, tidied]);
  lastCells.set(draftName(), cells);
  const across = Math.max(1, Math.floor(room / (GROUP_WIDTH * 0.7)));
  const map = useMemo(() => geometryOf(cells, across), [cells, across]);
  const { zoom, zoomTo } = usePanZoom(
    frame,
    Math.min(1, Math.max(across > 1 ? 0 : LEGIBLE_ZOOM, room / map.width)),
  );

  const open = picked && cells.has(picked) ? picked : idOf(shown);
  const waysIn = graph.links.filter(({ to }) => to === open).map(({ from }) => from);
  const waysOut = graph.links.filter(({ from }) => from === open).map(({ to }) => to);
  const stop = [focused, open, ...cells.keys()].find((node) => node && cells.has(node));
  const element = (node: NodeId) =>
    frame.current?.querySelector<HTMLElement>(`[data-node="${CSS.escape(node)}"]`);
  useInSight(frame, open, map.corners.get(open), zoom, room > 0);
  useLayoutEffect(() => setPicked(null), [shown]);

  const levels = new Map<NodeId, StudioProblem["level"]>();
  for (const problem of problems) {
    const at = shownBy(problem);
    if (at && levels.get(idOf(at)) !== "error") levels.set(idOf(at), problem.level);
  }
  const enders = new Set(graph.links.filter(({ to }) => kindOf(to) === "ending").map(({ from }) => from));

  function choose(node: NodeId) {
    const { opens } = label(node);
    setPicked(opens ? null : node);
    if (opens) onShow(opens);
  }

  /** Its button is about to go, so the focus passes to the node itself. */
  function follow(node: NodeId) {
    choose(node);
    element(node)?.focus({ preventScroll: true });
  }

  function tidy() {
    lastCells.delete(draftName());
    setTidied(tidied + 1);
  }

  function fit() {
    const whole = Math.min(room / map.width, (frame.current?.clientHeight ?? 0) / map.height, 1);
    zoomTo(Math.abs(zoom - Math.max(whole, 0.2)) < 0.01 ? null : whole);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const way = ARROWS[event.key];
    if (way) element(neighbour(map.corners, stop ?? "", way) ?? "")?.focus();
    else if (event.key === "+" || event.key === "=") zoomTo(zoom * ZOOM_STEP);
    else if (event.key === "-") zoomTo(zoom / ZOOM_STEP);
    else if (event.key === "0") zoomTo(null);
    else return;
    event.preventDefault();
  }

  const tool = (name: "out" | "in" | "fit" | "tidy", act: () => void, sign?: string) => (
    <button
      type="button"
      class={sign ? "tool" : "link"}
      aria-label={sign && t(`editor.map.${name}`)}
      onClick={act}
      {...repeatable()}
    >
      {sign ?? t(`editor.map.${name}`)}
    </button>
  );
  const ways = (way: "in" | "out", nodes: NodeId[]) =>
    nodes.length > 0 && (
      <p class={`way ${way}`}>
        <span>{t(`editor.map.ways.${way}`)}</span>
        {nodes.map((node) => (
          <button key={node} type="button" onClick={() => follow(node)}>
            <Name label={label(node)} language={deck.language} />
          </button>
        ))}
      </p>
    );

  return (
    <section class="story-map" aria-label={t("editor.flip.tabs.map")}>
      <div class="row map-tools">
        {tool("out", () => zoomTo(zoom / ZOOM_STEP), "−")}
        {tool("in", () => zoomTo(zoom * ZOOM_STEP), "+")}
        {tool("fit", fit)}
        {tool("tidy", tidy)}
        <small id={id} class="visually-hidden">
          {t("editor.map.keys")}
        </small>
      </div>
      <div
        ref={frame}
        class="map-frame"
        dir="ltr"
        role="toolbar"
        aria-label={t("editor.flip.map")}
        aria-describedby={id}
        onKeyDown={onKeyDown}
      >
        <div style={{ width: `${map.width * zoom}px`, height: `${map.height * zoom}px` }}>
          <div
            class="map"
            style={{ scale: `${zoom}`, "--width": `${NODE.width}px`, "--height": `${NODE.height}px` }}
          >
            {map.groups.map((group) => (
              <p
                key={group.id}
                class="map-group"
                style={{ ...at(group), width: `${GROUP_WIDTH}px`, height: `${group.height}px` }}
              >
                <bdi>{headingOf(deck, group.id)}</bdi>
              </p>
            ))}
            <Links map={map} id={id} links={plainLinks(graph)} />
            {[...map.corners].map(([node, corner]) => {
              const level = levels.get(node);
              const way = [waysIn.includes(node) && "in", waysOut.includes(node) && "out"];
              return (
                <button
                  key={node}
                  type="button"
                  class={["map-node", `is-${label(node).kind}`, ...way].filter(Boolean).join(" ")}
                  style={at(corner)}
                  title={label(node).title}
                  data-node={node}
                  tabIndex={node === stop ? 0 : -1}
                  aria-current={node === open}
                  onFocus={() => setFocused(node)}
                  onClick={() => choose(node)}
                >
                  <Name label={label(node)} language={deck.language} />
                  {enders.has(node) && (
                    <span class="can-end" role="img" aria-label={t("editor.map.ends")}>
                      <Icon name="end" />
                    </span>
                  )}
                  {level && (
                    <i
                      class={`finding-mark ${level}`}
                      role="img"
                      aria-label={t(`editor.check.levels.${level}`)}
                    />
                  )}
                </button>
              );
            })}
            <Links map={map} id={id} way="in" links={graph.links.filter(({ to }) => to === open)} />
            <Links map={map} id={id} way="out" links={graph.links.filter(({ from }) => from === open)} />
          </div>
        </div>
      </div>
      <Scroller class="map-ways">
        <div>
          {ways("in", waysIn)}
          {ways("out", waysOut)}
        </div>
      </Scroller>
    </section>
  );
}

const at = ({ x, y }: Point) => ({ left: `${x}px`, top: `${y}px` });

/** Those that are always drawn: in a large story, only the first way to each card, since more would bury them. */
function plainLinks({ nodes, links }: Graph): Link[] {
  const found = new Map(nodes.map((node) => [node.id, node]));
  const isFirst = ({ from, to }: Link) => found.get(to)?.parent === from;
  return links.length <= FEW_LINKS ? links : links.filter(isFirst);
}

function Name({ label: { kind, number, title }, language }: { label: Label; language: string }) {
  const icon = { card: "", counter: "", item: "hand", pool: "back", ending: "end" }[kind];
  return (
    <>
      <b>
        {number}
        {icon && <Icon name={icon} />}
      </b>{" "}
      <span class="title" {...(kind !== "pool" && langAttributes(language))}>
        {title}
      </span>
    </>
  );
}

function Links({
  map,
  id,
  links,
  way = "plain",
}: {
  map: Geometry;
  id: string;
  links: Link[];
  way?: string;
}) {
  return (
    <svg class={`map-links ${way}`} width={map.width} height={map.height} aria-hidden="true">
      <marker
        id={id + way}
        viewBox="0 0 8 8"
        refX="7"
        refY="4"
        markerWidth="9"
        markerHeight="9"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0l8 4-8 4z" />
      </marker>
      {links.map(({ from, to }) => {
        const [start, end] = [map.corners.get(from), map.corners.get(to)];
        return (
          start && end && <path key={from + to} d={route(start, end)} marker-end={`url(#${id}${way})`} />
        );
      })}
    </svg>
  );
}

function useWidth(frame: { current: HTMLElement | null }): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(frame.current?.clientWidth ?? 0);
    const observer = new ResizeObserver(measure);
    if (frame.current) observer.observe(frame.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return width;
}

/** Scrolls to a node that is newly open, if need be. One that stays open stays still, as rows come above it. */
function useInSight(
  frame: { current: HTMLElement | null },
  open: NodeId,
  corner: Point | undefined,
  zoom: number,
  isLaidOut: boolean,
) {
  const last = useRef<{ open: NodeId; corner: Point } | null>(null);
  useLayoutEffect(() => {
    const [box, before] = [frame.current, last.current];
    if (!box || !corner || !isLaidOut) return;
    last.current = { open, corner };
    if (before?.open === open) return box.scrollBy(0, (corner.y - before.corner.y) * zoom);
    const needed = (start: number, size: number, scroll: number, room: number) =>
      start * zoom >= scroll && (start + size) * zoom <= scroll + room
        ? scroll
        : (start + size / 2) * zoom - room / 2;
    box.scrollTo(
      needed(corner.x, NODE.width, box.scrollLeft, box.clientWidth),
      needed(corner.y, NODE.height, box.scrollTop, box.clientHeight),
    );
  }, [open, corner?.y, isLaidOut]);
}
