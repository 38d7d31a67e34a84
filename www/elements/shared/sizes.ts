import { Count, readCount } from "../../engine/small.js";
import { readNamed } from "./named.js";
import { text } from "./text.js";

export interface Size {
  red: number;
  blue: number;
}

export const sameSize = (one: Size, other: Size) =>
  one.red === other.red && one.blue === other.blue;

export const distinct = (sizes: Size[]) =>
  sizes.filter((size, place) => sizes.findIndex((other) => sameSize(size, other)) === place);

/** Reads a list such as `1, 2, 3x4`, of up to `longest` sizes with up to `most` counters a side. */
export function readSizes(list: string, longest: number, most?: number): Size[] {
  const words = list.replace(/\s*[x\u00d7]\s*/gi, "x").match(/[^\s,;]+/g) ?? [];
  if (words.length === 0 || words.length > longest) throw new Error(text.sizeCount(longest));
  const side = (value: string) => readNamed(text.sizes, () => readCount(Count.Red, value, most));
  const sizes = words.map((word) => {
    const [red = "", ...blue] = word.split("x");
    return {
      red: side(red),
      blue: side(blue.length > 0 ? blue.join("x") : red),
    };
  });
  return distinct(sizes);
}

export const writeSizes = (sizes: Size[]) =>
  sizes.map(({ red, blue }) => (red === blue ? red : `${red}x${blue}`)).join(",");
