import { problem, typed } from "../engine/message.js";
import type { Reader } from "./attributes.js";

/** In one range. */
const MOST_MARKS = 1000;

/** Reads a list such as `3,4` or `2-5`, of numbers from `least` to `most`. */
export function readMarks(reader: Reader, least: number, most: number, name = "mark"): number[] {
  const words =
    reader
      .text(name)
      ?.replace(/\s*[-\u2013]\s*/g, "-")
      .match(/[^\s,;]+/g) ?? [];
  return words.flatMap((word) => {
    const [, first = "", last = first] = word.match(/^(\d+)(?:-(\d+))?$/) ?? [];
    const length = +last - +first + 1;
    if (first && +first >= least && +last <= most && length > 0 && length <= MOST_MARKS)
      return Array.from({ length }, (_, more) => +first + more);
    reader.problems.push(
      problem(name === "mark" ? "bad_mark" : "bad_found", { text: typed(word), least, most }),
    );
    return [];
  });
}
