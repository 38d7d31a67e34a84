// A plot on its way from one state to another.

import type { Box } from "../../../drawings/plot/axes.js";
import type { PlotData, Scale } from "./data.js";
import { type Framing, framingOf, type Layout, layOut, type Pixel } from "./layout.js";

const SCALES: Scale[] = ["log", "linear", "chains"];

/** All that glides: the ends of each axis, of the part in view, the share of each scale, and the ring. */
export function numbersOf(
  { scale, selected }: PlotData,
  { ranges, shown }: Framing,
): Record<string, number> {
  const shares = SCALES.map((one) => [one, Number(one === scale)]);
  return {
    ...Object.fromEntries([...[...ranges, ...shown].flat().entries(), ...shares]),
    selected,
  };
}

/** Between two scales, each point is between its places on them. */
export function layOutAt(
  data: PlotData,
  frame: Box,
  em: number,
  numbers: Record<string, number>,
): Layout {
  const range = (place: number): [number, number] => [numbers[place] ?? 0, numbers[place + 1] ?? 1];
  const framing: Framing = { ranges: [range(0), range(2)], shown: [range(4), range(6)] };
  const layout = layOut(data, frame, em, framing);
  const left = SCALES.filter((scale) => scale !== data.scale && numbers[scale]);
  if (left.length === 0) return layout;
  const others = left.map((scale) => ({
    share: numbers[scale] ?? 0,
    layout: layOut({ ...data, scale }, frame, em, {
      ...framingOf({ ...data, scale }),
      shown: framing.shown,
    }),
  }));
  function blend<Place extends Pixel>(
    own: Place,
    inOther: (layout: Layout) => Pixel | undefined,
  ): Place {
    const pull = (axis: "x" | "y") =>
      others.reduce(
        (sum, { share, layout }) => sum + share * ((inOther(layout) ?? own)[axis] - own[axis]),
        own[axis],
      );
    return { ...own, x: pull("x"), y: pull("y") };
  }
  const curve = left.includes("chains") ? [] : layout.curve.slice(0, -1);
  return {
    ...layout,
    points: layout.points.map((point, place) => blend(point, (other) => other.points[place])),
    curve: curve.map((corner, place) => blend(corner, (other) => other.curve[place])),
  };
}
