import { html, nothing, type TemplateResult } from "lit-html";
import { problem } from "../../../engine/message.js";
import { type BruteForce, runSearch } from "../../../engine/search.js";
import { grouped, type Voice } from "../../../words/format.js";
import { pellWords } from "../../../words/generated/pell.js";
import { inTurn } from "../../../words/lists.js";
import { button } from "../../controls/button.js";
import { progressBar } from "../../controls/progress.js";
import { Query } from "../../controls/query.js";
import { NumberBox } from "../../controls/text-box.js";
import type { PellHost } from "../plot.js";
import { isOwnEquation, readUpto } from "../state.js";

const verdict = (voice: Voice, result: BruteForce) =>
  pellWords(voice).story.check.verdict({ ...result, count: result.found.length });

/** Brute force, which the reader runs. */
export class Check {
  readonly #query: Query<BruteForce>;
  readonly #box: NumberBox;

  constructor(private readonly host: PellHost) {
    this.#query = new Query(host, (result) => host.notices.announce(verdict(host, result)));
    const run = (typed: string) => {
      const upto = readUpto(typed);
      host.act({ upto });
      this.#query.ask((options) => runSearch("bruteForce", [upto], options));
    };
    this.#box = new NumberBox(host, "upto", run, { onLeaving: false });
  }

  follow(): unknown {
    return isOwnEquation(this.host.state) || this.host.notices.report(problem("own_equation_only"));
  }

  postpone(): void {
    this.#query.postpone();
  }

  values() {
    return {};
  }

  render(): TemplateResult | typeof nothing {
    const { host } = this;
    const words = pellWords(host).story.check;
    const { answer, pending, progress } = this.#query;
    const box = this.#box;
    const shown = grouped(host, host.state.upto);
    const cancel = () => {
      this.#query.cancel();
      host.redraw("#upto");
    };
    const result = (found: BruteForce) => html`<div class="result"><p>${verdict(host, found)}</p>
      <p><b>${inTurn(
        host,
        found.found.map((size) => `${size}`),
      )}</b></p></div>`;
    if (!isOwnEquation(host.state)) return nothing;
    return html`<div class="check"><div class="bar ask">${box.label(words.upTo)} ${box.input(shown)}
        ${button(words.run, () => box.submit(shown), { class: "primary" })}</div> ${box.problem()}
      ${pending ? progressBar(host, words.running, progress, cancel) : nothing}
      ${this.#query.problem()} ${answer && result(answer)}</div>`;
  }
}
