import type { Geometry } from "./geometry.js";

/** In ems: the height that a grid may take, the largest square, and what a cube or a map takes. */
export const TALLEST = 22;
const LARGEST = 5.5;
const BESIDE = 13;
/** From this width, as in grid.css, a cube or a map stands beside the board. */
const WIDE = 44;
/** In pixels. Below the first, a board pans with squares of the second. */
const SMALLEST = 24;
const PANNED = 30;

/** On a phone on its side, a board that has controls leaves room for them. The styles use the same query. */
export const isScreenShort = () => matchMedia("(height < 30em) and (width > 34em)").matches;
const TALLEST_WHEN_SHORT = 16;

export interface Fit {
  /** Pixels to a hundredth of a square. */
  unit: number;
  pans: boolean;
  /** Pixels across that the board may take. */
  room: number;
}

export function fit(
  { width, height }: Pick<Geometry, "width" | "height">,
  size: { width: number; font: number },
  beside: "twin" | "cube" | undefined,
  mayPan: boolean,
): Fit {
  const { font } = size;
  const tallest = mayPan && isScreenShort() ? TALLEST_WHEN_SHORT : TALLEST;
  const unitIn = (room: number) =>
    Math.min(room / width, (tallest * font) / height, (LARGEST * font) / 100);
  if (!mayPan) return { unit: unitIn(size.width), pans: false, room: size.width };
  const shared = size.width - (size.width >= WIDE * font ? BESIDE * font : 0);
  const preferred = { twin: (size.width - font) / 2 - 1, cube: shared, alone: size.width }[
    beside ?? "alone"
  ];
  const room = [preferred, size.width].find((room) => unitIn(room) >= SMALLEST / 100);
  return room
    ? { unit: unitIn(room), pans: false, room }
    : { unit: PANNED / 100, pans: true, room: shared };
}
