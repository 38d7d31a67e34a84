// Where each solution falls on the screen.

import type { ChainPoint, Chains } from "../../engine/tasks.js";
import { type Axis, linearAxis, logAxis, type Range } from "../../plot/axis.js";
import type { Box } from "../../plot/grid.js";

export type Scale = "log" | "linear";

export interface Placed extends ChainPoint {
  x: number;
  y: number;
}

export interface Layout {
  box: Box;
  x: Axis;
  y: Axis;
  points: Placed[];
  /** The hyperbola, as an SVG path. */
  curve: string;
}

export const distance = (a: { x: number; y: number }, b: { x: number; y: number }) =>
  Math.hypot(a.x - b.x, a.y - b.y);

/** Fits a run of neighbouring points into `box`. `em` is the size of text. */
export function layOut({ points, curve }: Chains, scale: Scale, box: Box, em: number): Layout {
  const logsOf = (side: 0 | 1): Range => {
    const [least = 0, most = 1] = [points[0]?.logs[side], points.at(-1)?.logs[side]];
    // Room for the labels and arcs, which a linear axis counts as a share of its largest value.
    const margin = scale === "log" ? 0.11 * (most - least) + 0.1 : 0.06;
    // A logarithmic axis reaches 10 at least, to have two labels.
    return [least - margin, Math.max(most + margin, scale === "log" ? 1.05 : 0)];
  };
  const axis = (side: 0 | 1, pixels: Range, spacing: number) =>
    scale === "log"
      ? logAxis(logsOf(side), pixels, spacing)
      : linearAxis(logsOf(side)[1], pixels, spacing);
  const x = axis(0, [box.left, box.right], 5 * em);
  const y = axis(1, [box.bottom, box.top], 3.2 * em);

  const [least, most] = logsOf(0);
  const inView = curve.filter(([log]) => log < most + 2 && (scale === "linear" || log > least - 2));
  const corners = inView.map(([across, up]) =>
    [x.place(across), y.place(up)].map((at) => at.toFixed(1)),
  );
  const place = (point: ChainPoint) => ({
    ...point,
    x: x.place(point.logs[0]),
    y: y.place(point.logs[1]),
  });
  return { box, x, y, points: points.map(place), curve: `M${corners.join("L")}` };
}
