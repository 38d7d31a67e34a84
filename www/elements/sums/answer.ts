import { html, nothing, type TemplateResult } from "lit-html";
import { type Abridged, loadChains, type RunningSum } from "../../engine/chains.js";
import { Count, limitOf } from "../../engine/core.js";
import { runNumbers, type WorkOptions } from "../../engine/numbers.js";
import { sumsWords } from "../../words/generated/sums.js";
import { typeset } from "../controls/count.js";
import { everyDigit } from "../controls/number.js";
import { Whole } from "../controls/whole.js";
import type { Host } from "../shell/figure.js";

/** Up to here every digit takes no time, so `ready` waits for them. */
export const INSTANT_TERMS = 10_000;
const READABLE_DIGITS = 40;
/** The last index at which every digit is fetched unasked. */
const UNASKED = 10_000_000;

/** The sum of so many terms, and the last of them. */
export class Answer {
  readonly count: string;
  readonly #host: Host;
  readonly #sum: Whole;
  readonly #term: Abridged;
  /** Only for a term that is too long to read, and is in the table. */
  readonly #wholeTerm?: Whole;

  /** `latest` gives the answer to the count that is in the box. */
  constructor(
    host: Host,
    { index, n, sum }: RunningSum,
    latest: () => Promise<Answer | undefined>,
  ) {
    const count = Number(index);
    const whole = (kind: "sum" | "term", ends: Abridged, file: string) =>
      new Whole(host, {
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
          return answer && (kind === "sum" ? answer.#sum : answer.#wholeTerm);
        },
      });
    this.count = index;
    this.#host = host;
    this.#sum = whole("sum", sum, `sum-of-${index}-terms.txt`);
    this.#term = n;
    if (this.#isListed && Number(n.digits) > READABLE_DIGITS)
      this.#wholeTerm = whole("term", n, `term-${index}.txt`);
  }

  /** Resolves once every digit that was not asked for has come. */
  get ready(): Promise<unknown> {
    return Promise.all([this.#sum.ready, this.#wholeTerm?.ready]);
  }

  /** Every digit, once they have come. */
  get sum(): string | undefined {
    return this.#sum.query.answer;
  }

  renderSum(): TemplateResult {
    const [count, words] = [typeset(this.#host, this.count), sumsWords(this.#host)];
    return html`<p class="muted">${this.count === "1" ? words.sumOfOne : words.sumOf({ count })}</p>
      ${this.#sum.render()}`;
  }

  cancel(): void {
    for (const whole of [this.#sum, this.#wholeTerm]) whole?.query.cancel();
  }

  render(remainder: unknown): TemplateResult {
    const [limit, words] = [limitOf(Count.SummedTerms), sumsWords(this.#host)];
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
    const words = sumsWords(this.#host).termIs({ index: typeset(this.#host, this.count) });
    if (this.#wholeTerm) return html`<p class="muted">${words}</p>${this.#wholeTerm.render()}`;
    return html`<p><span class="muted">${words}</span>
      <span class="term">${everyDigit(this.#host, this.#term.leading)}</span></p>`;
  }
}
