import { html, nothing } from "lit-html";
import { fixed, grouped } from "../../../words/format.js";
import { pellWords } from "../../../words/generated/pell.js";
import { button } from "../../controls/button.js";
import { opened, passedOn } from "../../controls/opened.js";
import type { Host } from "../../shell/figure.js";
import { chainKeys, plotOf } from "../chains/data.js";
import type { Page, Story } from "./step.js";

/** The fourth step: the terms, their recurrence, and the way on to their sums. */
export class Turns {
  /** Terms in the sums that are open below. */
  #opened?: number;

  constructor(private readonly host: Host) {}

  render({ host, words: { turns: words }, chains, chart, numbers }: Story): Page {
    const { selected } = host.state;
    const sizes = chains.points.map(({ term }) => Number(term.n));
    const data = plotOf(host, chains, "chains", selected);
    const dots = data.dots.map((dot, term) => ({ ...dot, label: grouped(host, sizes[term] ?? 0) }));
    const [next = 0, now, before] = [0, 2, 4].map((back) => sizes[selected - back]);
    const exact = numbers.terms[selected]?.ratio;
    const ratio = exact === undefined ? exact : fixed(host, exact, 6);
    const line = (claim: unknown, shown: string | false) =>
      html`<p>${claim}</p><p class=${shown ? "sum" : "muted"}>${shown || words.tooEarly}</p>`;
    return {
      says: words.says,
      figure: chart.render({ ...data, dots }, chainKeys(host)),
      play: html`<div class="result" aria-live="polite">
          ${line(words.rule, now !== undefined && before !== undefined && words.applied({ next, now, before }))}
          ${line(words.limit({ limit: fixed(host, numbers.limit, 6) }), now !== undefined && ratio !== undefined && words.ratio({ next, now, ratio }))}
          ${line(words.sumSoFar({ index: selected }), grouped(host, Number(chains.points[selected]?.term.sum)))}</div>
        <div>${button(words.sums, () => this.#open(Math.max(selected, 1)), { class: "to-sums" })}</div>`,
    };
  }

  sums(): unknown {
    const { host } = this;
    const terms = this.#opened;
    const sums = html`<swap-sums terms=${terms} theme=${passedOn(host, "theme")}></swap-sums>`;
    return terms
      ? opened(pellWords(host).story.turns.close, () => this.#open(), terms, sums)
      : nothing;
  }

  #open(terms?: number): void {
    if (terms && !this.host.emit("swap-sum", { terms })) return;
    this.#opened = terms;
    this.host.redraw(terms ? ".opened button" : ".to-sums");
  }
}
