// The curve, its points, and the steps between them.

import { nothing, svg, type TemplateResult } from "lit-html";
import { between, during } from "../../../drawings/between.js";
import { clamp } from "../../../drawings/clamp.js";
import { logOf } from "../../../drawings/plot/axis.js";
import { NO_CHAIN, type PlotData, STYLED_CHAINS, wayDown } from "./data.js";
import { drawLabels, SIDES } from "./labels.js";
import { distance, isInside, type Layout, type Pixel, type Placed, roomAround } from "./layout.js";
import { classOf, cross, marker, styleOf } from "./marker.js";

/** In ems: the shortest step that is drawn, the room that a label needs, and the finest lattice. */
const SHORTEST_STEP = 0.9;
const LABEL_ROOM = 0.9;
const FINEST_LATTICE = 0.4;

/** `side` is −1 for an arc above the curve, and 1 for one below. Its arrowhead is half way, or at its tip. */
function step(from: Pixel, to: Pixel, side: number, classes: string, em: number, isTipped = false) {
  const length = distance(from, to);
  if (length < SHORTEST_STEP * em) return nothing;
  const dx = (to.x - from.x) / length;
  const dy = (to.y - from.y) / length;
  const bulge = side * Math.min(0.2 * length, (dy ? 2 : 0.7) * em);
  const aside = (by: number) => [(from.x + to.x) / 2 - dy * by, (from.y + to.y) / 2 + dx * by];
  const size = Math.min(0.35 * em, length / 7);
  const [bendX = 0, bendY = 0] = aside(2 * bulge);
  const heading = isTipped ? Math.atan2(to.y - bendY, to.x - bendX) : Math.atan2(dy, dx);
  const short = Math.min(em, length / 3);
  const head = isTipped
    ? [to.x - short * Math.cos(heading), to.y - short * Math.sin(heading)]
    : aside(bulge);
  return svg`<g class="step ${classes}">
    <path d="M${from.x} ${from.y}Q${aside(2 * bulge).join()} ${to.x} ${to.y}"/>
    <path class="arrow" d="M1 0L-1 .8V-.8z"
      transform="translate(${head.join()}) rotate(${(heading * 180) / Math.PI}) scale(${isTipped ? 1.4 * size : size})"/></g>`;
}

/** Every whole-number point, if they are few enough to see. */
function lattice({ x, y, box }: Layout, em: number) {
  const places = (axis: Layout["x"], from: number, to: number) => {
    const origin = axis.place(logOf(0));
    const gap = axis.place(0) - axis.place(logOf(0));
    if (!(Math.abs(gap) >= FINEST_LATTICE * em)) return [];
    const first = Math.ceil((from - origin) / gap);
    const last = Math.floor((to - origin) / gap);
    return Array.from({ length: last - first + 1 }, (_, more) => origin + (first + more) * gap);
  };
  const rows = places(y, box.bottom, box.top);
  const dots = places(x, box.left, box.right).flatMap((at) => rows.map((up) => `M${at} ${up}h0`));
  return svg`<path class="lattice" d=${dots.join("")}/>`;
}

/** The point of the curve with this logarithm of x. */
function alongCurve({ curve }: Layout, log: number): Pixel | undefined {
  const next = curve.findIndex((corner) => corner.log > log);
  const from = curve[next - 1];
  const to = curve[next];
  if (!from || !to) return undefined;
  const part = (log - from.log) / (to.log - from.log);
  return { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) };
}

export function ring(at: Pixel | undefined, { box }: Layout, em: number, state = "") {
  if (!at || !isInside(at, box)) return nothing;
  return svg`<circle class="ring ${state}" cx=${at.x} cy=${at.y} r=${0.68 * em}/>`;
}

/** Part of the way along some points, by the curve if there is one. `gone` counts the steps. */
function along(layout: Layout, stops: (Placed | undefined)[], gone: number): Pixel | undefined {
  const from = stops[Math.floor(gone)];
  const to = stops[Math.ceil(gone)];
  const part = gone % 1;
  if (!from || !to || part === 0) return from;
  const isRising = to.logs[0] > from.logs[0] === to.logs[1] > from.logs[1];
  const onCurve = isRising && alongCurve(layout, between(from.logs[0], to.logs[0], part));
  return onCurve || { x: between(from.x, to.x, part), y: between(from.y, to.y, part) };
}

/** The ring on its way down a chain, and the arrows that it has left behind. */
function descending(data: PlotData, layout: Layout, em: number, descent: number) {
  const stops = wayDown(data).flatMap((place) => layout.points[place] ?? []);
  const steps = descent * (stops.length - 1);
  const gone = Math.floor(steps) + during(steps % 1, 0, 1);
  const at = along(layout, stops, gone);
  const trail = stops.slice(0, Math.ceil(gone)).map((from, place) => {
    const to = place + 1 <= gone ? stops[place + 1] : at;
    const classes = `${classOf(styleOf(from.chain, data.chains, from.chain))} chosen`;
    return to && step(from, to, 1, classes, em, true);
  });
  return { at, trail };
}

/** The strip that holds the lowest point of each chain, and so the end of every way down. */
function landing({ points, box }: Layout) {
  const chained = points.filter(({ chain }) => chain !== NO_CHAIN);
  const lowest = chained.filter(
    (point) => point === chained.find(({ chain }) => chain === point.chain),
  );
  const highest = lowest.at(-1);
  const next = highest && points[highest.place + 1];
  if (!highest || !next) return nothing;
  const top = (highest.y + next.y) / 2;
  return svg`<rect class="landing" x=${box.left} y=${top} width=${box.right - box.left} height=${Math.max(box.bottom - top, 0)}/>`;
}

export function drawPoints(
  data: PlotData,
  layout: Layout,
  em: number,
  marks: number[] = [],
  /** Where the ring is, as a place in the dots that may be a fraction. */
  ringed = data.selected,
): TemplateResult {
  const { chains, selected, scale, descent } = data;
  const { box, points, curve } = layout;
  const chosen = points[selected];
  const style = (point: Placed) => styleOf(point.chain, chains, chosen?.chain);
  const bothSides = chains === 2 && scale !== "chains";
  const steps = points.map((from) => {
    const to = chains && from.chain !== NO_CHAIN ? points[from.place + chains] : undefined;
    const isDrawn = scale === "chains" ? chains <= STYLED_CHAINS : bothSides;
    if (!to || !(isDrawn || from.chain === chosen?.chain)) return nothing;
    const classes = `${classOf(style(from))} ${from === chosen ? "chosen" : ""}`;
    return step(from, to, bothSides && from.chain === 1 ? 1 : -1, classes, em);
  });
  const way = descent === undefined ? undefined : descending(data, layout, em, descent);
  const visible = points.filter((point) => isInside(point, box));
  const marked = visible.filter(({ place }) => marks.includes(place + data.origin));
  // The selected chain goes on top of the grey ones.
  const isGrey = (point: Placed) => Number(style(point) === undefined);
  const dots = visible
    .toSorted((a, b) => isGrey(b) - isGrey(a))
    .map((point) => {
      const stands = chains > STYLED_CHAINS && !isGrey(point);
      const room = stands ? 0.8 * em : roomAround(points, point.place);
      const radius = clamp(0.4 * room, 0.12 * em, 0.36 * em);
      return marker(style(point), point.x, point.y, radius, point.hollow ? "hollow" : "");
    });
  // A label among close points could belong to any of them.
  const unlessCrowded = (point: Placed) =>
    way || roomAround(points, point.place) > LABEL_ROOM * em
      ? point
      : { ...point, label: undefined };
  const sideOf = ({ chain }: Placed) => {
    if (scale === "chains") return SIDES.under;
    if (way) return SIDES.below;
    if (bothSides) return chain ? SIDES.below : SIDES.above;
    return data.curve.slope === undefined ? SIDES.outside : SIDES.beside;
  };
  const fallen = (scale === "chains" ? [] : (data.fallen ?? []))
    .map(([across, up]) => ({ x: layout.x.place(across), y: layout.y.place(up) }))
    .filter((point) => isInside(point, box));
  const width = box.right - box.left;
  const height = box.bottom - box.top;
  const corners = curve.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
  return svg`<svg x=${box.left} y=${box.top} width=${width} height=${height}
      viewBox="${box.left} ${box.top} ${width} ${height}">
      ${way && scale !== "chains" ? landing(layout) : nothing} ${scale === "linear" && !chains ? lattice(layout, em) : nothing}
      ${corners.length ? svg`<path class="curve" d="M${corners.join("L")}"/>` : nothing} ${way?.trail ?? steps}</svg>
    ${marked.map(({ x, y }) => svg`<circle class="marked" part="mark" cx=${x} cy=${y} r=${0.75 * em}/>`)}
    ${fallen.map(({ x, y }) => cross(x, y, 0.22 * em))} ${dots} ${drawLabels(visible.map(unlessCrowded), box, em, (point) => [sideOf(point), classOf(style(point))])}
    ${ring(way?.at ?? along(layout, points, ringed), layout, em)}`;
}
