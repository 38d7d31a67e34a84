import { html } from "lit-html";
import { pellWords } from "../../../words/generated/pell.js";
import { Motion } from "../../controls/motion.js";
import type { Film } from "../../shell/figure.js";
import type { Chart } from "../chart.js";
import { type PlotData, wayDown } from "../drawings/data.js";
import type { PellHost } from "../plot.js";

const STEP_SECONDS = 0.8;
const LONGEST_SECONDS = 8;
/** In ems. */
const FILM_WIDTH = 24;

/** The way down a chain, from the point that is chosen to its seed. */
export class Descent {
  readonly #motion: Motion;
  #from?: number;

  constructor(
    private readonly host: PellHost,
    private readonly chart: Chart,
  ) {
    this.#motion = new Motion(host);
  }

  render(data: PlotData, legend: unknown[]): unknown {
    const { host } = this;
    if (data.chains === 0)
      return html`<p class="problem" role="alert">${pellWords(host).problems.no_step}</p>`;
    // Each point that is chosen makes the journey afresh.
    if (data.selected !== (this.#from ?? data.selected)) this.#motion.jump({ progress: 0 });
    this.#from = data.selected;
    const { progress } = this.#motion.towards({ progress: host.state.progress });
    return this.chart.render(descended(data, progress), legend);
  }

  film(data: PlotData): Film {
    return {
      seconds: Math.min(STEP_SECONDS * wayDown(data).length, LONGEST_SECONDS),
      draw: (progress) =>
        this.chart.plot.picture(descended(data, progress), FILM_WIDTH * this.host.size.font),
    };
  }
}

/** Each point is labelled as the ring reaches it. */
function descended(data: PlotData, descent: number): PlotData {
  const way = wayDown(data);
  const reached = way.slice(0, Math.floor(descent * (way.length - 1) + 0.1) + 1);
  const dots = data.dots.map((dot, place) => ({
    ...dot,
    hollow: false,
    label: reached.includes(place) ? dot.pair : undefined,
  }));
  return { ...data, dots, descent, closeUp: undefined };
}
