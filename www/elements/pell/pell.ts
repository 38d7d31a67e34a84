import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { Count, Puzzle, readCount } from "../../engine/small.js";
import { type Chains, runTask } from "../../engine/tasks.js";
import plotStyles from "../../plot/plot.css";
import numberStyles from "../shared/numbers.css";
import { Query } from "../shared/query.js";
import { button } from "../shell/button.js";
import { Extra } from "../shell/extra.js";
import { Field } from "../shell/field.js";
import type { Figure, Host } from "../shell/figure.js";
import { saveButton } from "../shell/save.js";
import { grouped } from "../shell/text.js";
import type { Scale } from "./layout.js";
import styles from "./pell.css";
import { solutions } from "./solutions.js";
import { text } from "./text.js";

const DEFAULT_TERMS = 10;
/** The term with 3 a side, which is the board that people have just played. */
const DEFAULT_SELECTION = 2;
const EQUATION = { d: /^\+?8$/, rhs: /^[-\u2212]7$/ };

const readTerms = (value: string) => readCount(Count.PlottedTerms, value);

function readScale(value: string): Scale {
  const scale = value.trim().toLowerCase();
  if (scale === "log" || scale === "linear") return scale;
  throw new Error(text.badScale(value));
}

/** `<swap-pell>`: the two chains of solutions on their hyperbola. */
export class PellFigure implements Figure {
  readonly styles = [numberStyles, plotStyles, styles];
  readonly #host: Host;
  readonly #query: Query<Chains>;
  readonly #field: Field;
  readonly #saver;
  #count = DEFAULT_TERMS;
  #scale: Scale = "log";
  #selected = DEFAULT_SELECTION;
  /** A term on the table's page, once that has been turned away from the selected one. */
  #turnedTo?: number;
  /** Counters a side on the board that is open below the plot. */
  #opened?: string;

  constructor(host: Host) {
    this.#host = host;
    this.#query = new Query(host);
    this.#saver = new Extra(host, async () => {
      const { onScreen, Saver } = await import("../save/saver.js");
      return new Saver(host, () => onScreen(host, ".plot > svg", text.plotName));
    });
    this.#field = new Field(host, "terms", (value) => {
      this.#plot(readTerms(value));
      host.reflect({ terms: this.#count });
      if (host.attribute("selected") !== null || this.#selected !== DEFAULT_SELECTION)
        host.reflect({ selected: this.#selected });
    });
  }

  configure(): Promise<void> {
    const host = this.#host;
    for (const [name, only] of Object.entries(EQUATION)) {
      const value = host.attribute(name);
      if (value !== null && !only.test(value.trim())) host.report(text.otherEquation(name, value));
    }
    const count = host.read("terms", readTerms, this.#count) ?? DEFAULT_TERMS;
    const most = host.reflected("selected") ? undefined : count;
    const readSelected = (value: string) => readCount(Count.SelectedTerm, value, most);
    this.#selected = host.read("selected", readSelected, this.#selected) ?? DEFAULT_SELECTION;
    this.#scale = host.read("scale", readScale, this.#scale) ?? "log";
    this.#field.clear();
    return this.#plot(count);
  }

  setVisible(visible: boolean): void {
    if (visible) this.#query.run();
  }

  removed(): void {
    this.#query.suspend();
  }

  render(): TemplateResult {
    const { answer, failure } = this.#query;
    return html`<div class="pell">
      <div class="bar top"><p class="equation">${this.#host.shows("formula") ? text.equation : nothing}</p>
        ${this.#host.shows("controls") ? this.#controls() : nothing}
        <p class="problem" role="alert">${failure}</p></div>
      ${answer ? this.#solutions(answer) : html`<div class="waiting"></div>`}
    </div>`;
  }

  async #plot(count: number): Promise<void> {
    this.#count = count;
    this.#turnedTo = undefined;
    this.#selected = Math.min(this.#selected, count);
    const known = this.#query.answer?.points.length === count + 1;
    this.#query.ask(known ? undefined : (options) => runTask("chains", [count], options));
    if (this.#host.visible) await this.#query.run();
  }

  #controls(): TemplateResult {
    const choose = (scale: Scale) => {
      this.#scale = scale;
      this.#host.reflect({ scale });
      this.#host.redraw();
    };
    const option = (scale: Scale) =>
      html`<button aria-pressed=${scale === this.#scale} @click=${() => choose(scale)}>${text.scales[scale]}</button>`;
    return html`<div class="bar">${this.#field.label(text.count)} ${this.#field.input(grouped(this.#count), "numeric")}</div>
      <div class="bar" role="group" aria-label=${text.scale}>${option("log")} ${option("linear")}</div>
      ${this.#field.problem()}`;
  }

  #solutions(chains: Chains): TemplateResult {
    const host = this.#host;
    const selected = Math.min(this.#selected, chains.points.length - 1);
    return solutions(host, {
      chains,
      scale: this.#scale,
      selected,
      tableTerm: this.#turnedTo ?? selected,
      save: host.shows("controls") ? saveButton(this.#saver) : nothing,
      saver: this.#saver.part?.render(),
      board: this.#opened ? this.#board(this.#opened) : nothing,
      select: (term) => {
        this.#selected = term;
        this.#turnedTo = undefined;
        host.reflect({ selected: term });
        host.redraw();
      },
      turnTo: (term) => {
        this.#turnedTo = term;
        host.redraw();
      },
      open: (counters) => this.#open(counters),
    });
  }

  #open(counters: string | undefined): void {
    const size = { red: Number(counters), blue: Number(counters) };
    const detail = counters && this.#playsItself(counters) ? { ...size, autoplay: true } : size;
    if (counters && !this.#host.emit("swap-open", detail)) return;
    this.#opened = counters;
    this.#host.redraw(counters ? ".opened button" : ".plot");
  }

  /** Nobody would play a long row by hand. */
  #playsItself(counters: string): boolean {
    const { isLong } = new Puzzle(Number(counters), Number(counters), "free");
    return isLong && this.#host.shows("solution");
  }

  #board(counters: string): TemplateResult {
    const [theme, hide] = ["theme", "hide"].map((name) => this.#host.attribute(name) ?? nothing);
    const board = html`<swap-board red=${counters} blue=${counters} theme=${theme} hide=${hide}
      ?autoplay=${this.#playsItself(counters)}></swap-board>`;
    return html`<div class="opened">${button(text.close, () => this.#open(undefined))} ${keyed(counters, board)}</div>`;
  }
}
