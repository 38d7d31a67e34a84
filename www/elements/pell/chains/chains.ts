import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { Count, Puzzle, readCount } from "../../../engine/small.js";
import { type ChainPoint, type Chains, runTask } from "../../../engine/tasks.js";
import { elidedAndCounted, ends } from "../../shared/number.js";
import { Query } from "../../shared/query.js";
import { button } from "../../shell/button.js";
import { Field } from "../../shell/field.js";
import type { Attributes, Host } from "../../shell/figure.js";
import { grouped } from "../../shell/text.js";
import { Chart, columnWidth, readScale } from "../chart.js";
import type { Panel } from "../panel.js";
import { markerInText } from "../plot/marker.js";
import type { Scale } from "../plot/scene.js";
import { table } from "../table.js";
import { text as pellText } from "../text.js";
import { type Column, detail } from "./detail.js";
import { chainKeys, sceneOf } from "./scene.js";
import { text } from "./text.js";

const DEFAULT_TERMS = 10;
/** The term with 3 a side, which is the board that people have just played. */
const DEFAULT_SELECTION = 2;
/** In fewer ems than this the table leaves M(n) and k to the selected term's card. */
const ALL_COLUMNS = 30;
const PLACE: Column[] = ["x", "y", "n"];
/** k gives the fewest moves away as surely as M(n) does. */
const FEWEST: Column[] = ["moves", "k"];

const readTerms = (value: string) => readCount(Count.PlottedTerms, value);

/** The two chains of terms on their hyperbola. */
export class ChainsPanel implements Panel {
  readonly queries: [Query<Chains>];
  readonly #host: Host;
  readonly #field: Field;
  readonly #chart: Chart;
  #count = DEFAULT_TERMS;
  #scale: Scale = "log";
  #selected = DEFAULT_SELECTION;
  /** Counters a side on the board that is open below the plot. */
  #opened?: string;

  constructor(host: Host) {
    this.#host = host;
    this.queries = [new Query(host)];
    this.#chart = new Chart(host);
    this.#field = new Field(host, "terms", (value) => {
      this.#plot(readTerms(value)).run();
      this.#chart.plot.fit();
      this.#reflect();
    });
  }

  get attributes(): Attributes {
    return {
      terms: this.#count === DEFAULT_TERMS ? null : this.#count,
      scale: this.#scale === "log" ? null : this.#scale,
      selected: this.#selected === DEFAULT_SELECTION ? null : this.#selected,
      camera: this.#chart.plot.camera,
    };
  }

  configure(): void {
    const host = this.#host;
    const count = host.read("terms", readTerms, this.#count) ?? DEFAULT_TERMS;
    const most = host.reflected("selected") ? undefined : count;
    const readSelected = (value: string) => readCount(Count.SelectedTerm, value, most);
    this.#selected = host.read("selected", readSelected, this.#selected) ?? DEFAULT_SELECTION;
    this.#scale = host.read("scale", readScale, this.#scale) ?? "log";
    this.#chart.plot.configure();
    this.#field.clear();
    this.#plot(count);
  }

  render(): TemplateResult {
    const [query] = this.queries;
    const field = this.#field;
    const count = html`<div class="bar">${field.label(text.count)} ${field.input(grouped(this.#count), "numeric")}</div>
      ${field.problem()}`;
    return html`<div class="bar top"><p class="equation">${this.#host.shows("formula") ? pellText.equation(8, -7) : nothing}</p>
        ${this.#host.shows("controls") ? count : nothing}
        ${query.problem()}</div>
      ${query.answer ? this.#solutions(query.answer) : html`<div class="waiting"></div>`}`;
  }

  #reflect(): void {
    this.#host.reflect(this.attributes);
    this.#host.redraw();
  }

  #plot(count: number): Query<Chains> {
    const [query] = this.queries;
    this.#count = count;
    this.#selected = Math.min(this.#selected, count);
    const known = query.answer?.points.length === count + 1;
    return query.ask(known ? undefined : (options) => runTask("chains", [count], options));
  }

  #solutions(chains: Chains): TemplateResult {
    const host = this.#host;
    const selected = Math.min(this.#selected, chains.points.length - 1);
    const select = (term: number) => {
      this.#selected = term;
      this.#reflect();
    };
    const scene = {
      ...sceneOf(chains, { scale: this.#scale, selected, select }),
      closeUp: text.closeUp(selected),
    };
    const scales = this.#chart.scaleChoice(scene, (scale) => {
      this.#scale = scale;
      this.#reflect();
    });
    const zero = html`${markerInText(0, "hollow")} ${text.seedKey}`;
    const legend = [...chainKeys(), zero, ...(host.shows("formula") ? [text.step] : [])];

    const columns = host.shows("minimum") ? [...PLACE, ...FEWEST] : PLACE;
    const listed = columnWidth(host) < ALL_COLUMNS * host.size.font ? PLACE : columns;
    const at = (place: number) => chains.points[place] as ChainPoint;
    const { n } = at(selected).term;
    const action = at(selected).playable
      ? button(text.open(n), () => this.#open(n), { icon: "play", class: "primary" })
      : html`<p class="muted">${text.tooMany}</p>`;
    return html`${this.#chart.render(scene, legend, scales)}
      ${detail(at(selected), columns, host.shows("formula"), action)}
      ${this.#opened ? this.#board(this.#opened) : nothing}
      ${table(scene, {
        noun: text.term,
        origin: 0,
        headings: listed.map((column) => text.symbols[column]),
        cells: (place) => listed.map((column) => elidedAndCounted(ends(at(place).term[column]), 1)),
      })}`;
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
