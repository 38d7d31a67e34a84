import { problem } from "../engine/message.js";
import { Count, limitOf, Puzzle, readWhole, Timeline } from "../engine/small.js";
import type { Rules } from "../engine/types.js";

export interface Size {
  red: number;
  blue: number;
}

/** The rules by which teachers know the puzzle. */
export const CLASSROOM_RULES: Rules = "strict";

export const isEven = ({ red, blue }: Size) => red === blue;

export const sameSize = (one: Size, other: Size) =>
  one.red === other.red && one.blue === other.blue;

export const distinct = (sizes: Size[]) =>
  sizes.filter((size, place) => sizes.findIndex((other) => sameSize(size, other)) === place);

/** Reads a list such as `1, 2, 3x4`, of up to `longest` sizes with up to `most` counters a side. */
export function readSizes(
  label: string,
  list: string,
  longest: number,
  most = limitOf(Count.Red),
): Size[] {
  const words = list.replace(/\s*[x\u00d7]\s*/gi, "x").match(/[^\s,;]+/g) ?? [];
  if (words.length === 0 || words.length > longest)
    throw problem("size_count", { label: { label }, most: longest });
  const side = (text: string) => readWhole(label, text, 1, most);
  const sizes = words.map((word) => {
    const [red = "", ...blue] = word.split("x");
    return { red: side(red), blue: side(blue.length > 0 ? blue.join("x") : red) };
  });
  return distinct(sizes);
}

export const writeSizes = (sizes: Size[]) =>
  sizes.map((size) => (isEven(size) ? size.red : `${size.red}x${size.blue}`)).join(",");

/** The standard solution of a small board. */
export function solutionOf({ red, blue }: Size) {
  const moves = Timeline.standard(new Puzzle(red, blue, CLASSROOM_RULES));
  const { length } = moves;
  return {
    length,
    hops: moves.hops(length),
    slides: moves.slides(length),
    letters: () => moves.letters(length),
    moves,
  };
}
