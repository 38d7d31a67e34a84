import { html, nothing, type TemplateResult } from "lit-html";
import plotStyles from "../../drawings/plot/plot.css";
import { distinct, isEven, type Size, writeSizes } from "../../state/sizes.js";
import { EMPTY, isEmpty, withRow } from "../../state/work.js";
import { problemsWords } from "../../words/generated/problems.js";
import { tableWords } from "../../words/generated/table.js";
import { workWords } from "../../words/generated/work.js";
import { storedList } from "../../words/marks.js";
import { button } from "../controls/button.js";
import numberStyles from "../controls/numbers.css";
import { TextBox } from "../controls/text-box.js";
import { Desk, keptTurns } from "../results/desk.js";
import { draftSubmitters, type Loan, loanOf } from "../results/lent-table.js";
import { earlierOn } from "../results/turn-label.js";
import upkeepStyles from "../results/upkeep.css";
import { troubleWith, Upkeep, unreadableIn } from "../results/upkeep.js";
import { SaveButton } from "../save/button.js";
import type { Definition, Figure, Host } from "../shell/figure.js";
import { Cells } from "./cells.js";
import { plot } from "./drawings/plot.js";
import type { Gathered } from "./file.js";
import { HandingIn } from "./handing-in.js";
import { OpenedBoard } from "./opened-board.js";
import { type Column, rowsOf, type ShownRow } from "./rows.js";
import { model, readRows, SECTIONS, type Section, type TableState } from "./state.js";
import styles from "./table.css";
import { slotFor, Tester } from "./tester.js";

const USUAL_SIZES = [1, 2, 3, 4, 5, 10].map((side) => ({ red: side, blue: side }));

/** `<swap-table>`: a pupil's results, predictions and formula. */
class TableFigure implements Figure<TableState> {
  readonly styles = [numberStyles, plotStyles, upkeepStyles, styles];
  readonly #cells: Cells;
  readonly #tester: Tester;
  readonly #adder: TextBox;
  readonly #saver: SaveButton;
  readonly #handingIn: HandingIn;
  readonly #commit = () => {
    for (const box of this.#boxes) box.submit();
  };
  readonly #board: OpenedBoard;
  readonly #upkeep: Upkeep;
  readonly #loan?: Loan;
  readonly #desk: Desk;
  #lastTurn?: string;

  constructor(private readonly host: Host<TableState, Partial<TableState>>) {
    this.#loan = loanOf(host.element);
    const desk = this.#loan?.desk ?? new Desk(host.element, "reader");
    this.#desk = desk;
    this.#lastTurn = desk.turn?.id;
    this.#board = new OpenedBoard(host, desk);
    this.#cells = new Cells(host, desk, (size) => this.#board.open(size));
    this.#tester = new Tester(host, desk);
    this.#adder = new TextBox(host, "size", (list) => this.#add(storedList(host, list)), {
      onLeaving: false,
    });
    this.#saver = new SaveButton(host);
    this.#handingIn = new HandingIn(host, desk, () => this.#gather());
    this.#upkeep = new Upkeep(host);
    draftSubmitters.set(host.element, async () =>
      (await Promise.all(this.#boxes.map((box) => box.submitDraft()))).every(Boolean),
    );
    this.seen();
  }

  readonly follow = () => {
    const turn = this.#desk.turn?.id;
    if (this.#lastTurn && turn !== this.#lastTurn) this.#dropDrafts();
    this.#lastTurn = turn;
    this.#tester.follow(this.#has("formula") ? this.#formula : undefined, this.#sizes);
    this.host.redraw();
  };

  seen(): void {
    if (!this.host.element.isConnected) return;
    this.#desk.store.listeners.add(this.follow);
    addEventListener("pagehide", this.#commit);
    this.follow();
  }

  removed(): void {
    this.#commit();
    this.#desk.store.listeners.delete(this.follow);
    removeEventListener("pagehide", this.#commit);
  }

  render(): TemplateResult {
    const { host } = this;
    const { store, owner } = this.#desk;
    if (this.#loan?.isHandIn)
      return html`<div class="results">${this.#handingIn.render(this.#formula, true)}</div>`;
    const rows = this.#rows(this.#sizes, host.shown.fewest ? host.state.given : []);
    const columns = this.#columns(rows);
    if (host.figure)
      return html`<div class="bare">${plot(host, rows.filter(isEven), columns)}</div>`;
    const plotted = () =>
      html`<div class="plotted">${plot(host, rows.filter(isEven), columns)}${this.#saver.button()}${this.#saver.panel()}</div>`;
    return html`<div class="results">
      ${this.#loan ? nothing : [troubleWith(host, store), unreadableIn(host, store)]}
      ${host.shown.settings ? this.#switches() : nothing}
      <div class="work" part="work"><div>${this.#cells.render(rows, columns)}</div> ${this.#has("plot") ? plotted() : nothing}</div>
      ${this.#board.render(this.#has("split"))}
      ${this.#has("formula") ? this.#tester.render(rows, this.#formula) : nothing}
      ${this.#handingIn.render(this.#formula)} ${owner === "reader" || owner === "lesson" ? this.#footer() : nothing}</div>`;
  }

  /** Those that hold the pupil's work. */
  get #boxes(): TextBox[] {
    return [...this.#cells.boxes, this.#tester.box, this.#handingIn.box];
  }

  get #sizes(): Size[] {
    const { sizes, added } = this.host.state;
    return sizes ?? distinct([...USUAL_SIZES, ...added, ...this.#desk.work.rows]);
  }

  get #formula(): string | undefined {
    return this.#desk.work[slotFor(this.#sizes)];
  }

  #rows(sizes: Size[], given: Size[]): ShownRow[] {
    // An author's own plot is the same for every reader.
    const isAuthors = this.host.figure !== undefined && this.host.state.given.length > 0;
    const work = isAuthors ? EMPTY : this.#desk.work;
    const rows = rowsOf(work, sizes, given, this.#loan?.countsOnlyWins);
    return rows.map((row) => ({ ...row, ...this.#tester.valueOn(row) }));
  }

  #allows(section: Section): boolean {
    const { splitColumns, formulas } = this.host.shown;
    return (section !== "split" || splitColumns) && (section !== "formula" || formulas);
  }

  #has(section: Section): boolean {
    return this.host.state.show.includes(section) && this.#allows(section);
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
    const { host } = this;
    const words = tableWords(this.host);
    const toggle = (section: Section) =>
      host.act({
        show: SECTIONS.filter((other) => host.state.show.includes(other) !== (other === section)),
      });
    const option = (section: Section) =>
      html`<button aria-label=${words.sections[section]} aria-pressed=${this.#has(section)} @click=${() => toggle(section)}>${words.sections[section]}</button>`;
    return html`<div class="bar sections" role="group" aria-label=${words.show}>${SECTIONS.filter((section) => this.#allows(section)).map(option)}</div>`;
  }

  #add(list: string): void {
    const added = readRows("newSize")(list);
    const { state } = this.host;
    const all = readRows("sizes")(
      writeSizes(distinct([...(state.sizes ?? state.added), ...added])),
    );
    this.host.act(state.sizes ? { sizes: all } : { added: all });
    for (const size of added) this.#desk.change((work) => withRow(work, size, (row) => row));
  }

  async #gather(): Promise<Gathered> {
    for (const box of this.#cells.boxes) box.submit();
    await this.#tester.submitDraft();
    const rows = this.#rows(distinct([...this.#sizes, ...this.#desk.work.rows]), []);
    const ifAny = (column: Column) =>
      rows.some((row) => row[column] !== undefined) ? [column] : [];
    const formula = this.#formula;
    const columns = [...ifAny("prediction"), ...this.#columns(rows)];
    return {
      rows,
      columns: [...new Set(formula ? [...columns, "formula" as const] : columns)],
      formula,
    };
  }

  /** Nothing that one person left half done is shown to the next, or goes into their work. */
  #dropDrafts(): void {
    this.#board.follow();
    this.#cells.clear();
    this.#tester.clear();
    this.#adder.clear();
    this.#handingIn.clear();
    this.#upkeep.close();
    if (this.host.state.added.length > 0) this.host.act({ added: [] });
  }

  #clear(): void {
    this.#desk.takeTurn();
    this.host.notices.announce(tableWords(this.host).cleared);
    this.host.emit("swap-clear", null);
  }

  #footer(): TemplateResult {
    const { host } = this;
    const adder = this.#adder;
    const words = tableWords(host);
    const { work, store } = this.#desk;
    const earlier = earlierOn(host, this.#desk);
    const undo = () => {
      earlier[0]?.takeUp();
      host.emit("swap-unclear", null);
      host.redraw(".clear");
    };
    const add = html`<div class="bar adder">${adder.label(problemsWords(host).labels.newSize)}${adder.input("")}
      ${button(words.add, () => adder.submit(""))}</div>`;
    const clear = button(words.clear, () => this.#clear(), {
      class: "quiet clear",
      icon: "bin",
      enabled: !isEmpty(work) || this.#board.isOpen,
    });
    const cleared = html`<p class="bar cleared">${words.cleared} ${button(words.undoClear, undo, { icon: "undo" })}</p>`;
    return html`<div class="bar upkeep">${host.shown.settings ? add : nothing} ${clear}
      ${this.#upkeep.render(store, workWords(host).earlier, earlier)}
      ${isEmpty(work) && earlier.length > 0 ? cleared : nothing} ${adder.problem()}</div>`;
  }
}

export default {
  model,
  figure: (host) => new TableFigure(host),
  problems: tableWords,
  // A cell is taken up as the page closes, when there is no time to load anything.
  prepare: () => keptTurns.open(),
} satisfies Definition<TableState, Partial<TableState>>;
