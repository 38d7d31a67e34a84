import { html, nothing, type TemplateResult } from "lit-html";
import { Count, limitOf } from "../../engine/small.js";
import type { RunningSum } from "../../engine/tasks.js";
import type { Query } from "../shared/query.js";
import type { Host } from "../shell/figure.js";
import { typeset } from "./count.js";
import { text } from "./text.js";
import { Whole } from "./whole.js";

/** The sum of so many terms, and the last of them. */
export class Answer {
  readonly count: string;
  readonly #sum: Whole;
  readonly #term: Whole;

  constructor(host: Host, { index, n, sum }: RunningSum) {
    this.count = index;
    this.#sum = new Whole(host, "sum", index, sum);
    this.#term = new Whole(host, "term", index, n);
  }

  get queries(): Query<string>[] {
    return [this.#sum.query, this.#term.query];
  }

  render(remainder: unknown): TemplateResult {
    const limit = limitOf(Count.SummedTerms);
    const count = typeset(this.count);
    return html`<div class="of-sum">
        <p class="muted">${this.count === "1" ? text.sumOfOne : text.sumOf(count)}</p>
        ${this.#sum.render()}
        ${Number(this.count) > limit ? html`<p class="muted">${text.endsOnly(limit)}</p>` : nothing}
        ${remainder}
      </div>
      <div class="of-term"><p class="muted">${text.termIs(count)}</p>${this.#term.render()}</div>`;
  }
}
