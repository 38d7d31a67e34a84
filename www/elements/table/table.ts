import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import plotStyles from "../../plot/plot.css";
import { download } from "../shared/download.js";
import numberStyles from "../shared/numbers.css";
import { distinct, readSizes, type Size, writeSizes } from "../shared/sizes.js";
import { button } from "../shell/button.js";
import { Extra } from "../shell/extra.js";
import { Field } from "../shell/field.js";
import type { Figure, Host } from "../shell/figure.js";
import { saveButton } from "../shell/save.js";
import { toCsv } from "./csv.js";
import { Grid } from "./grid.js";
import { type Column, type Line, linesOf } from "./lines.js";
import { plot } from "./plot.js";
import { Sections } from "./sections.js";
import { change, current, listen } from "./store.js";
import styles from "./table.css";
import { Tester } from "./tester.js";
import { text } from "./text.js";
import { EMPTY, type Work, withRestored, withRow } from "./work.js";

const USUAL_SIZES = "1,2,3,4,5,10";
const MOST_SIZES = 30;

/** `<swap-table>`: a pupil's results, predictions and formula. */
export class TableFigure implements Figure {
  readonly styles = [numberStyles, plotStyles, styles];
  readonly #host: Host;
  readonly #grid: Grid;
  readonly #tester: Tester;
  readonly #sections: Sections;
  readonly #adder: Field;
  readonly #saver;
  readonly #redraw = () => this.#host.redraw();
  /** Those that the author asked for, if any. */
  #sizes?: Size[];
  #opened?: Size;
  #cleared?: Work;

  constructor(host: Host) {
    this.#host = host;
    this.#grid = new Grid(host, (size) => this.#open(size));
    this.#tester = new Tester(host);
    this.#sections = new Sections(host);
    this.#adder = new Field(host, "size", (list) => this.#add(list), { onLeaving: false });
    this.#saver = new Extra(host, async () => {
      const { onScreen, Saver } = await import("../save/saver.js");
      return new Saver(host, () => onScreen(host, "svg[data-name]"));
    });
  }

  configure(): void {
    const read = (list: string) => readSizes(list, MOST_SIZES);
    this.#sizes = this.#host.read("sizes", read, this.#sizes);
    this.#sections.configure();
  }

  setVisible(visible: boolean): void {
    if (!visible) return;
    listen(this.#redraw, true);
    this.#redraw();
  }

  removed(): void {
    listen(this.#redraw, false);
  }

  render(): TemplateResult {
    const [host, sections] = [this.#host, this.#sections];
    const { work, troubles } = current();
    const lines = linesOf(work, this.#listed(work)).map((line) => ({
      ...line,
      formula: this.#tester.valueOn(line),
    }));
    const columns = sections.columns(work.formula !== undefined);
    return html`<div class="results">
      ${troubles.map((trouble) => html`<p class="trouble" role="alert">${text.troubles[trouble]}</p>`)}
      ${host.shows("controls") ? sections.switches() : nothing}
      <div class="work"><div>${this.#grid.render(lines, columns)}</div>
        ${sections.has("plot") ? html`<div class="plotted">${plot(host, lines, columns)}${saveButton(this.#saver)}${this.#saver.part?.render()}</div>` : nothing}</div>
      ${this.#opened ? this.#board(this.#opened) : nothing}
      ${sections.has("formula") ? this.#tester.render(lines, work.formula) : nothing}
      ${this.#actions(work, lines, columns)}</div>`;
  }

  rendered(): void {
    const { work } = current();
    const wanted = this.#sections.has("formula") && this.#host.visible;
    if (wanted) this.#tester.follow(work.formula, linesOf(work, this.#listed(work)));
    this.#saver.part?.rendered();
  }

  #listed({ rows }: Work): Size[] {
    return this.#sizes ?? distinct([...readSizes(USUAL_SIZES, MOST_SIZES), ...rows]);
  }

  #add(list: string): void {
    const added = readSizes(list, MOST_SIZES);
    if (this.#sizes) {
      this.#sizes = readSizes(writeSizes(distinct([...this.#sizes, ...added])), MOST_SIZES);
      this.#host.reflect({ sizes: writeSizes(this.#sizes) });
    }
    for (const size of added) change((work) => withRow(work, size, (row) => row));
  }

  #actions(work: Work, lines: Line[], columns: Column[]): TemplateResult {
    const [host, adder, cleared] = [this.#host, this.#adder, this.#cleared];
    const sides = text.csvSides.map((name) => host.say(name));
    const save = () => download(text.csvFile, toCsv(lines, columns, sides, work.formula));
    const empty = work.rows.length === 0 && work.formula === undefined;
    const clear = () => {
      this.#cleared = work;
      this.#grid.clear();
      this.#tester.clear();
      change(() => EMPTY);
      host.announce(text.cleared);
    };
    const undo = () => cleared && change((work) => withRestored(work, cleared));
    const undoes = cleared && empty;
    const add = html`<div class="bar adder">${adder.label(text.size)}${adder.input("")}
      ${button(text.add, () => adder.submit(""))}</div>`;
    return html`<div class="bar upkeep">${host.shows("controls") ? add : nothing}
      ${button(text.csv, save)} ${button(undoes ? text.undoClear : text.clear, undoes ? undo : clear, { enabled: !empty || !!undoes })}
      ${adder.problem()}</div>`;
  }

  #open(size?: Size): void {
    if (size && !this.#host.emit("swap-open", { red: size.red, blue: size.blue })) return;
    this.#opened = size;
    this.#host.redraw(size ? ".opened button" : "tbody button");
  }

  /** It never tells the answer, whatever the table may. */
  #board({ red, blue }: Size): TemplateResult {
    const host = this.#host;
    const [rules, pieces, hidden] = ["rules", "pieces", "hide"].map((name) => host.attribute(name));
    const hide = `minimum solution controls ${this.#sections.has("split") ? "" : "split"} ${hidden ?? ""}`;
    const board = html`<swap-board red=${red} blue=${blue} rules=${rules ?? nothing} pieces=${pieces ?? nothing} hide=${hide}></swap-board>`;
    return html`<div class="opened">${button(text.close, () => this.#open())} ${keyed(`${red} ${blue}`, board)}</div>`;
  }
}
