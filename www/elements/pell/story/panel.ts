import { html, nothing, type TemplateResult } from "lit-html";
import { runTask } from "../../../engine/tasks.js";
import { pellWords } from "../../../words/generated/pell.js";
import { button } from "../../controls/button.js";
import { Query } from "../../controls/query.js";
import { steps } from "../../controls/steps.js";
import type { Chart } from "../chart.js";
import type { PellHost } from "../plot.js";
import { STORY } from "../state.js";
import { Check } from "./check.js";
import { Descent } from "./descent.js";
import { squaring, stacking } from "./stacking.js";
import type { Story } from "./step.js";
import { Turns } from "./turns.js";

/** Why there are two chains, in five steps. */
export class StoryPanel {
  readonly #host: PellHost;
  readonly #chart: Chart;
  readonly #query: Query<Pick<Story, "numbers" | "chains">>;
  readonly #descent = new Descent();
  readonly #turns: Turns;
  readonly #check: Check;

  constructor(host: PellHost, chart: Chart) {
    this.#host = host;
    this.#chart = chart;
    this.#query = new Query(host);
    this.#turns = new Turns(host);
    this.#check = new Check(host);
  }

  follow(): unknown {
    return this.#query.want(STORY, async (options) => ({
      numbers: await runTask("story", [STORY.mostStacked, STORY.terms], options),
      chains: await runTask("chains", [STORY.terms], options),
    }));
  }

  postpone(): void {
    for (const query of [this.#query, this.#check.query]) query.postpone();
  }

  render(): TemplateResult {
    const [host, { answer }, words] = [this.#host, this.#query, pellWords(this.#host).story];
    if (!answer) return html`${this.#query.problem()}<div class="waiting"></div>`;
    const { step } = host.state;
    const pages = [
      { render: stacking },
      { render: squaring },
      this.#descent,
      this.#turns,
      this.#check,
    ];
    const page = pages[step - 1]?.render({ ...answer, host, words, chart: this.#chart });
    const names = words.titles.map((title, place) => words.step({ number: place + 1, title }));
    const go = (step: number) => {
      host.act({ step });
      host.announce(names[step - 1] ?? "");
    };
    return html`<div class="bar stepper">${steps(words.steps, names, step, go)}
        ${button(words.next, () => go(step + 1), { class: "primary", enabled: step < STORY.steps })}</div>
      <div class="says"><p class="title-line" role="heading" aria-level="2">${words.titles[step - 1]}</p><p>${page?.says}</p></div>
      <div class="figure ${step === STORY.steps ? "last" : ""}">${page?.figure}</div>
      <div class="play">${page?.play}</div>
      ${pages[step - 1] === this.#turns ? this.#turns.sums() : nothing}`;
  }
}
