import { html, nothing } from "lit-html";
import type { Series } from "../../state/hand-in.js";
import { grouped, type Voice } from "../../words/format.js";
import { classWords } from "../../words/generated/class.js";

/** So many pupils gave this number of moves. */
export interface Bar {
  value: number;
  series: Series;
  count: number;
}

interface Options {
  /** The true number, once it has been revealed. */
  answer?: number;
  /** The tallest bar of any chart that stands beside this. */
  most: number;
  /** Puts controls round a value's bars. */
  around?(bars: unknown, value: number): unknown;
}

/** A column for each number of moves that anyone gave, in order. */
export function chart(
  voice: Voice,
  bars: Bar[],
  { answer, most, around = (bars) => bars }: Options,
): unknown {
  const words = classWords(voice);
  const values = [...new Set([...bars.map(({ value }) => value), answer ?? []].flat())].sort(
    (a, b) => a - b,
  );
  const bar = (one: Bar) =>
    html`<span class="column ${one.series}" role="img" aria-label=${words.bar(one)} .style=${`--share:${one.count / most}`}>${one.count}</span>`;
  const columns = (value: number) =>
    html`<span class="columns">${bars.filter((one) => one.value === value).map(bar)}</span>
      <b>${grouped(voice, value)}${value === answer ? html` <span role="img" aria-label=${words.isAnswer}>${"\u2713"}</span>` : nothing}</b>`;
  return html`<ul class="chart">${values.map((value) => html`<li class=${value === answer ? "right" : nothing}>${around(columns(value), value)}</li>`)}</ul>`;
}
