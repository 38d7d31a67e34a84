import { Count, limitOf, Puzzle, readWhole } from "../engine/core.js";
import { problem, typed } from "../engine/message.js";
import type { Rules } from "../engine/types.js";

export interface Size {
  red: number;
  blue: number;
}

/** The rules by which teachers know the puzzle. */
export const CLASSROOM_RULES: Rules = "strict";

/** Too large to play, and so there to be predicted. */
export const FAR: Size = { red: 10, blue: 10 };

export const isEven = ({ red, blue }: Size) => red === blue;

export const sameSize = (one: Size, other: Size) =>
  one.red === other.red && one.blue === other.blue;

/** Equal sides first, and rising. */
export const bySize = (one: Size, other: Size) =>
  Number(isEven(other)) - Number(isEven(one)) || one.red - other.red || one.blue - other.blue;

export const distinct = (sizes: Size[]) =>
  sizes.filter((size, place) => sizes.findIndex((other) => sameSize(size, other)) === place);

/** Reads a list such as `1-3, 5, 3x4`, of up to `longest` sizes with up to `most` counters a side. */
export function readSizes(
  label: string,
  list: string,
  longest: number,
  most = limitOf(Count.Red),
): Size[] {
  const tidied = list
    .replace(/\s*[x\u00d7]\s*/gi, "x")
    .replace(/(\d)\s*(?:[\p{Pd}\u2212\u2026]|\.{2,3}|to)\s*(?=\d)/giu, "$1~")
    // No size begins with 0, so this comma marks thousands.
    .replace(/,(?=0\d\d\b)/g, "");
  const side = (text: string) => readWhole(label, text, 1, most);
  function sizesIn(word: string): Size[] {
    const [, ...ends] = word.match(/^(\d+)~(\d+)$/) ?? [];
    if (ends.length > 0) {
      const [first = 1, last = 1] = ends.map(side).sort((a, b) => a - b);
      const length = Math.min(last - first, longest) + 1;
      return Array.from({ length }, (_, more) => ({ red: first + more, blue: first + more }));
    }
    if (word.includes("~"))
      throw problem("bad_range", { label: { label }, text: typed(word.replaceAll("~", "-")) });
    const [red = "", ...blue] = word.split("x");
    return [{ red: side(red), blue: side(blue.length > 0 ? blue.join("x") : red) }];
  }
  const words = tidied.match(/[^\s,;]+/g)?.slice(0, longest + 1) ?? [];
  const sizes = words.flatMap(sizesIn);
  if (sizes.length === 0 || sizes.length > longest)
    throw problem("size_count", { label: { label }, most: longest });
  return distinct(sizes);
}

export const writeSizes = (sizes: Size[]) =>
  sizes.map((size) => (isEven(size) ? size.red : `${size.red}x${size.blue}`)).join(",");

/** The standard solution of a small board. */
export function solutionOf({ red, blue }: Size) {
  const moves = new Puzzle(red, blue, CLASSROOM_RULES).solution();
  const { length } = moves;
  return {
    length,
    hops: moves.hops(length),
    slides: moves.slides(length),
    letters: () => moves.letters(length),
    moves,
  };
}
