import { html, nothing } from "lit-html";
import { loadChains } from "../../../engine/chains.js";
import { problem } from "../../../engine/message.js";
import { pellWords } from "../../../words/generated/pell.js";
import { button } from "../../controls/button.js";
import { Query } from "../../controls/query.js";
import { steps } from "../../controls/steps.js";
import { withheld } from "../../controls/withheld.js";
import type { Chart } from "../chart.js";
import type { PellHost } from "../plot.js";
import { OWN, STORY } from "../state.js";
import { stackValues, termValues } from "../values.js";
import { Check } from "./check.js";
import { Descent } from "./descent.js";
import { bareStack, squaring, stacking } from "./stacking.js";
import type { Story } from "./step.js";
import { Turns } from "./turns.js";

/** Why there are two chains, in five steps. */
export class StoryPanel {
  readonly #query: Query<Pick<Story, "numbers" | "chains">>;
  readonly #descent = new Descent();
  readonly #turns: Turns;
  readonly #check: Check;

  constructor(
    private readonly host: PellHost,
    private readonly chart: Chart,
  ) {
    this.#query = new Query(host);
    this.#turns = new Turns(host);
    this.#check = new Check(host);
  }

  follow(): unknown {
    if (!this.#isOwn) return this.host.notices.report(problem("own_equation_only"));
    return this.#query.want(STORY, async () => {
      const { story, chains } = await loadChains();
      return {
        numbers: story(STORY.mostStacked, STORY.terms),
        chains: chains(undefined, STORY.terms),
      };
    });
  }

  postpone(): void {
    for (const query of [this.#query, this.#check.query]) query.postpone();
  }

  values() {
    const { host } = this;
    const { answer } = this.#query;
    const isStacked = host.figure ? host.figure !== "descent" : host.state.step <= 2;
    return isStacked
      ? stackValues(host, answer?.numbers.stacks[host.state.n - 1])
      : termValues(host, answer?.chains.points[host.state.selected]);
  }

  get #isOwn(): boolean {
    const { question, d, rhs } = this.host.state;
    return !question && d === OWN.d && rhs === OWN.rhs;
  }

  /** The dots can be counted. */
  get #isHidden(): boolean {
    const { figure = "descent", shown } = this.host;
    return figure !== "descent" && !shown.fewest;
  }

  render(): unknown {
    const { host } = this;
    const { answer } = this.#query;
    const words = pellWords(this.host).story;
    if (this.#isHidden) return withheld(host);
    if (!answer || !this.#isOwn)
      return [this.#query.problem(), host.figure ? nothing : html`<div class="waiting"></div>`];
    const story = { ...answer, host, words, chart: this.chart };
    if (host.figure)
      return host.figure === "descent" ? this.#descent.render(story).figure : bareStack(story);
    const { step } = host.state;
    const pages = [
      { render: stacking },
      { render: squaring },
      this.#descent,
      this.#turns,
      this.#check,
    ];
    const page = pages[step - 1]?.render(story);
    const names = words.titles.map((title, place) => words.step({ number: place + 1, title }));
    const go = (step: number) => {
      host.act({ step });
      host.notices.announce(names[step - 1] ?? "");
    };
    return html`<div class="bar stepper">${steps(words.steps, names, step, go)}
        ${button(words.next, () => go(step + 1), { class: "primary", enabled: step < STORY.steps })}</div>
      <div class="says"><p class="title-line" role="heading" aria-level="2">${words.titles[step - 1]}</p><p>${page?.says}</p></div>
      <div class="figure ${step === STORY.steps ? "last" : ""}">${page?.figure}</div>
      <div class="play">${page?.play}</div>
      ${pages[step - 1] === this.#turns ? this.#turns.sums() : nothing}`;
  }
}
