import { html } from "lit-html";
import { prefersStillness } from "../../../drawings/board/playhead.js";
import type { ChainPoint } from "../../../engine/chains.js";
import { grouped } from "../../../words/format.js";
import { button } from "../../controls/button.js";
import { chainKeys, plotOf } from "../chains/data.js";
import type { Page, Story } from "./step.js";

const STEP_MILLISECONDS = 550;
/** The chains take turns, so a step along one passes two terms. */
const STRIDE = 2;
const HOLDS = "✓";
const FAILS = "✗";
const NOT_GREATER = "≯";

const pair = ({ term }: ChainPoint) => `(${term.x}, ${term.y})`;
const ease = (part: number) => part * part * (3 - 2 * part);

/** The third step: a ring that travels along the hyperbola. */
export class Descent {
  /** The terms that the ring passes on its way to the selected one. */
  #journey?: { stops: number[]; start: number };
  #frame = 0;

  render(story: Story): Page {
    const { host, chains, chart, numbers } = story;
    const { descent: words } = story.words;
    const { selected } = host.state;
    const at = (term: number) => chains.points[term] as ChainPoint;
    const [shown, travelling] = this.#whereabouts(selected, (term) => at(term).logs[0]);
    const data = plotOf(host, chains, "log", shown);
    const dots = data.dots.map((dot, term) => ({
      ...dot,
      hollow: false,
      label: (host.figure ? term <= shown && (shown - term) % STRIDE === 0 : term < 5)
        ? pair(at(term))
        : undefined,
    }));

    const check = (
      { greater, lesser, holds }: (typeof numbers.terms)[0]["descent"][0],
      place: number,
    ) => {
      const { claim, purpose } = words.inequalities[place] ?? {};
      return html`<li class=${holds ? "holds" : "fails"}><b>${holds ? HOLDS : FAILS}</b>
        <div><span class="whole">${claim}:</span>
          <span class="whole" dir="ltr">${grouped(host, greater)} ${holds ? ">" : NOT_GREATER} ${grouped(host, lesser)}</span>
          <div class="muted">${purpose}</div></div></li>`;
    };
    const below = chains.points[shown - STRIDE];
    const go = (term: number) => () => this.#travel(story, term);
    const down = { enabled: selected >= STRIDE };
    return {
      says: words.says,
      figure: chart.render(
        { ...data, dots, travelling, descends: host.figure !== undefined },
        chainKeys(host),
      ),
      play: html`<div class="bar">${button(words.down, go(selected - STRIDE), { ...down, class: "primary" })}
          ${button(words.allTheWay, go(selected % STRIDE), down)}
          ${button(words.up, go(selected + STRIDE), { enabled: selected + STRIDE < dots.length })}</div>
        <div class="result"><p class="sum" aria-live="polite">${below ? words.move({ from: pair(at(shown)), to: pair(below) }) : words.seed({ from: pair(at(shown)) })}</p>
          <ul class="inequalities">${numbers.terms[shown]?.descent.map(check)}</ul></div>
        <p>${words.conclusion}</p>`,
    };
  }

  #travel({ host, chart }: Story, to: number): void {
    const { selected } = host.state;
    const stride = to > selected ? STRIDE : -STRIDE;
    const stops = Array.from(
      { length: (to - selected) / stride + 1 },
      (_, stop) => selected + stop * stride,
    );
    this.#journey = prefersStillness() ? undefined : { stops, start: performance.now() };
    chart.plot.select(to);
    const end = performance.now() + STEP_MILLISECONDS * stops.length;
    const animate = () => {
      host.redraw();
      if (performance.now() < end) this.#frame = requestAnimationFrame(animate);
    };
    cancelAnimationFrame(this.#frame);
    if (this.#journey) animate();
  }

  /** The term that the ring last left or is at, and the logarithm of its x if it is under way. */
  #whereabouts(selected: number, logOf: (term: number) => number): [number, number?] {
    const { stops = [], start = 0 } = this.#journey ?? {};
    const gone = (performance.now() - start) / STEP_MILLISECONDS;
    const [from, to] = stops.slice(Math.floor(gone));
    if (from === undefined || to === undefined || stops.at(-1) !== selected) return [selected];
    return [from, logOf(from) + ease(gone % 1) * (logOf(to) - logOf(from))];
  }
}
