import { html, nothing, type TemplateResult } from "lit-html";
import { Count, limitOf, readCount } from "../../engine/small.js";
import { type RunningSum, runTask } from "../../engine/tasks.js";
import { elidedAndCounted } from "../shared/number.js";
import { PAGE_ROWS, pageOf, pager } from "../shared/pager.js";
import { Query } from "../shared/query.js";
import { Field } from "../shell/field.js";
import type { Host } from "../shell/figure.js";
import { grouped } from "../shell/text.js";
import { text } from "./text.js";

/** Two numbers this long fit side by side on a phone. */
const WHOLE_DIGITS = 12;

/** The terms and running sums, a page at a time. */
export class Listing {
  readonly query: Query<RunningSum[]>;
  readonly #host: Host;
  readonly #field: Field;
  readonly #turned: (term: number) => void;
  #count = 0;
  /** A term on the page that is shown. */
  #term = 1;

  constructor(host: Host, turned: (term: number) => void) {
    this.#turned = turned;
    this.#host = host;
    this.query = new Query(host);
    this.#field = new Field(host, "from", (value) =>
      this.#go(readCount(Count.FirstTerm, value, this.#count)),
    );
  }

  /** Asks for the page of `count` terms that holds `term`. */
  ask(count: number, term: number): Query<RunningSum[]> {
    this.#count = count;
    this.#term = Math.min(term, this.#rows);
    this.#field.clear();
    const [first, last] = pageOf(term, this.#rows);
    return this.query.ask((options) => runTask("runningSums", [first, last - first + 1], options));
  }

  render(): TemplateResult | typeof nothing {
    const { answer, failure, pending } = this.query;
    if (!answer) return html`<p class="problem" role="alert">${failure}</p>`;
    const { width, font } = this.#host.size;
    const kept = Math.min(Math.max(Math.floor((width / font - 5) / 8.5), 1), 5);
    const row = ({ index, n, sum }: RunningSum) =>
      html`<tr><th scope="row">${grouped(index)}</th>
        <td>${elidedAndCounted(n, kept, WHOLE_DIGITS)}</td><td>${elidedAndCounted(sum, kept, WHOLE_DIGITS)}</td></tr>`;
    return html`<div class="table" role="group" aria-label=${text.table} tabindex="0" aria-busy=${pending}>
        <table><thead><tr><th scope="col">${text.term}</th>
          <th scope="col">${text.counters} <var>n</var></th><th scope="col">${text.runningSum}</th>
        </tr></thead><tbody>${answer.map(row)}</tbody></table>
      </div>
      ${this.#rows > PAGE_ROWS ? this.#paging() : nothing}
      <p class="problem" role="alert">${failure}</p>`;
  }

  get #rows(): number {
    return Math.min(this.#count, limitOf(Count.FirstTerm));
  }

  #go(term: number): void {
    this.ask(this.#count, term).run();
    this.#turned(term);
  }

  #paging(): TemplateResult {
    return html`<div class="bar paging">
      ${pager(this.#term, this.#rows, (term) => this.#go(term))}
      <div class="bar">${this.#field.label(text.goTo)}${this.#field.input(grouped(this.#term))}</div>
      ${this.#field.problem()}
      ${this.#count > this.#rows ? html`<p class="muted">${text.listEnds(this.#rows)}</p>` : nothing}
    </div>`;
  }
}
