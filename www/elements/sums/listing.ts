import { html, nothing, type TemplateResult } from "lit-html";
import { Count, limitOf, readCount } from "../../engine/small.js";
import { type RunningSum, runTask, type TablePage } from "../../engine/tasks.js";
import { download } from "../shared/download.js";
import { elidedAndCounted } from "../shared/number.js";
import { PAGE_ROWS, pager } from "../shared/pager.js";
import { progressBar } from "../shared/progress.js";
import { type Job, Query } from "../shared/query.js";
import { button } from "../shell/button.js";
import { Field } from "../shell/field.js";
import type { Host } from "../shell/figure.js";
import { grouped } from "../shell/text.js";
import { text } from "./text.js";

/** Two numbers this long fit side by side on a phone. */
const WHOLE_DIGITS = 12;

export const readFirstTerm = (typed: string) => readCount(Count.FirstTerm, typed);

/** The terms and running sums, a page at a time. */
export class Listing {
  readonly #page: Query<TablePage>;
  readonly #file: Query<[name: string, csv: string]>;
  readonly #host: Host;
  readonly #field: Field;
  #summed = 0;
  #first = 1;
  /** Once the table has gone past the sum, it may be turned back and forth across it. */
  #goesOn = false;
  #note = "";

  constructor(host: Host) {
    this.#host = host;
    this.#page = new Query(host);
    this.#file = new Query(host, ([name, csv]) => {
      download(name, new Blob([csv], { type: "text/csv" }));
      this.#note = text.savingTable(name);
      host.announce(this.#note);
    });
    this.#field = new Field(host, "from", (typed) => this.#go(readFirstTerm(typed)), {
      onLeaving: false,
    });
  }

  get queries(): Job[] {
    return [this.#page, this.#file];
  }

  /** Asks for the page that starts at term `first`, in the table for a sum of `summed` terms. */
  ask(summed: number, first: number): Query<TablePage> {
    this.#goesOn = first > summed || (this.#goesOn && summed === this.#summed);
    this.#summed = summed;
    this.#first = first;
    this.#note = "";
    this.#field.clear();
    // A page may have been turned while the new sum was on its way.
    if (this.#host.reflected("from")) this.#reflect();
    const last = this.#last;
    const end = this.#goesOn ? Math.max(last, Math.min(summed, this.#end)) : this.#end;
    return this.#page.ask((options) => runTask("tablePage", [first, last, end], options));
  }

  render(): TemplateResult {
    const { answer, pending } = this.#page;
    if (!answer) return this.#page.problem();
    const { width, font } = this.#host.size;
    const kept = Math.min(Math.max(Math.floor((width / font - 5) / 8.5), 1), 5);
    const row = ({ index, n, sum }: RunningSum) =>
      html`<tr><th scope="row">${grouped(Number(index))}</th>
        <td>${elidedAndCounted(n, kept, WHOLE_DIGITS)}</td><td>${elidedAndCounted(sum, kept, WHOLE_DIGITS)}</td></tr>`;
    return html`<div class="table" role="group" aria-label=${text.table} tabindex="0" aria-busy=${pending}>
        <table><thead><tr><th scope="col">${text.index}</th>
          <th scope="col">${text.counters} <var>n</var></th><th scope="col">${text.runningSum}</th>
        </tr></thead><tbody>${answer.rows.map(row)}</tbody></table>
      </div>
      ${this.#controls(answer)}
      ${this.#page.problem()} ${this.#file.problem()}`;
  }

  /** The table ends with the sum that was asked for. */
  get #end(): number {
    const limit = limitOf(Count.FirstTerm);
    return this.#goesOn ? limit : Math.min(this.#summed, limit);
  }

  get #last(): number {
    return Math.min(this.#first + PAGE_ROWS - 1, this.#end);
  }

  #go(first: number): void {
    this.ask(this.#summed, first).run();
    this.#reflect();
    // The pager has gone if the whole table now fits.
    if (first === 1 && this.#last === this.#end) this.#host.redraw("#from");
  }

  #reflect(): void {
    this.#host.reflect({ from: this.#first === 1 ? null : this.#first });
  }

  #save([first, last]: TablePage["saved"]): void {
    const name = text.tableFileName(first, last);
    this.#file.ask(async (options) => [name, await runTask("tableAsCsv", [first, last], options)]);
    this.#file.run();
  }

  #controls({ saved }: TablePage): TemplateResult {
    const [first, last, end] = [this.#first, this.#last, this.#end];
    const go = (term: number) => this.#go(term);
    const turning = pager([first, last], end, go, Math.max(end - PAGE_ROWS + 1, 1));
    const field = this.#field;
    const start = html`<div class="bar">${field.label(text.startAt)}${field.input(grouped(first))}</div>`;
    const { pending, progress } = this.#file;
    const cancel = () => {
      this.#file.ask(undefined);
      this.#host.redraw(".csv");
    };
    const save = { class: "csv", enabled: !pending && !this.#page.pending };
    const stops = last === end && this.#summed > end;
    return html`<div class="bar paging">
        ${first > 1 || last < end ? turning : nothing} ${start}
        ${button(text.saveTable(...saved), () => this.#save(saved), save)} ${field.problem()}
      </div>
      ${pending ? progressBar(text.writing, progress, cancel) : nothing}
      ${stops ? html`<p class="muted">${text.listEnds(end)}</p>` : nothing}
      ${this.#note ? html`<p class="muted note">${this.#note}</p>` : nothing}`;
  }
}
