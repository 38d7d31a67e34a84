import { html, nothing } from "lit-html";
import { button } from "../../shell/button.js";
import type { Host } from "../../shell/figure.js";
import { grouped } from "../../shell/text.js";
import { chainKeys, sceneOf } from "../chains/scene.js";
import type { Page, Tale } from "./step.js";
import { text } from "./text.js";

/** The fourth step: the terms, their recurrence, and the way on to their sums. */
export class Turns {
  readonly #host: Host;
  /** Terms in the sums that are open below. */
  #opened?: number;

  constructor(host: Host) {
    this.#host = host;
  }

  render({ chains, chart, numbers, selected, select }: Tale): Page {
    const sizes = chains.points.map(({ term }) => Number(term.n));
    const scene = sceneOf(chains, { scale: "chains", selected, select });
    const dots = scene.dots.map((dot, term) => ({ ...dot, label: grouped(sizes[term] ?? 0) }));
    const [next = 0, now, before] = [0, 2, 4].map((back) => sizes[selected - back]);
    const ratio = numbers.terms[selected]?.ratio;
    const words = text.turns;
    const line = (claim: unknown, shown: string | false) =>
      html`<p>${claim}</p><p class=${shown ? "sum" : "muted"}>${shown || words.tooEarly}</p>`;
    const open = () => this.#open(Math.max(selected, 1));
    return {
      says: words.says,
      figure: chart.render({ ...scene, dots }, chainKeys()),
      play: html`<div class="result" aria-live="polite">
          ${line(words.rule, now !== undefined && before !== undefined && words.applied(next, now, before))}
          ${line(words.limit, now !== undefined && ratio !== undefined && words.ratio(next, now, ratio))}
          ${line(words.sumSoFar(selected), grouped(Number(chains.points[selected]?.term.sum)))}</div>
        <div>${button(words.sums, open, { class: "to-sums" })}</div>`,
    };
  }

  sums(): unknown {
    if (!this.#opened) return nothing;
    return html`<div class="opened">${button(text.turns.close, () => this.#open(undefined))}
      <swap-sums terms=${this.#opened} theme=${this.#host.attribute("theme") ?? nothing}></swap-sums></div>`;
  }

  #open(terms: number | undefined): void {
    if (terms && !this.#host.emit("swap-sum", { terms })) return;
    this.#opened = terms;
    this.#host.redraw(terms ? ".opened button" : ".to-sums");
  }
}
