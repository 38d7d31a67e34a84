import { html, nothing, type TemplateResult } from "lit-html";
import { type Abridged, loadChains } from "../../engine/chains.js";
import { Count, limitOf } from "../../engine/core.js";
import type { WorkOptions } from "../../engine/numbers.js";
import { everyDigitOf, type Solved } from "../../engine/question.js";
import { sumsWords } from "../../words/generated/sums.js";
import { typeset } from "../controls/count.js";
import { LongNumber } from "../controls/long-number.js";
import { everyDigit } from "../controls/number.js";
import type { Host } from "../shell/figure.js";

/** Up to here every digit takes no time, so `ready` waits for them. It is about 10,000 of the usual terms. */
const INSTANT_DIGITS = 4000;
const READABLE_DIGITS = 40;
/** Up to here every digit is fetched unasked. */
const UNASKED_DIGITS = 4_000_000;

/** What is known at once of the sum of so many terms. */
export interface Outline {
  solved: Solved;
  terms: string;
  sum: Abridged;
  /** Whether every digit may be asked for. */
  fits: boolean;
  /** The last term, if the table can reach it. */
  term?: Abridged;
}

/** The sum of so many terms, and the last of them. */
export class Answer {
  readonly #sum: LongNumber;
  /** Only for a term that is too long to read. */
  readonly #longTerm?: LongNumber;

  /** `latest` gives the answer to the count that is in the box. */
  constructor(
    private readonly host: Host,
    readonly outline: Outline,
    latest: () => Promise<Answer | undefined>,
  ) {
    const { solved, terms, sum, term, fits } = outline;
    const digits = Number(sum.digits);
    const whole = (kind: "sum" | "term", ends: Abridged, file: string) => {
      const work = async (options: WorkOptions) => {
        if (digits <= INSTANT_DIGITS)
          return (await loadChains()).shortDigits(solved, kind === "sum", terms);
        // The sum is what was asked for, so it is shown first.
        if (kind === "term") await new Promise((resolve) => setTimeout(resolve));
        return everyDigitOf(kind, solved, terms, options);
      };
      return new LongNumber(host, {
        kind,
        ends,
        file,
        names: () => sumsWords(host)[kind],
        work: fits ? work : undefined,
        isQuick: digits <= (host.figure ? INSTANT_DIGITS : UNASKED_DIGITS),
        async latest() {
          const answer = await latest();
          return answer && (kind === "sum" ? answer.#sum : answer.#longTerm);
        },
      });
    };
    this.#sum = whole("sum", sum, `sum-of-${terms}-terms.txt`);
    if (term && Number(term.digits) > READABLE_DIGITS)
      this.#longTerm = whole("term", term, `term-${terms}.txt`);
  }

  get count(): string {
    return this.outline.terms;
  }

  get isInstant(): boolean {
    return Number(this.outline.sum.digits) <= INSTANT_DIGITS;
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
    const { fits, term } = this.outline;
    const words = sumsWords(this.host);
    return html`<div class="of-sum">
        ${this.renderSum()}
        ${fits ? nothing : html`<p class="muted">${words.endsOnly({ most: limitOf(Count.SummedDigits) })}</p>`}
        ${remainder}
      </div>
      ${term ? html`<div class="of-term">${this.#lastTerm(term)}</div>` : nothing}`;
  }

  #lastTerm(term: Abridged): TemplateResult {
    const words = sumsWords(this.host).termIs({ index: typeset(this.host, this.count) });
    if (this.#longTerm) return html`<p class="muted">${words}</p>${this.#longTerm.render()}`;
    return html`<p><span class="muted">${words}</span>
      <span class="term">${everyDigit(this.host, term.leading)}</span></p>`;
  }
}
