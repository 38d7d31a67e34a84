import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import plotStyles from "../../plot/plot.css";
import { download } from "../shared/download.js";
import { readNamed } from "../shared/named.js";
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
import { change, listen, load } from "./store.js";
import styles from "./table.css";
import { slotFor, Tester } from "./tester.js";
import { text } from "./text.js";
import { EMPTY, isEmpty, type Work, withRow } from "./work.js";

const USUAL_SIZES = "1,2,3,4,5,10";
const MOST_SIZES = 30;

/** What was last cleared, which any table on the page can bring back until new work begins. */
let cleared = EMPTY;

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
  readonly #commit = () => this.#grid.commit();
  /** Those that the author asked for, if any. */
  #sizes?: Size[];
  #opened?: Size;
  #given: Size[] = [];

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
    this.#given = this.#host.read("given", read, this.#given) ?? [];
    this.#sections.configure();
  }

  setVisible(visible: boolean): void {
    if (!visible) return;
    listen(this.#redraw, true);
    addEventListener("pagehide", this.#commit);
    this.#redraw();
  }

  removed(): void {
    listen(this.#redraw, false);
    removeEventListener("pagehide", this.#commit);
  }

  render(): TemplateResult {
    const [host, sections] = [this.#host, this.#sections];
    const { work, troubles } = load();
    const sizes = this.#listed(work);
    const formula = work[slotFor(sizes)];
    if (sections.has("formula") && host.visible) this.#tester.follow(formula, sizes);
    const known = linesOf(work, sizes, host.shows("minimum") ? this.#given : []);
    const lines = known.map((line) => ({ ...line, formula: this.#tester.valueOn(line) }));
    const columns = sections.columns(formula !== undefined);
    return html`<div class="results">
      ${troubles.map((trouble) => html`<p class="trouble" role="alert">${text.troubles[trouble]}</p>`)}
      ${host.shows("controls") ? sections.switches() : nothing}
      <div class="work"><div>${this.#grid.render(lines, columns)}</div>
        ${sections.has("plot") ? html`<div class="plotted">${plot(lines, columns)}${saveButton(this.#saver)}${this.#saver.part?.render()}</div>` : nothing}</div>
      ${this.#opened ? this.#board(this.#opened) : nothing}
      ${sections.has("formula") ? this.#tester.render(lines, formula) : nothing}
      ${this.#actions(work, lines, columns)}</div>`;
  }

  rendered(): void {
    this.#saver.part?.rendered();
  }

  #listed({ rows }: Work): Size[] {
    return this.#sizes ?? distinct([...readSizes(USUAL_SIZES, MOST_SIZES), ...rows]);
  }

  #add(list: string): void {
    const added = readNamed(text.size, () => readSizes(list, MOST_SIZES));
    if (this.#sizes) {
      this.#sizes = readSizes(writeSizes(distinct([...this.#sizes, ...added])), MOST_SIZES);
      this.#host.reflect({ sizes: writeSizes(this.#sizes) });
    }
    for (const size of added) change((work) => withRow(work, size, (row) => row));
  }

  #actions(work: Work, lines: Line[], columns: Column[]): TemplateResult {
    const [host, adder] = [this.#host, this.#adder];
    const sides = text.csvSides.map((name) => host.say(name));
    const save = () => download(text.csvFile, toCsv(lines, columns, sides, work[slotFor(lines)]));
    const clear = () => {
      cleared = work;
      this.#grid.clear();
      this.#tester.clear();
      change(() => EMPTY);
      host.announce(text.cleared);
    };
    const undo = () => {
      const restored = cleared;
      change((now) => (isEmpty(now) ? restored : now));
      host.redraw(".upkeep button");
    };
    const add = html`<div class="bar adder">${adder.label(text.size)}${adder.input("")}
      ${button(text.add, () => adder.submit(""))}</div>`;
    return html`<div class="bar upkeep">${host.shows("controls") ? add : nothing}
      ${button(text.csv, save)} ${button(text.clear, clear, { enabled: !isEmpty(work) })}
      ${isEmpty(work) && !isEmpty(cleared) ? html`<p class="cleared">${text.cleared} ${button(text.undoClear, undo)}</p>` : nothing}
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
    const [rules, pieces, hidden] = ["rules", "pieces", "hide"].map((name) => host.attribute(name));
    const hide = `minimum solution controls ${this.#sections.has("split") ? "" : "split"} ${hidden ?? ""}`;
    const board = html`<swap-board red=${red} blue=${blue} rules=${rules ?? nothing} pieces=${pieces ?? nothing} hide=${hide}></swap-board>`;
    return html`<div class="opened">${button(text.close, () => this.#open())} ${keyed(`${red} ${blue}`, board)}</div>`;
  }
}
