import { html, nothing, type TemplateResult } from "lit-html";
import { clamp } from "../../drawings/clamp.js";
import { pellWords } from "../../words/generated/pell.js";
import { choice } from "../controls/choice.js";
import { SaveButton } from "../save/button.js";
import type { Host } from "../shell/figure.js";
import type { PlotData, Scale } from "./drawings/data.js";
import { type PellHost, Plot } from "./plot.js";

/** From this width in ems a plot has half of it, as in pell.css. */
const WIDE = 40;
const NARROWEST = 16;

export function columnWidth({ size }: Host): number {
  const width = Math.max(size.width, NARROWEST * size.font);
  return width >= WIDE * size.font ? width / 2 : width;
}

/** A plot with its legend and its buttons. */
export class Chart {
  readonly plot: Plot;
  readonly #saver: SaveButton;

  constructor(private readonly host: PellHost) {
    this.plot = new Plot(host);
    this.#saver = new SaveButton(host);
  }

  scaleChoice({ chains, scale, dots }: PlotData): TemplateResult {
    const words = pellWords(this.host);
    const { chains: _, ...curved } = words.scales;
    return choice(
      words.scale,
      chains > 1 && dots.every(({ chain }) => chain >= 0) ? words.scales : curved,
      scale,
      (scale) => this.host.act({ scale: scale as Scale }),
    );
  }

  render(data: PlotData, legend: unknown[], settings?: unknown): TemplateResult {
    const key = html`<p class="legend">${legend.map((entry) => html`<span>${entry}</span>`)}</p>`;
    const { figure, size, state } = this.host;
    const isOther = state.isEquation || state.question !== undefined;
    const room = figure === "question" ? columnWidth(this.host) : size.width;
    if (figure)
      return html`<div class="bare">${this.plot.render(data, clamp(room, NARROWEST * size.font, WIDE * size.font))}${isOther ? key : nothing}</div>`;
    const tools = () => html`<div class="bar tools">${settings}
      <div class="bar">${this.plot.zoomButtons()} ${this.#saver.button()}</div></div>`;
    return html`<div class="chart">${this.plot.render(data, columnWidth(this.host))}
      ${key}
      ${this.host.shown.settings ? tools() : nothing} ${this.#saver.panel()}</div>`;
  }
}
