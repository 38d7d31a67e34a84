import { html, nothing, type TemplateResult } from "lit-html";
import { clamp } from "../../drawings/clamp.js";
import { loadChains, type RunningSum, type TablePage } from "../../engine/chains.js";
import { Count, limitOf } from "../../engine/core.js";
import { runNumbers } from "../../engine/numbers.js";
import type { Solved } from "../../engine/question.js";
import { grouped } from "../../words/format.js";
import { controlsWords } from "../../words/generated/controls.js";
import { sumsWords } from "../../words/generated/sums.js";
import { button } from "../controls/button.js";
import { rangeName } from "../controls/count.js";
import { download } from "../controls/download.js";
import { elidedAndCounted } from "../controls/number.js";
import { PAGE_ROWS, pager } from "../controls/pager.js";
import { progressBar } from "../controls/progress.js";
import { Query } from "../controls/query.js";
import { type Format, tableFile } from "../controls/spreadsheet.js";
import { NumberBox } from "../controls/text-box.js";
import type { Host } from "../shell/figure.js";
import { readFirstTerm, type SumsState } from "./state.js";

/** Two numbers this long fit side by side on a phone. */
const WHOLE_DIGITS = 12;

/** Up to here no sum of the usual terms has more digits than a spreadsheet keeps. */
const SHORT_TERMS = 38;

/** The terms and running sums, a page at a time. */
export class Listing {
  readonly #page: Query<TablePage>;
  readonly #file: Query<[name: string, contents: Blob]>;
  readonly #box: NumberBox;
  #summed = 0;
  #solved: Solved;
  /** The last term that there is, or that a table can reach. */
  #last = 0;
  #note = "";

  /** `latest` resolves, to nothing if it is refused, once the count in the box has been summed. */
  constructor(
    private readonly host: Host<SumsState, Partial<SumsState>>,
    private readonly latest: () => Promise<unknown>,
  ) {
    this.#page = new Query(host);
    this.#file = new Query(host, ([file, contents]) => {
      download(file, contents);
      this.#note = sumsWords(host).savingTable({ file, isPlain: file.endsWith(".csv") });
      host.notices.announce(this.#note);
    });
    this.#box = new NumberBox(host, "from", (typed) => this.#go(readFirstTerm(typed)));
  }

  /** Asks for the state's page, in the table for a sum of `summed` terms. `lastTerm` is where a question's terms end. */
  follow(solved: Solved, summed: number, lastTerm = Infinity): unknown {
    this.#solved = solved;
    this.#summed = summed;
    this.#last = Math.min(lastTerm, limitOf(Count.FirstTerm));
    const [first, last, end] = this.#span;
    const page: [Solved, number, number, number] = [
      solved,
      first,
      last,
      first > summed ? last : end,
    ];
    if (this.#page.isAbout(page)) return undefined;
    this.#note = "";
    this.#box.clear();
    return this.#page.want(page, async () => (await loadChains()).tablePage(...page));
  }

  table(): TemplateResult {
    const { host } = this;
    const { answer, pending } = this.#page;
    const words = sumsWords(this.host);
    if (!answer) return this.#page.problem();
    const kept = clamp(Math.floor((host.size.width / host.size.font - 5) / 8.5), 1, 5);
    const row = ({ index, n, sum }: RunningSum) =>
      html`<tr><th scope="row">${grouped(host, Number(index))}</th>
        ${[n, sum].map((number) => html`<td>${elidedAndCounted(host, number, kept, WHOLE_DIGITS)}</td>`)}</tr>`;
    return html`<div class="table" role="group" aria-label=${words.table} tabindex="0" aria-busy=${pending}>
        <table><thead><tr>${[words.index, this.#solved ? words.value : words.counters, words.runningSum].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${answer.rows.map(row)}</tbody></table>
      </div>
      ${this.#page.problem()}`;
  }

  pager(): unknown {
    const [first, last, end] = this.#span;
    const lastPage = Math.max(end - PAGE_ROWS + 1, 1);
    return this.#page.answer && (first > 1 || last < end)
      ? pager(this.host, [first, last], end, (term) => this.#go(term), lastPage)
      : nothing;
  }

  /** The table ends with the sum that was asked for, unless the page starts past that. */
  get #span(): [first: number, last: number, end: number] {
    const first = Math.min(this.host.state.from, this.#last);
    const end = Math.min(first > this.#summed ? Infinity : this.#summed, this.#last);
    return [first, Math.min(first + PAGE_ROWS - 1, end), end];
  }

  #go(from: number): void {
    this.host.act({ from });
    const [first, last, end] = this.#span;
    // The pager has gone if the whole table now fits.
    if (first === 1 && last === end) this.host.redraw("#from");
  }

  async #save(format: Format): Promise<void> {
    if (!(await this.latest()) || !(await this.#box.submitDraft())) return;
    await this.#page.run();
    const [start = 1, stop = 1] = this.#page.answer?.saved ?? [];
    await this.#file.ask(async (options) => [
      `terms-${start}-to-${stop}.${format}`,
      await tableFile(
        this.host,
        await runNumbers("tableAsCsv", [this.#solved, start, stop], options),
        format,
      ),
    ]);
  }

  /** The ways to other pages, and to a file. */
  tools(): unknown {
    if (!this.#page.answer) return nothing;
    const [start, stop] = this.#page.answer.saved;
    const { host } = this;
    const box = this.#box;
    const file = this.#file;
    const words = sumsWords(this.host);
    const [first, last, end] = this.#span;
    const cancel = () => {
      file.cancel();
      host.redraw(".csv");
    };
    return html`<div class="bar paging">
        ${this.pager()} <div class="bar">${box.label(words.startAt)}${box.input(grouped(host, first))}</div>
        <div class="bar">${button(words.saveTable({ range: rangeName(host, start, stop) }), () => this.#save("csv"), { class: "csv", enabled: !file.pending })}
          ${stop > SHORT_TERMS || this.#solved ? button(controlsWords(host).spreadsheet, () => this.#save("xlsx"), { enabled: !file.pending }) : nothing}</div>
        ${box.problem()}
      </div>
      ${file.pending ? progressBar(host, words.writing, file.progress, cancel) : nothing}
      ${last === end && this.#summed > end ? html`<p class="muted">${words.listEnds({ last })}</p>` : nothing}
      ${this.#note ? html`<p class="muted note">${this.#note}</p>` : nothing} ${file.problem()}`;
  }
}
