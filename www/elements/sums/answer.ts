import { html, nothing, type TemplateResult } from "lit-html";
import { Count, limitOf } from "../../engine/small.js";
import type { Abridged, RunningSum } from "../../engine/tasks.js";
import { sumsWords } from "../../words/generated/sums.js";
import { typeset } from "../controls/count.js";
import { everyDigit } from "../controls/number.js";
import type { Host } from "../shell/figure.js";
import { Whole } from "./whole.js";

const READABLE_DIGITS = 40;

/** The sum of so many terms, and the last of them. */
export class Answer {
  readonly count: string;
  readonly #host: Host;
  readonly #sum: Whole;
  readonly #term: Abridged;
  /** Only for a term that is too long to read, and is in the table. */
  readonly #wholeTerm?: Whole;

  constructor(host: Host, { index, n, sum }: RunningSum) {
    this.count = index;
    this.#host = host;
    this.#sum = new Whole(host, "sum", index, sum);
    this.#term = n;
    if (this.#isListed && Number(n.digits) > READABLE_DIGITS)
      this.#wholeTerm = new Whole(host, "term", index, n);
  }

  /** Resolves once every digit that was not asked for has come. */
  get ready(): Promise<unknown> {
    return Promise.all([this.#sum.ready, this.#wholeTerm?.ready]);
  }

  cancel(): void {
    for (const whole of [this.#sum, this.#wholeTerm]) whole?.query.cancel();
  }

  render(remainder: unknown): TemplateResult {
    const limit = limitOf(Count.SummedTerms);
    const [count, words] = [typeset(this.count), sumsWords(this.#host)];
    return html`<div class="of-sum">
        <p class="muted">${this.count === "1" ? words.sumOfOne : words.sumOf({ count })}</p>
        ${this.#sum.render()}
        ${Number(this.count) > limit ? html`<p class="muted">${words.endsOnly({ most: limit })}</p>` : nothing}
        ${remainder}
      </div>
      ${this.#isListed ? html`<div class="of-term">${this.#lastTerm()}</div>` : nothing}`;
  }

  get #isListed(): boolean {
    return Number(this.count) <= limitOf(Count.FirstTerm);
  }

  #lastTerm(): TemplateResult {
    const words = sumsWords(this.#host).termIs({ index: typeset(this.count) });
    if (this.#wholeTerm) return html`<p class="muted">${words}</p>${this.#wholeTerm.render()}`;
    return html`<p><span class="muted">${words}</span>
      <span class="term">${everyDigit(this.#term.leading)}</span></p>`;
  }
}
