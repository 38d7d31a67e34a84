import { html } from "lit-html";
import { prefersStillness } from "../../../board/stage.js";
import type { ChainPoint } from "../../../engine/tasks.js";
import { button } from "../../shell/button.js";
import type { Host } from "../../shell/figure.js";
import { grouped } from "../../shell/text.js";
import { chainKeys, sceneOf } from "../chains/scene.js";
import type { Page, Tale } from "./step.js";
import { text } from "./text.js";

const STEP_MILLISECONDS = 550;
/** The chains take turns, so a step along one passes two terms. */
const STRIDE = 2;

const pair = ({ term }: ChainPoint) => `(${term.x}, ${term.y})`;
const ease = (part: number) => part * part * (3 - 2 * part);

/** The third step: a ring that travels along the hyperbola. */
export class Descent {
  readonly #host: Host;
  /** The terms that the ring passes on its way to the selected one. */
  #journey?: { stops: number[]; start: number };
  #frame = 0;

  constructor(host: Host) {
    this.#host = host;
  }

  render(tale: Tale): Page {
    const { chains, chart, numbers, selected, select } = tale;
    const at = (term: number) => chains.points[term] as ChainPoint;
    const [shown, travelling] = this.#whereabouts(selected, (term) => at(term).logs[0]);
    const scene = sceneOf(chains, { scale: "log", selected: shown, select });
    const dots = scene.dots.map((dot, term) => ({
      ...dot,
      hollow: false,
      label: term < 5 ? pair(at(term)) : undefined,
    }));

    const words = text.descent;
    const check = (
      { greater, lesser, holds }: (typeof numbers.terms)[0]["descent"][0],
      place: number,
    ) => {
      const [claim, purpose] = words.inequalities[place] ?? [];
      return html`<li class=${holds ? "holds" : "fails"}><b>${holds ? words.holds : words.fails}</b>
        <div><span class="whole">${claim}:</span>
          <span class="whole">${grouped(greater)} ${holds ? ">" : words.notGreater} ${grouped(lesser)}</span>
          <div class="muted">${purpose}</div></div></li>`;
    };
    const below = chains.points[shown - STRIDE];
    const go = (term: number) => () => this.#travel(tale, term);
    const down = { enabled: selected >= STRIDE };
    return {
      says: words.says,
      figure: chart.render({ ...scene, dots, travelling }, chainKeys()),
      play: html`<div class="bar">${button(words.down, go(selected - STRIDE), { ...down, class: "primary" })}
          ${button(words.allTheWay, go(selected % STRIDE), down)}
          ${button(words.up, go(selected + STRIDE), { enabled: selected + STRIDE < dots.length })}</div>
        <div class="result"><p class="sum" aria-live="polite">${words.move(pair(at(shown)), below && pair(below))}</p>
          <ul class="inequalities">${numbers.terms[shown]?.descent.map(check)}</ul></div>
        <p>${words.conclusion}</p>`,
    };
  }

  #travel({ selected, select }: Tale, to: number): void {
    const stride = to > selected ? STRIDE : -STRIDE;
    const stops = Array.from(
      { length: (to - selected) / stride + 1 },
      (_, stop) => selected + stop * stride,
    );
    this.#journey = prefersStillness() ? undefined : { stops, start: performance.now() };
    select(to);
  }

  /** The term that the ring last left or is at, and the logarithm of its x if it is under way. */
  #whereabouts(selected: number, logOf: (term: number) => number): [number, number?] {
    const { stops = [], start = 0 } = this.#journey ?? {};
    const gone = (performance.now() - start) / STEP_MILLISECONDS;
    const [from, to] = stops.slice(Math.floor(gone));
    if (from === undefined || to === undefined || stops.at(-1) !== selected) {
      this.#journey = undefined;
      return [selected];
    }
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#host.redraw());
    return [from, logOf(from) + ease(gone % 1) * (logOf(to) - logOf(from))];
  }
}
