// Where each solution falls on the screen.

import { clamp } from "../../../drawings/clamp.js";
import type { Box } from "../../../drawings/plot/axes.js";
import {
  type Axis,
  linearAxis,
  logAxis,
  type Range,
  rowAxis,
  type Tick,
} from "../../../drawings/plot/axis.js";
import { Viewport } from "../../../drawings/plot/viewport.js";
import { chainName, type Dot, type Logs, type PlotData } from "./data.js";

export interface Pixel {
  x: number;
  y: number;
}

export interface Placed extends Dot, Pixel {
  /** In the data's dots. */
  place: number;
}

export interface Layout {
  box: Box;
  x: Axis;
  y: Axis;
  points: Placed[];
  /** The graph, from the x axis up, or nothing where the chains have rows of their own. */
  curve: (Pixel & { log: number })[];
}

/** A linear axis reaches 3 at least, and a logarithmic one 10, to have two labels. */
const LEAST_REACH = { linear: 0.5, log: 1.05 };

/** While a linear axis glides, a point may be further off than SVG can write. */
const drawable = (pixel: number) => clamp(pixel, -1e12, 1e12);

export const distance = (a: Pixel, b: Pixel) => Math.hypot(a.x - b.x, a.y - b.y);

export const isInside = ({ x, y }: Pixel, { left, top, right, bottom }: Box) =>
  x > left - 1 && x < right + 1 && y > top - 1 && y < bottom + 1;

/** The width of a label, in ems. */
const widthOf = ({ label, exponent }: Tick) =>
  0.55 * (label.length + 0.8 * String(exponent ?? "").length);

function rangeOf({ dots, fallen = [], chains, curve, scale }: PlotData, side: 0 | 1): Range {
  const points = [...dots.map((dot) => dot.logs), ...fallen];
  const logs = [...points.map((point) => point[side]), ...(chains ? [] : [curve.reach[side]])];
  const least = Math.min(...logs);
  const most = Math.max(...logs);
  // Room for the labels and arcs, which a linear axis counts as a share of its largest value.
  if (scale === "linear") return [least, Math.max(most + 0.06, LEAST_REACH.linear)];
  const margin = 0.11 * (most - least) + 0.1;
  return [least - margin, Math.max(most + margin, LEAST_REACH.log)];
}

/** Corners of the graph, up to a little past `most`. The dots join them, so that they are on it. */
function cornersOf({ curve, dots, fallen = [], misses }: PlotData, most: number): Logs[] {
  const { bend, slope } = curve;
  const corners = [...bend, ...fallen, ...(misses ? [] : dots.map((dot) => dot.logs))];
  corners.sort((a, b) => a[1] - b[1]);
  const beyond = corners.findIndex(([log]) => log > most + 0.5);
  if (beyond >= 0) return corners.slice(0, beyond + 1);
  return slope === undefined ? corners : [...corners, [most + 0.5, most + 0.5 + slope]];
}

/** For x and then y: the logarithms that the whole plot covers, and the part of that which is in view. */
export interface Framing {
  ranges: [Range, Range];
  shown: [Range, Range];
}

export const framingOf = (data: PlotData, view = new Viewport()): Framing => ({
  ranges: [rangeOf(data, 0), rangeOf(data, 1)],
  shown: [view.shown(0), view.shown(1)],
});

/** Fits the dots into `frame`, less what long labels need on the left. `em` is the size of text. */
export function layOut(
  data: PlotData,
  frame: Box,
  em: number,
  { ranges, shown } = framingOf(data),
): Layout {
  const { dots, chains, scale } = data;
  const axis = (side: 0 | 1, pixels: Range, spacing: number) =>
    scale === "linear"
      ? linearAxis(data.voice, ranges[side][1], pixels, spacing * em, shown[side])
      : logAxis(data.voice, ranges[side], pixels, spacing * em, shown[side]);
  const upright: Range = [frame.bottom, frame.top];
  const inRows = scale === "chains";
  const rows = Math.min(chains, Math.max(...dots.map(({ chain }) => chain)) + 1);
  const y = inRows
    ? rowAxis(rows, (chain) => chainName(chain, chains), upright, 2 * em, shown[1])
    : axis(1, upright, 3.2);
  const box = {
    ...frame,
    left: Math.max(frame.left, ...y.ticks.map((tick) => (widthOf(tick) + 0.6) * em)),
  };
  const usual = axis(0, [box.left, box.right], 5);
  const widest = Math.max(0, ...usual.ticks.map(widthOf));
  const x = widest > 3 ? axis(0, [box.left, box.right], 1.8 * widest) : usual;
  x.ticks = x.ticks.filter((tick) => tick.at + (widthOf(tick) / 2 - 1.2) * em <= box.right);

  const points = dots.map((dot, place) => ({
    ...dot,
    place,
    x: drawable(x.place(dot.logs[0])),
    y: drawable(y.place(inRows ? dot.chain : dot.logs[1])),
  }));
  const corners = inRows ? [] : cornersOf(data, ranges[0][1]);
  const curve = corners.map(([log, up]) => ({
    log,
    x: drawable(x.place(log)),
    y: drawable(y.place(up)),
  }));
  return { box, x, y, points, curve };
}

/** The distance to the nearer neighbour. Two terms that differ only in sign share a place. */
export function roomAround(points: Placed[], place: number): number {
  const before = points[place - 1];
  const point = points[place];
  const after = points[place + 1];
  const to = (other?: Placed) => (point && other && distance(point, other)) || Infinity;
  return Math.min(to(before), to(after));
}
