import { html, nothing, svg, type TemplateResult } from "lit-html";

type Spot = [x: number, y: number];

/** Room is left for this many dots across, so that a few are not drawn huge. */
const LEAST_ACROSS = 7;
/** The places that an unfinished layer lacks are drawn unless they are more than this. */
const MOST_MISSING = 2000;

/** Each layer is the far sides of a polygon whose top corner is the first dot. It has `length` steps a side. */
function layer(sides: number, length: number, dots: number): Spot[] {
  const turn = (2 * Math.PI) / sides;
  // A square stands on its side, and any other shape under its top corner.
  let heading = sides === 4 ? Math.PI / 2 : Math.PI - turn / 2;
  let x = length * Math.cos(heading);
  let y = length * Math.sin(heading);
  return Array.from({ length: dots }, (_, dot) => {
    const spot: Spot = [x, y];
    if (dot % length === 0) heading -= turn;
    x += Math.cos(heading);
    y += Math.sin(heading);
    return spot;
  });
}

const path = (spots: Spot[]) =>
  spots.map(([x, y]) => `M${x.toFixed(2)} ${y.toFixed(2)}h0`).join("");

/** `k` whole layers of a polygon, and so many dots of the next. */
export function stackedDots(
  { k, leftover }: { k: number; leftover: number },
  sides = 3,
): TemplateResult {
  const dotsIn = (length: number) => (sides - 2) * length + 1;
  const whole = Array.from({ length: k }, (_, length) =>
    layer(sides, length, dotsIn(length)),
  ).flat();
  const isOutlined = leftover > 0 && dotsIn(k) - leftover <= MOST_MISSING;
  const next = layer(sides, k, isOutlined ? dotsIn(k) : leftover);
  const last = svg`<path class="leftover" d=${path(next.slice(0, leftover))}/>
    <path class="missing" d=${path(next.slice(leftover))}/>`;
  const span = (axis: 0 | 1) => {
    const places = [0, ...[...whole, ...next].map((spot) => spot[axis])];
    const least = places.reduce((one, other) => Math.min(one, other));
    const most = places.reduce((one, other) => Math.max(one, other));
    const size = Math.max(most - least + 1.5, axis ? 0.87 * LEAST_ACROSS : LEAST_ACROSS);
    return { start: (least + most - size) / 2, size };
  };
  const across = span(0);
  const down = span(1);
  return html`<svg class="dots stacked ${leftover ? "" : "closed"}" aria-hidden="true"
    viewBox="${across.start} ${down.start} ${across.size} ${down.size}"><path d=${path(whole)}/>${leftover ? last : nothing}</svg>`;
}
