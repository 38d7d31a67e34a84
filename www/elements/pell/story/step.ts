import type { Chains, StoryNumbers } from "../../../engine/chains.js";
import type { pellWords } from "../../../words/generated/pell.js";
import type { Chart } from "../chart.js";
import type { PellHost } from "../plot.js";

/** What the steps draw from. */
export interface Story {
  host: PellHost;
  words: ReturnType<typeof pellWords>["story"];
  numbers: StoryNumbers;
  chains: Chains;
  chart: Chart;
}

/** A few sentences, a figure, and what there is to play with. */
export interface Page {
  says: unknown;
  figure: unknown;
  play: unknown;
}
