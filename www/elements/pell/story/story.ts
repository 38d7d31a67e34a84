import { html, nothing, type TemplateResult } from "lit-html";
import { Count, readCount } from "../../../engine/small.js";
import { runTask } from "../../../engine/tasks.js";
import { type Job, Query } from "../../shared/query.js";
import { steps } from "../../shared/steps.js";
import { button } from "../../shell/button.js";
import type { Attributes, Host } from "../../shell/figure.js";
import { Chart } from "../chart.js";
import type { Panel } from "../panel.js";
import { Check, readLast, USUAL_LAST } from "./check.js";
import { Descent } from "./descent.js";
import { squaring, stacking } from "./stacking.js";
import type { Step, Tale } from "./step.js";
import { text } from "./text.js";
import { Turns } from "./turns.js";

const TERMS = 12;
/** A near miss, so that there is something to find. */
const USUAL_N = 6;
const USUAL_TERM = 7;

/** Why there are two chains, in five steps. */
export class StoryPanel implements Panel {
  readonly #host: Host;
  readonly #query: Query<Pick<Tale, "numbers" | "chains">>;
  readonly #chart: Chart;
  readonly #check: Check;
  readonly #turns: Turns;
  readonly #steps: Step[];
  #state = { step: 1, n: USUAL_N, selected: USUAL_TERM };

  constructor(host: Host) {
    this.#host = host;
    this.#query = new Query(host);
    this.#chart = new Chart(host);
    this.#check = new Check(host, () => this.#change({}));
    this.#turns = new Turns(host);
    const played = [new Descent(host), this.#turns, this.#check];
    this.#steps = [
      stacking,
      squaring,
      ...played.map(
        (step): Step =>
          (tale) =>
            step.render(tale),
      ),
    ];
  }

  get queries(): Job[] {
    return [this.#query, this.#check.query];
  }

  get attributes(): Attributes {
    const { step, n, selected } = this.#state;
    return {
      step,
      n: n === USUAL_N ? null : n,
      selected: selected === USUAL_TERM ? null : selected,
      upto: this.#check.last === USUAL_LAST ? null : this.#check.last,
      camera: this.#chart.plot.camera,
    };
  }

  configure(): void {
    const read = (name: keyof typeof before, count: Count, most?: number) =>
      this.#host.read(name, (typed) => readCount(count, typed, most), before[name]);
    const before = this.#state;
    this.#state = {
      step: read("step", Count.StoryStep) ?? 1,
      n: read("n", Count.Stacked) ?? USUAL_N,
      selected: read("selected", Count.SelectedTerm, TERMS) ?? USUAL_TERM,
    };
    this.#check.last = this.#host.read("upto", readLast, this.#check.last) ?? USUAL_LAST;
    this.#chart.plot.configure();
    if (this.#query.answer) return;
    this.#query.ask(async (options) => ({
      numbers: await runTask("story", [TERMS], options),
      chains: await runTask("chains", [TERMS], options),
    }));
  }

  render(): TemplateResult {
    const { answer } = this.#query;
    if (!answer) return html`${this.#query.problem()}<div class="waiting"></div>`;
    const { step, n, selected } = this.#state;
    const page = this.#steps[step - 1]?.({
      ...answer,
      chart: this.#chart,
      n,
      setN: (n) => this.#change({ n }),
      selected,
      select: (selected) => this.#change({ selected }),
    });
    return html`${this.#stepper()}
      <div class="says"><p class="title-line" role="heading" aria-level="2">${text.titles[step - 1]}</p><p>${page?.says}</p></div>
      <div class="figure ${step === this.#steps.length ? "last" : ""}">${page?.figure}</div>
      <div class="play">${page?.play}</div>
      ${step === 4 ? this.#turns.sums() : nothing}`;
  }

  #change(change: Partial<Record<"step" | "n" | "selected", number>>): void {
    this.#state = { ...this.#state, ...change };
    this.#host.reflect(this.attributes);
    this.#host.redraw();
  }

  #stepper(): TemplateResult {
    const { step } = this.#state;
    const names = text.titles.map((title, place) => text.step(place + 1, title));
    const go = (step: number) => {
      this.#chart.plot.fit();
      this.#change({ step });
      this.#host.announce(names[step - 1] ?? "");
    };
    return html`<div class="bar stepper">${steps(text.steps, names, step, go)}
      ${button(text.next, () => go(step + 1), { class: "primary", enabled: step < names.length })}</div>`;
  }
}
