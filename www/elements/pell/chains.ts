// The hyperbola, its points, and the steps between them.

import { nothing, svg, type TemplateResult } from "lit-html";
import { grouped } from "../shell/text.js";
import { distance, type Layout, type Placed } from "./layout.js";
import { marker } from "./marker.js";

/** In ems: the shortest step that is drawn, and the room that a point needs for a label. */
const SHORTEST_STEP = 0.9;
export const LABEL_ROOM = 1.15;
const LONGEST_LABEL = 5;

/** Chain A's arcs and labels go above the curve, and B's below. */
const sideOf = ({ term }: Placed) => (term.chain === "A" ? -1 : 1);

/** In lower case, because a capital in a class fails to match on a page with no doctype. */
const classOf = ({ term }: Placed) => `chain-${term.chain.toLowerCase()}`;

/** The distance to the nearer neighbour. */
export function roomAround(points: Placed[], place: number): number {
  const [before, point, after] = [points[place - 1], points[place], points[place + 1]];
  const to = (other?: Placed) => (point && other ? distance(point, other) : Infinity);
  return Math.min(to(before), to(after));
}

function step(from: Placed, to: Placed, chosen: boolean, em: number) {
  const length = distance(from, to);
  if (length < SHORTEST_STEP * em) return nothing;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const bulge = sideOf(from) * Math.min(0.2 * length, 2 * em);
  const aside = (by: number) => [(from.x + to.x) / 2 - dy * by, (from.y + to.y) / 2 + dx * by];
  const size = Math.min(0.35 * em, length / 7);
  const turn = (Math.atan2(dy, dx) * 180) / Math.PI;
  return svg`<g class="step ${classOf(from)} ${chosen ? "chosen" : ""}">
    <path d="M${from.x} ${from.y}Q${aside(2 * bulge).join()} ${to.x} ${to.y}"/>
    <path class="arrow" d="M1 0L-1 .8V-.8z"
      transform="translate(${aside(bulge).join()}) rotate(${turn}) scale(${size})"/></g>`;
}

function label(
  point: Placed,
  words: TemplateResult | string,
  em: number,
  edge: number,
): TemplateResult {
  const side = sideOf(point);
  const x = point.x + 0.55 * side * em;
  return svg`<text class="label ${classOf(point)}" x=${side > 0 ? Math.min(x, edge) : x}
    y=${point.y + (1.15 * side + 0.3) * em} text-anchor=${side < 0 ? "end" : "start"}>${words}</text>`;
}

/** Points are labelled with their n, or in a close-up with their term's number. */
export function drawChains(layout: Layout, selected: number, em: number, closeUp = false) {
  const { box, points, curve } = layout;
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const steps = points.map((from, place) => {
    const to = points[place + 2];
    return to ? step(from, to, from.term.index === selected, em) : nothing;
  });
  const dots = points.map((point, place) => {
    const { chain, index, n } = point.term;
    const room = roomAround(points, place);
    const radius = Math.min(Math.max(0.4 * room, 0.12 * em), 0.36 * em);
    const words = closeUp
      ? grouped(index)
      : svg`<tspan class="symbol">n</tspan> = ${grouped(Number(n))}`;
    const labelled =
      room > LABEL_ROOM * em && (closeUp || (index > 0 && n.length <= LONGEST_LABEL));
    return svg`${marker(chain, point.x, point.y, radius, index === 0 ? "seed" : "")}
      ${labelled ? label(point, words, em, box.right - (closeUp ? 2 : 1 + 0.6 * n.length) * em) : nothing}`;
  });
  const chosen = points.find(({ term }) => term.index === selected);
  return svg`<svg x=${box.left} y=${box.top} width=${width} height=${height}
      viewBox="${box.left} ${box.top} ${width} ${height}"><path class="curve" d=${curve}/></svg>
    ${steps} ${dots}
    ${chosen && svg`<circle class="ring" cx=${chosen.x} cy=${chosen.y} r=${0.68 * em}/>`}`;
}
