import { nothing, svg } from "lit-html";
import type { Survey } from "../../../engine/search.js";
import type { Moment } from "./argument.js";
import { letter, sketch } from "./sketch.js";

/** The chart's size, in cells. */
const WIDTH = 16;
const HEIGHT = 7;

/** A bar for each number of moves, as tall as the count of positions that first takes that many. */
export function levelsChart(
  { levels, census }: Survey,
  { words: { search: words }, made, numbers }: Moment,
): unknown {
  const width = (10 * WIDTH) / levels.length;
  const floor = 10 * HEIGHT - 10;
  const tallest = Math.max(...levels);
  const bar = (count: number, depth: number) => {
    const height = Math.max(0.4, ((floor - 8) * count) / tallest);
    return svg`<rect class=${depth <= made ? "filled" : "unfilled"} x=${depth * width} y=${floor - height}
      width=${0.85 * width} height=${height}/>`;
  };
  const { minimum = 0 } = census;
  const goal = (minimum + 0.42) * width;
  return sketch(words.chart, WIDTH, HEIGHT, [
    levels.map(bar),
    numbers ? letter("from-left", words.most({ positions: tallest }), -0.5, -0.2) : nothing,
    svg`<path class="goal-line" d="M${goal} ${floor + 2}V${floor / 2}"/>`,
    letter("from-left", words.start, -0.5, HEIGHT - 0.9),
    letter(
      "from-right",
      words.goal({ moves: numbers ? minimum : 0 }),
      goal / 10 - 0.4,
      HEIGHT - 0.9,
    ),
  ]);
}
