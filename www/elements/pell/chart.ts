import { html, nothing, type TemplateResult } from "lit-html";
import { choice } from "../shared/choice.js";
import { Extra } from "../shell/extra.js";
import type { Host } from "../shell/figure.js";
import { saveButton } from "../shell/save.js";
import { Plot } from "./plot/plot.js";
import type { Scale, Scene } from "./plot/scene.js";
import { text } from "./text.js";

/** From this width in ems a plot has half of it, as in pell.css. */
const WIDE = 40;

export function readScale(value: string): Scale {
  const scale = value.trim().toLowerCase();
  if (Object.hasOwn(text.scales, scale)) return scale as Scale;
  throw new Error(text.badScale(value));
}

export function columnWidth({ size }: Host): number {
  const width = Math.max(size.width, 16 * size.font);
  return width >= WIDE * size.font ? width / 2 : width;
}

/** A plot with its legend and its buttons. */
export class Chart {
  readonly #host: Host;
  readonly plot: Plot;
  readonly #saver;

  constructor(host: Host) {
    this.#host = host;
    this.plot = new Plot(host);
    this.#saver = new Extra(host, async () => {
      const { onScreen, Saver } = await import("../save/saver.js");
      return new Saver(host, () => onScreen(host, ".plot > svg", text.plotName));
    });
  }

  scaleChoice(scene: Scene, choose: (scale: Scale) => void): TemplateResult {
    const { chains: _, ...curved } = text.scales;
    return choice(text.scale, scene.chains > 1 ? text.scales : curved, scene.scale, (scale) => {
      this.plot.fit();
      choose(scale as Scale);
    });
  }

  render(scene: Scene, legend: unknown[], settings?: unknown): TemplateResult {
    const tools = () => html`<div class="bar tools">${settings}
      <div class="bar">${this.plot.zoomButtons()} ${saveButton(this.#saver)}</div></div>`;
    return html`<div class="chart">${this.plot.render(scene, columnWidth(this.#host))}
      <p class="legend">${legend.map((entry) => html`<span>${entry}</span>`)}</p>
      ${this.#host.shows("controls") ? tools() : nothing} ${this.#saver.part?.render()}</div>`;
  }
}
