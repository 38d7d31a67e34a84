import { html, nothing, type TemplateResult } from "lit-html";
import plotStyles from "../../drawings/plot/plot.css";
import { loadSmall } from "../../engine/small.js";
import { distinct, isEven, type Size, writeSizes } from "../../state/sizes.js";
import type { Store } from "../../state/store.js";
import { EMPTY, isEmpty, type Work, withRow } from "../../state/work.js";
import { controlsWords } from "../../words/generated/controls.js";
import { problemsWords } from "../../words/generated/problems.js";
import { tableWords } from "../../words/generated/table.js";
import { storedList } from "../../words/marks.js";
import { button } from "../controls/button.js";
import controlStyles from "../controls/controls.css";
import numberStyles from "../controls/numbers.css";
import { hiding, opened, passedOn } from "../controls/opened.js";
import { TextBox } from "../controls/text-box.js";
import { settlers } from "../results/settlers.js";
import { storeFor } from "../results/stores.js";
import { forgetTrails } from "../results/trails.js";
import { SaveButton } from "../save/button.js";
import type { Definition, Figure, Host } from "../shell/figure.js";
import { Cells } from "./cells.js";
import { plot } from "./drawings/plot.js";
import { type Gathered, HandingIn } from "./handing-in.js";
import { type Column, rowsOf, type ShownRow } from "./rows.js";
import { model, readRows, SECTIONS, type Section, type TableState } from "./state.js";
import styles from "./table.css";
import { slotFor, Tester } from "./tester.js";

const USUAL_SIZES = [1, 2, 3, 4, 5, 10].map((side) => ({ red: side, blue: side }));

/** `<swap-table>`: a pupil's results, predictions and formula. */
class TableFigure implements Figure<TableState> {
  readonly styles = [controlStyles, numberStyles, plotStyles, styles];
  readonly #host: Host<TableState, Partial<TableState>>;
  readonly #cells: Cells;
  readonly #tester: Tester;
  readonly #adder: TextBox;
  readonly #saver: SaveButton;
  readonly #handingIn: HandingIn;
  readonly #commit = () => {
    for (const box of this.#boxes) box.submit();
  };
  readonly #store: Store<Work>;
  #stored: ReturnType<Store<Work>["load"]>;
  #opened?: Size;

  constructor(host: Host<TableState, Partial<TableState>>) {
    this.#host = host;
    this.#store = storeFor(host.element);
    this.#stored = this.#store.load();
    this.#cells = new Cells(host, (size) => this.#open(size));
    this.#tester = new Tester(host);
    this.#adder = new TextBox(host, "size", (list) => this.#add(storedList(host, list)), {
      onLeaving: false,
    });
    this.#saver = new SaveButton(host);
    this.#handingIn = new HandingIn(host, () => this.#gather());
    settlers.set(host.element, async () =>
      (await Promise.all(this.#boxes.map((box) => box.settle()))).every(Boolean),
    );
    this.seen();
  }

  readonly follow = () => {
    const before = this.#stored.work;
    this.#stored = this.#store.load();
    if (`${before.edits}` !== `${this.#stored.work.edits}`) this.#handingIn.outdate();
    // It has been cleared, perhaps in another table, for the next pupil.
    if (!isEmpty(before) && isEmpty(this.#stored.work)) this.#opened = undefined;
    this.#tester.follow(this.#has("formula") ? this.#formula : undefined, this.#sizes);
    this.#host.redraw();
  };

  seen(): void {
    if (!this.#host.element.isConnected) return;
    this.#store.listeners.add(this.follow);
    addEventListener("pagehide", this.#commit);
    this.follow();
  }

  removed(): void {
    this.#commit();
    this.#store.listeners.delete(this.follow);
    removeEventListener("pagehide", this.#commit);
  }

  render(): TemplateResult {
    const [host, saver, { troubles }] = [this.#host, this.#saver, this.#stored];
    const rows = this.#rows(this.#sizes, host.shown.fewest ? host.state.given : []);
    const columns = this.#columns(rows);
    if (host.figure)
      return html`<div class="bare">${plot(host, rows.filter(isEven), columns)}</div>`;
    const plotted = () =>
      html`<div class="plotted">${plot(host, rows.filter(isEven), columns)}${saver.button()}${saver.panel()}</div>`;
    return html`<div class="results">
      ${troubles.map((trouble) => html`<p class="trouble" role="alert">${tableWords(host).troubles[trouble]}</p>`)}
      ${host.shown.settings ? this.#switches() : nothing}
      <div class="work" part="work"><div>${this.#cells.render(rows, columns)}</div> ${this.#has("plot") ? plotted() : nothing}</div>
      ${this.#opened ? this.#board(this.#opened) : nothing}
      ${this.#has("formula") ? this.#tester.render(rows, this.#formula) : nothing}
      ${this.#handingIn.render()} ${this.#upkeep()}</div>`;
  }

  /** Those that hold the pupil's work. */
  get #boxes(): TextBox[] {
    return [...this.#cells.boxes, this.#tester.box, this.#handingIn.box];
  }

  get #sizes(): Size[] {
    const { sizes, added } = this.#host.state;
    return sizes ?? distinct([...USUAL_SIZES, ...added, ...this.#stored.work.rows]);
  }

  get #formula(): string | undefined {
    return this.#stored.work[slotFor(this.#sizes)];
  }

  #rows(sizes: Size[], given: Size[]): ShownRow[] {
    // An author's own plot is the same for every reader.
    const isAuthors = this.#host.figure !== undefined && this.#host.state.given.length > 0;
    const rows = rowsOf(isAuthors ? EMPTY : this.#stored.work, sizes, given);
    return rows.map((row) => ({ ...row, ...this.#tester.valueOn(row) }));
  }

  #allows(section: Section): boolean {
    const { hopsAndSlides, formulas } = this.#host.shown;
    return (section !== "split" || hopsAndSlides) && (section !== "formula" || formulas);
  }

  #has(section: Section): boolean {
    return this.#host.state.show.includes(section) && this.#allows(section);
  }

  #columns(rows: ShownRow[]): Column[] {
    const isShown: Partial<Record<Column, boolean>> = {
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
    const [added, { state }] = [readRows("newSize")(list), this.#host];
    const all = readRows("sizes")(
      writeSizes(distinct([...(state.sizes ?? state.added), ...added])),
    );
    this.#host.act(state.sizes ? { sizes: all } : { added: all });
    for (const size of added) this.#store.change((work) => withRow(work, size, (row) => row));
  }

  async #gather(): Promise<Gathered> {
    for (const box of this.#cells.boxes) box.submit();
    await this.#tester.settle();
    const rows = this.#rows(distinct([...this.#sizes, ...this.#stored.work.rows]), []);
    const ifAny = (column: Column) =>
      rows.some((row) => row[column] !== undefined) ? [column] : [];
    const formula = this.#formula;
    const columns = [...ifAny("prediction"), ...this.#columns(rows), ...ifAny("played")];
    return {
      rows,
      columns: [...new Set(formula ? [...columns, "formula" as const] : columns)],
      formula,
    };
  }

  #clear(): void {
    if (!isEmpty(this.#stored.work)) this.#store.cleared = this.#stored.work;
    this.#opened = undefined;
    this.#cells.clear();
    this.#tester.clear();
    this.#adder.clear();
    this.#handingIn.box.clear();
    this.#store.change(() => EMPTY);
    forgetTrails();
    this.#host.act({ added: [] });
    this.#host.announce(tableWords(this.#host).cleared);
    this.#host.emit("swap-clear", null);
  }

  #upkeep(): TemplateResult {
    const [host, adder, words] = [this.#host, this.#adder, tableWords(this.#host)];
    const [{ work }, { cleared = EMPTY }] = [this.#stored, this.#store];
    const undo = () => {
      this.#store.change((now) => (isEmpty(now) ? cleared : now));
      host.redraw(".clear");
    };
    const add = html`<div class="bar adder">${adder.label(problemsWords(host).labels.newSize)}${adder.input("")}
      ${button(words.add, () => adder.submit(""))}</div>`;
    const clear = button(words.clear, () => this.#clear(), {
      class: "clear",
      icon: "bin",
      enabled: !isEmpty(work) || this.#opened !== undefined,
    });
    return html`<div class="bar upkeep">${host.shown.settings ? add : nothing} ${clear}
      ${isEmpty(work) && !isEmpty(cleared) ? html`<p class="bar cleared">${words.cleared} ${button(words.undoClear, undo, { icon: "undo" })}</p>` : nothing}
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
  // A cell is taken up as the page closes, when there is no time to load anything.
  prepare: loadSmall,
} satisfies Definition<TableState, Partial<TableState>>;
