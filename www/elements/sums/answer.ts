import { html, nothing, type TemplateResult } from "lit-html";
import { type Abridged, loadChains, type RunningSum } from "../../engine/chains.js";
import { Count, limitOf } from "../../engine/core.js";
import { runNumbers, type WorkOptions } from "../../engine/numbers.js";
import { sumsWords } from "../../words/generated/sums.js";
import { typeset } from "../controls/count.js";
import { LongNumber } from "../controls/long-number.js";
import { everyDigit } from "../controls/number.js";
import type { Host } from "../shell/figure.js";

/** Up to here every digit takes no time, so `ready` waits for them. */
export const INSTANT_TERMS = 10_000;
const READABLE_DIGITS = 40;
/** The last index at which every digit is fetched unasked. */
const UNASKED = 10_000_000;

/** The sum of so many terms, and the last of them. */
export class Answer {
  readonly count: string;
  readonly #sum: LongNumber;
  readonly #term: Abridged;
  /** Only for a term that is too long to read, and is in the table. */
  readonly #longTerm?: LongNumber;

  /** `latest` gives the answer to the count that is in the box. */
  constructor(
    private readonly host: Host,
    { index, n, sum }: RunningSum,
    latest: () => Promise<Answer | undefined>,
  ) {
    const count = Number(index);
    const whole = (kind: "sum" | "term", ends: Abridged, file: string) =>
      new LongNumber(host, {
        kind,
        ends,
        file,
        names: () => sumsWords(host)[kind],
        work:
          count > limitOf(Count.SummedTerms)
            ? undefined
            : async (options: WorkOptions) =>
                count <= INSTANT_TERMS
                  ? (await loadChains()).shortDigits(kind === "sum", count)
                  : runNumbers(kind, [count], options),
        isQuick: count <= (host.figure ? INSTANT_TERMS : UNASKED),
        async latest() {
          const answer = await latest();
          return answer && (kind === "sum" ? answer.#sum : answer.#longTerm);
        },
      });
    this.count = index;
    this.#sum = whole("sum", sum, `sum-of-${index}-terms.txt`);
    this.#term = n;
    if (this.#isListed && Number(n.digits) > READABLE_DIGITS)
      this.#longTerm = whole("term", n, `term-${index}.txt`);
  }

  /** Resolves once every digit that was not asked for has come. */
  get ready(): Promise<unknown> {
    return Promise.all([this.#sum.ready, this.#longTerm?.ready]);
  }

  /** Every digit, once they have come. */
  get sum(): string | undefined {
    return this.#sum.query.answer;
  }

  renderSum(): TemplateResult {
    const count = typeset(this.host, this.count);
    const words = sumsWords(this.host);
    return html`<p class="muted">${this.count === "1" ? words.sumOfOne : words.sumOf({ count })}</p>
      ${this.#sum.render()}`;
  }

  cancel(): void {
    for (const whole of [this.#sum, this.#longTerm]) whole?.query.cancel();
  }

  render(remainder: unknown): TemplateResult {
    const limit = limitOf(Count.SummedTerms);
    const words = sumsWords(this.host);
    return html`<div class="of-sum">
        ${this.renderSum()}
        ${Number(this.count) > limit ? html`<p class="muted">${words.endsOnly({ most: limit })}</p>` : nothing}
        ${remainder}
      </div>
      ${this.#isListed ? html`<div class="of-term">${this.#lastTerm()}</div>` : nothing}`;
  }

  get #isListed(): boolean {
    return Number(this.count) <= limitOf(Count.FirstTerm);
  }

  #lastTerm(): TemplateResult {
    const words = sumsWords(this.host).termIs({ index: typeset(this.host, this.count) });
    if (this.#longTerm) return html`<p class="muted">${words}</p>${this.#longTerm.render()}`;
    return html`<p><span class="muted">${words}</span>
      <span class="term">${everyDigit(this.host, this.#term.leading)}</span></p>`;
  }
}
