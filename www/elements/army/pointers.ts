// An author's marks and arrows, on squares that are written as a column and a row.

import { problem, typed } from "../../engine/message.js";

export type Spot = [x: number, y: number];
export type Arrow = [from: Spot, to: Spot];

const SQUARE = String.raw`\(?(-?\d{1,5}), ?(-?\d{1,5})\)?`;
const WAYS: Record<string, Spot> = { R: [1, 0], U: [0, 1], L: [-1, 0], D: [0, -1] };

/** Each match of `pattern`, where nothing but separators may come between them. */
function everyMatch(text: string, pattern: string, reason: string): string[][] {
  const plain = text.replaceAll("\u2212", "-").toUpperCase();
  const each = new RegExp(pattern, "g");
  const [stray] = plain.replace(each, " ").match(/[^\s.,;]+/) ?? [];
  if (stray) throw problem(reason, { text: typed(text.trim()) });
  return [...plain.matchAll(each)].map((match) => match.slice(1));
}

export const readSpots = (text: string) =>
  everyMatch(text, SQUARE, "bad_square").map(([x, y]): Spot => [Number(x), Number(y)]);

/** An arrow that is written as a move is `stride` squares long. */
export function readArrows(text: string, stride: number): Arrow[] {
  const pattern = String.raw`${SQUARE}(?:(?:-?>|[-\u2013\u2192])${SQUARE}|[RULD]?([RULD]))`;
  return everyMatch(text, pattern, "bad_army_arrow").map(([x, y, toX, toY, way]) => {
    const from: Spot = [Number(x), Number(y)];
    const [right, up] = WAYS[way ?? ""] ?? [0, 0];
    return [
      from,
      way ? [from[0] + stride * right, from[1] + stride * up] : [Number(toX), Number(toY)],
    ];
  });
}
