import { html, nothing, type TemplateResult } from "lit-html";
import { type ChainPoint, type Chains, loadChains } from "../../../engine/chains.js";
import { isLong, lineOf } from "../../../state/counters.js";
import { grouped } from "../../../words/format.js";
import { controlsWords } from "../../../words/generated/controls.js";
import { pellWords } from "../../../words/generated/pell.js";
import { button } from "../../controls/button.js";
import { elidedAndCounted, ends } from "../../controls/number.js";
import { opened, passedOn } from "../../controls/opened.js";
import { Query } from "../../controls/query.js";
import { NumberBox } from "../../controls/text-box.js";
import { type Chart, columnWidth } from "../chart.js";
import type { PlotData } from "../drawings/data.js";
import { markerInText } from "../drawings/marker.js";
import { equationOf } from "../equation.js";
import type { PellHost } from "../plot.js";
import { OWN, readTerms, USUAL_TERMS } from "../state.js";
import { table } from "../table.js";
import { termValues } from "../values.js";
import { chainKeys, plotOf } from "./data.js";
import { type Column, detail } from "./detail.js";

/** In fewer ems than this the table leaves M(n) and k to the selected term's card. */
const ALL_COLUMNS = 30;
const PLACE: Column[] = ["x", "y", "n"];
/** k gives the fewest moves away as surely as M(n) does. */
const FEWEST: Column[] = ["moves", "k"];

/** The two chains of terms on their hyperbola. */
export class ChainsPanel {
  readonly #query: Query<Chains>;
  readonly #box: NumberBox;
  /** Counters a side on the board that is open below the plot. */
  #opened?: number;

  constructor(
    private readonly host: PellHost,
    private readonly chart: Chart,
  ) {
    this.#query = new Query(host);
    this.#box = new NumberBox(host, "terms", (typed) => host.act({ terms: readTerms(typed) }));
  }

  follow(afresh: boolean): unknown {
    const { terms = USUAL_TERMS } = this.host.state;
    if (afresh) this.#box.clear();
    return this.#query.want(terms, async () => (await loadChains()).chains(terms));
  }

  postpone(): void {
    this.#query.postpone();
  }

  values() {
    return termValues(this.host, this.#query.answer?.points[this.host.state.selected]);
  }

  render(): unknown {
    const { shown, state, figure } = this.host;
    const query = this.#query;
    const words = pellWords(this.host);
    if (figure)
      return [query.answer && this.chart.render(this.#plotOf(query.answer), []), query.problem()];
    return html`<div class="bar top"><p class="equation">${shown.formulas ? words.equation(equationOf(this.host, OWN.d, OWN.rhs)) : nothing}</p>
        ${shown.settings ? this.#box.row(words.chains.count, grouped(this.host, state.terms ?? USUAL_TERMS), "numeric") : nothing}
        ${query.problem()}</div>
      ${query.answer ? this.#solutions(query.answer) : html`<div class="waiting"></div>`}`;
  }

  #plotOf(chains: Chains): PlotData {
    const { host } = this;
    const selected = Math.min(host.state.selected, chains.points.length - 1);
    const closeUp = pellWords(host).chains.closeUp({ index: selected });
    return { ...plotOf(host, chains, host.state.scale ?? "log", selected), closeUp };
  }

  #solutions(chains: Chains): TemplateResult {
    const { host, chart } = this;
    const { shown } = host;
    const { chains: words, symbols } = pellWords(host);
    const data = this.#plotOf(chains);
    const { selected } = data;
    const zero = html`${markerInText(0, "hollow")} ${words.seedKey}`;
    const legend = [...chainKeys(host), zero, ...(shown.formulas ? [words.step] : [])];

    const columns = shown.fewest ? [...PLACE, ...FEWEST] : PLACE;
    const listed = columnWidth(host) < ALL_COLUMNS * host.size.font ? PLACE : columns;
    const at = (place: number) => chains.points[place] as ChainPoint;
    const n = Number(at(selected).term.n);
    const action = at(selected).playable
      ? button(words.open({ n }), () => this.#open(n), { icon: "play", class: "primary" })
      : html`<p class="muted">${words.tooMany}</p>`;
    return html`${chart.render(data, legend, chart.scaleChoice(data))}
      ${detail(host, at(selected), columns, action)}
      ${this.#opened ? this.#board(this.#opened) : nothing}
      ${table(host, chart.plot, data, {
        noun: words.term,
        headings: listed.map((column) => symbols[column]),
        cells: (place) =>
          listed.map((column) => elidedAndCounted(host, ends(at(place).term[column]), 1)),
      })}`;
  }

  #open(side?: number): void {
    const detail = side && {
      red: side,
      blue: side,
      ...(this.#playsItself(side) && { autoplay: true }),
    };
    if (detail && !this.host.emit("swap-open", detail)) return;
    this.#opened = side;
    this.host.redraw(side ? ".opened button" : ".plot");
  }

  /** Nobody would play a long row by hand. */
  #playsItself(side: number): boolean {
    return isLong(lineOf(side, side, "free")) && this.host.shown.solution;
  }

  #board(side: number): TemplateResult {
    const { host } = this;
    const board = html`<swap-board red=${side} blue=${side} theme=${passedOn(host, "theme")} hide=${passedOn(host, "hide")}
      ?autoplay=${this.#playsItself(side)}></swap-board>`;
    return opened(controlsWords(host).closeBoard, () => this.#open(), side, board);
  }
}
