import { html, nothing, type TemplateResult } from "lit-html";
import plotStyles from "../../drawings/plot/plot.css";
import { distinct, isEven, type Size, writeSizes } from "../../state/sizes.js";
import { EMPTY, isEmpty, withRow } from "../../state/work.js";
import { controlsWords } from "../../words/generated/controls.js";
import { problemsWords } from "../../words/generated/problems.js";
import { tableWords } from "../../words/generated/table.js";
import { button } from "../controls/button.js";
import { download } from "../controls/download.js";
import numberStyles from "../controls/numbers.css";
import { hiding, opened, passedOn } from "../controls/opened.js";
import { TextBox } from "../controls/text-box.js";
import { change, listen, load } from "../results/store.js";
import { SaveButton } from "../save/button.js";
import type { Definition, Figure, Host } from "../shell/figure.js";
import { Cells } from "./cells.js";
import { toCsv } from "./csv.js";
import { plot } from "./drawings/plot.js";
import { type Column, rowsOf, type ShownRow } from "./rows.js";
import { model, readRows, SECTIONS, type Section, type TableState } from "./state.js";
import styles from "./table.css";
import { slotFor, Tester } from "./tester.js";

const USUAL_SIZES = [1, 2, 3, 4, 5, 10].map((side) => ({ red: side, blue: side }));

/** What was last cleared, which any table on the page can bring back until new work begins. */
let cleared = EMPTY;

/** `<swap-table>`: a pupil's results, predictions and formula. */
class TableFigure implements Figure<TableState> {
  readonly styles = [numberStyles, plotStyles, styles];
  readonly #host: Host<TableState, Partial<TableState>>;
  readonly #cells: Cells;
  readonly #tester: Tester;
  readonly #adder: TextBox;
  readonly #saver: SaveButton;
  readonly #commit = () => this.#cells.commit();
  #stored = load();
  #opened?: Size;

  constructor(host: Host<TableState, Partial<TableState>>) {
    this.#host = host;
    this.#cells = new Cells(host, (size) => this.#open(size));
    this.#tester = new Tester(host);
    this.#adder = new TextBox(host, "size", (list) => this.#add(list), { onLeaving: false });
    this.#saver = new SaveButton(host);
    this.seen();
  }

  readonly follow = () => {
    this.#stored = load();
    this.#tester.follow(this.#has("formula") ? this.#formula : undefined, this.#sizes);
    this.#host.redraw();
  };

  seen(): void {
    if (!this.#host.element.isConnected) return;
    listen(this.follow, true);
    addEventListener("pagehide", this.#commit);
    this.follow();
  }

  removed(): void {
    this.#commit();
    listen(this.follow, false);
    removeEventListener("pagehide", this.#commit);
  }

  render(): TemplateResult {
    const [host, saver, { work, troubles }] = [this.#host, this.#saver, this.#stored];
    const known = rowsOf(work, this.#sizes, host.shown.fewest ? host.state.given : []);
    const rows = known.map((row) => ({ ...row, formula: this.#tester.valueOn(row) }));
    const columns = this.#columns(rows);
    const plotted = () =>
      html`<div class="plotted">${plot(host, rows.filter(isEven), columns)}${saver.button()}${saver.panel()}</div>`;
    return html`<div class="results">
      ${troubles.map((trouble) => html`<p class="trouble" role="alert">${tableWords(host).troubles[trouble]}</p>`)}
      ${host.shown.settings ? this.#switches() : nothing}
      <div class="work"><div>${this.#cells.render(rows, columns)}</div> ${this.#has("plot") ? plotted() : nothing}</div>
      ${this.#opened ? this.#board(this.#opened) : nothing}
      ${this.#has("formula") ? this.#tester.render(rows, this.#formula) : nothing}
      ${this.#actions(rows, columns)}</div>`;
  }

  rendered(): void {
    this.#saver.rendered();
  }

  get #sizes(): Size[] {
    return this.#host.state.sizes ?? distinct([...USUAL_SIZES, ...this.#stored.work.rows]);
  }

  get #formula(): string | undefined {
    return this.#stored.work[slotFor(this.#sizes)];
  }

  #allows(section: Section): boolean {
    const { hopsAndSlides, formulas } = this.#host.shown;
    return (section !== "split" || hopsAndSlides) && (section !== "formula" || formulas);
  }

  #has(section: Section): boolean {
    return this.#host.state.show.includes(section) && this.#allows(section);
  }

  #columns(rows: ShownRow[]): Column[] {
    const isShown: Record<Column, boolean> = {
      prediction: this.#has("predictions"),
      moves: true,
      helped: rows.some(({ helped }) => helped !== undefined),
      formula: this.#has("formula") && this.#formula !== undefined,
      difference: this.#has("differences"),
      second: this.#has("differences"),
      hops: this.#has("split"),
      slides: this.#has("split"),
    };
    return (Object.keys(isShown) as Column[]).filter((column) => isShown[column]);
  }

  #switches(): TemplateResult {
    const [host, words] = [this.#host, tableWords(this.#host)];
    const toggle = (section: Section) =>
      host.act({
        show: SECTIONS.filter((other) => host.state.show.includes(other) !== (other === section)),
      });
    const option = (section: Section) =>
      html`<button aria-label=${words.sections[section]} aria-pressed=${this.#has(section)} @click=${() => toggle(section)}>${words.sections[section]}</button>`;
    return html`<div class="bar sections" role="group" aria-label=${words.show}>${SECTIONS.filter((section) => this.#allows(section)).map(option)}</div>`;
  }

  #add(list: string): void {
    const [added, { sizes }] = [readRows("newSize")(list), this.#host.state];
    if (sizes)
      this.#host.act({ sizes: readRows("sizes")(writeSizes(distinct([...sizes, ...added]))) });
    for (const size of added) change((work) => withRow(work, size, (row) => row));
  }

  #actions(rows: ShownRow[], columns: Column[]): TemplateResult {
    const [host, adder, { work }, words] = [
      this.#host,
      this.#adder,
      this.#stored,
      tableWords(this.#host),
    ];
    const save = () =>
      download("swapping-counters-results.csv", toCsv(host, rows, columns, this.#formula));
    const clear = () => {
      cleared = work;
      this.#cells.clear();
      this.#tester.clear();
      change(() => EMPTY);
      host.announce(words.cleared);
    };
    const undo = () => {
      const restored = cleared;
      change((now) => (isEmpty(now) ? restored : now));
      host.redraw(".upkeep button");
    };
    const add = html`<div class="bar adder">${adder.label(problemsWords(host).labels.newSize)}${adder.input("")}
      ${button(words.add, () => adder.submit(""))}</div>`;
    return html`<div class="bar upkeep">${host.shown.settings ? add : nothing}
      ${button(words.csv, save)} ${button(words.clear, clear, { enabled: !isEmpty(work) })}
      ${isEmpty(work) && !isEmpty(cleared) ? html`<p class="cleared">${words.cleared} ${button(words.undoClear, undo)}</p>` : nothing}
      ${adder.problem()}</div>`;
  }

  #open(size?: Size): void {
    if (size && !this.#host.emit("swap-open", { red: size.red, blue: size.blue })) return;
    const row = this.#opened;
    this.#opened = size;
    this.#host.redraw(size ? ".opened button" : `.play-${row?.red}-${row?.blue}`);
  }

  /** It never tells the answer, whatever the table may. */
  #board({ red, blue }: Size): TemplateResult {
    const host = this.#host;
    const hide = hiding(host, `minimum solution controls ${this.#has("split") ? "" : "split"}`);
    const board = html`<swap-board red=${red} blue=${blue} rules=${host.state.rules} pieces=${passedOn(host, "pieces")} hide=${hide}></swap-board>`;
    return opened(controlsWords(host).closeBoard, () => this.#open(), `${red} ${blue}`, board);
  }
}

export default {
  model,
  figure: (host) => new TableFigure(host),
  problems: tableWords,
} satisfies Definition<TableState, Partial<TableState>>;
