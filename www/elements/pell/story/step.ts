import type { Chains, StoryNumbers } from "../../../engine/tasks.js";
import type { Chart } from "../chart.js";

/** What the steps draw from, and how they change it. */
export interface Tale {
  numbers: StoryNumbers;
  chains: Chains;
  chart: Chart;
  n: number;
  setN(n: number): void;
  selected: number;
  select(term: number): void;
}

/** A few sentences, a figure, and what there is to play with. */
export interface Page {
  says: unknown;
  figure: unknown;
  play: unknown;
}

export type Step = (tale: Tale) => Page;
