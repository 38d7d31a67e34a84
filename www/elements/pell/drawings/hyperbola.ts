// The curve on its lattice. A step slides the plane along the curve, and the lattice lands on itself.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { clamp } from "../../../drawings/clamp.js";
import type { Sliding } from "../../../engine/chains.js";
import { distance, type Pixel } from "./layout.js";
import { classOf, marker, markers, type Style, styleOf } from "./marker.js";

type Point = [x: number, y: number];
type Span = [least: number, most: number];

const CURVE_CORNERS = 80;
/** With more whole points in view than this, none is labelled. */
const MOST_LABELLED = 8;
const LABEL_EMS = 3.4;
/** The view goes this part of its reach past the axis that the branch stays clear of. */
const OVERHANG = 0.14;

/** Short numbers are quick to write and to read. */
const tenths = (pixels: number) => Math.round(10 * pixels) / 10;

/** Where a point is after so many steps, which may be a fraction or negative. */
function slid({ d, angle }: Sliding, [x, y]: Point, steps: number): Point {
  const cosh = Math.cosh(steps * angle);
  const sinh = Math.sinh(steps * angle);
  return [x * cosh + y * sinh * Math.sqrt(d), (x * sinh) / Math.sqrt(d) + y * cosh];
}

function viewOf({ rhs, reach: [across, up] }: Sliding): [Span, Span] {
  return rhs < 0
    ? [
        [-across, across],
        [-OVERHANG * up, (1 + OVERHANG) * up],
      ]
    : [
        [-OVERHANG * across, across],
        [-up, up],
      ];
}

/** The whole points that are in view after so many steps. */
function latticeAfter(sliding: Sliding, steps: number): Point[] {
  const [xs, ys] = viewOf(sliding);
  const rows = xs.flatMap((x) => ys.map((y) => slid(sliding, [x, y], -steps)[1]));
  const along = slid(sliding, [1, 0], steps);
  const points: Point[] = [];
  for (let row = Math.ceil(Math.min(...rows)); row <= Math.max(...rows); row++) {
    const start = slid(sliding, [0, row], steps);
    const crossings = (span: Span, side: 0 | 1) =>
      span.map((edge) => (edge - start[side]) / along[side]);
    const limits = steps === 0 ? [xs] : [crossings(xs, 0), crossings(ys, 1)];
    const last = Math.min(...limits.map((ends) => Math.max(...ends)));
    for (let x = Math.ceil(Math.max(...limits.map((ends) => Math.min(...ends)))); x <= last; x++)
      points.push([start[0] + x * along[0], start[1] + x * along[1]]);
  }
  return points;
}

function branchOf({ d, rhs, reach: [across, up] }: Sliding): Point[] {
  const parts = Array.from(
    { length: CURVE_CORNERS + 1 },
    (_, corner) => (2 * corner) / CURVE_CORNERS - 1,
  );
  if (rhs < 0)
    return parts.map((part) => [part * across, Math.sqrt(((part * across) ** 2 - rhs) / d)]);
  return parts.map((part) => [Math.sqrt(rhs + d * (part * up) ** 2), part * up]);
}

/** An arc with an arrowhead half way. `side` is −1 for one above its ends, and 1 for one below. */
function trail(from: Pixel, to: Pixel, side: number, em: number): string {
  const length = distance(from, to);
  if (length < em) return "";
  const dx = (to.x - from.x) / length;
  const dy = (to.y - from.y) / length;
  const bulge = side * Math.min(0.2 * length, 2 * em);
  const beside = (onwards: number, aside: number) =>
    [
      (from.x + to.x) / 2 + dx * onwards - dy * aside,
      (from.y + to.y) / 2 + dy * onwards + dx * aside,
    ]
      .map(tenths)
      .join();
  const head = 0.25 * em;
  return `M${from.x} ${from.y}Q${beside(0, 2 * bulge)} ${to.x} ${to.y}M${beside(-head, bulge - head)}L${beside(head, bulge)} ${beside(-head, bulge + head)}`;
}

const written = (number: number) => `${number}`.replace("-", "−");

/** `size` is in pixels. */
export function drawHyperbola(
  sliding: Sliding,
  progress: number,
  { width, height, em }: Record<"width" | "height" | "em", number>,
  title?: string,
): TemplateResult {
  const [[left, right], [bottom, top]] = viewOf(sliding);
  const scale = { x: width / (right - left), y: height / (top - bottom) };
  const pixel = ([x, y]: Point): Pixel => ({
    x: tenths((x - left) * scale.x),
    y: tenths((top - y) * scale.y),
  });
  const corners = (points: Point[]) => points.map(pixel).map(({ x, y }) => `${x} ${y}`);
  const line = (...points: Point[]) => `M${corners(points).join("L")}`;
  const dots = (points: Point[]) => `M${corners(points).join("h0M")}h0`;
  const dot = clamp(Math.min(scale.x, scale.y) / 3.5, 1, 0.22 * em);
  const [across, up] = sliding.reach;
  const rise = across / Math.sqrt(sliding.d);

  const inView = sliding.points.filter(({ x, y }) => Math.abs(x) <= across && Math.abs(y) <= up);
  const styled = (chain: number) => styleOf(chain, sliding.chains, 0);
  const place = ({ x, y, chain }: Sliding["points"][0]) => {
    const at = pixel([x, y]);
    // A label goes outside the curve, unless it has no room there.
    const outwards = sliding.rhs > 0 || x < 0 ? -1 : 1;
    const hasRoom = Math.min(at.x, width - at.x) > LABEL_EMS * em || sliding.rhs > 0;
    const side = hasRoom ? outwards : -outwards;
    const isAbove = !hasRoom || (sliding.rhs > 0 && y > 0);
    const label = svg`<text class="label ${classOf(styled(chain))}" text-anchor=${side < 0 ? "end" : "start"}
      x=${at.x + side * 0.4 * em} y=${at.y + (isAbove ? -0.7 : 1.3) * em}>(${written(x)}, ${written(y)})</text>`;
    return [
      marker(styled(chain), at.x, at.y, 0.45 * em, "hollow"),
      inView.length <= MOST_LABELLED ? label : nothing,
    ];
  };
  const riders = (style: Style) => {
    const own = sliding.points.filter(({ chain }) => styled(chain) === style);
    const places = own.map(({ x, y }) => pixel(slid(sliding, [x, y], progress)));
    const trails = own.map(({ x, y }, place) => {
      const at = places[place] as Pixel;
      const isSeen =
        Math.abs(x) <= across &&
        Math.abs(y) <= up &&
        at.x <= width &&
        at.y >= 0 &&
        style !== undefined;
      return isSeen ? trail(pixel([x, y]), at, sliding.rhs < 0 ? -1 : 1, em) : "";
    });
    return svg`<path class="trail ${classOf(style)}" d=${trails.join("")}/>${markers(style, places, Math.round(0.36 * em))}`;
  };
  const styles = new Set(sliding.points.map(({ chain }) => styled(chain)));
  const still =
    () => svg`<path class="cross-hairs" d=${line([left, 0], [right, 0]) + line([0, bottom], [0, up])}/>
    <path class="asymptotes" d=${line([-across, -rise], [across, rise]) + line([-across, rise], [across, -rise])}/>
    <path class="places" stroke-width=${1.6 * dot} d=${dots(latticeAfter(sliding, 0))}/>
    <path class="curve" d=${line(...branchOf(sliding))}/>${inView.map(place)}`;
  // A whole step leaves the lattice as it was, so the shorter way round is drawn.
  const sliders = latticeAfter(sliding, progress - Math.round(progress));
  return html`<svg class="hyperbola" viewBox="0 0 ${width} ${height}" aria-hidden="true"><svg width=${width} height=${height}>
    ${guard([sliding, width, height], still)}
    <path class="sliders" stroke-width=${dot} d=${dots(sliders)}/>
    ${[...styles].map(riders)}
    <text class="tip" text-anchor=${sliding.rhs < 0 ? "middle" : "start"} x=${pixel([0, 0]).x + (sliding.rhs < 0 ? 0 : em / 2)} y=${1.2 * em}>${title}</text></svg></svg>`;
}
