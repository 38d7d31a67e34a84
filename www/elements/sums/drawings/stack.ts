// Each chain's terms as blocks, end to end along a row.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import { between, during, presence } from "../../../drawings/between.js";
import type { EndToEnd } from "../../../engine/chains.js";

/** In ems: a row, its blocks, and a digit. */
const ROW = 4;
const BLOCK = 2.2;
const DIGIT = 0.62;
/** Before they are laid, so many of a row's last blocks lie one above another. */
const LANES = 4;

export interface Drawn {
  /** Terms, and how far they have been laid. Each may be a fraction. */
  count: number;
  progress: number;
  width: number;
  em: number;
  hasHeights: boolean;
}

/** The logarithm of the longest row's length, which is smooth in `count` so that the view draws back evenly. */
function reachOf({ terms }: EndToEnd, count: number): number {
  const longest = (laid: number) => {
    const rows = new Map<number, number>();
    for (const { row, n } of terms.slice(0, laid)) rows.set(row, (rows.get(row) ?? 0) + Number(n));
    return Math.log(Math.max(...rows.values(), 1));
  };
  return between(longest(Math.floor(count)), longest(Math.ceil(count)), count % 1);
}

export function drawStack(
  laid: EndToEnd,
  { count, progress, width, em, hasHeights }: Drawn,
): TemplateResult {
  const rows = [...new Set([...laid.starts.keys(), ...laid.terms.map(({ row }) => row)])];
  const scale = (width - 2) / Math.exp(reachOf(laid, count));
  const slid = during(progress, 0, 0.7);
  const joined = during(progress, 0.6, 1);
  const drawRow = (row: number, place: number) => {
    const top = (place * ROW + 1.4) * em;
    const own = [...laid.terms.entries()].filter(
      ([index, term]) => term.row === row && index < count,
    );
    let end = 1;
    const blocks = own.map(([index, { n }], turn) => {
      const length = scale * Number(n) * presence(count, index);
      const lanes = Math.min(own.length, LANES);
      const lane = Math.max(turn - (own.length - lanes), 0);
      const x = between(1, end, slid);
      const y = top + ((BLOCK * em * lane) / lanes) * (1 - joined);
      const height = BLOCK * em * between(1 / lanes, 1, joined);
      const fits = length > (n.length + 0.5) * DIGIT * em && height > em;
      end += length;
      return svg`<rect class="block" x=${x} y=${y} width=${length} height=${height} rx="3"/>
        ${fits ? svg`<text class="size" x=${x + length / 2} y=${y + height / 2 + 0.35 * em}>${n}</text>` : nothing}`;
    });
    const height = own.at(-1)?.[1].height ?? laid.starts[row];
    const isAtLeft = end < ((height?.length ?? 0) + 2) * DIGIT * em;
    const side = isAtLeft ? 1 : -1;
    const flag = svg`<g opacity=${joined}><path class="flag" d="M${end} ${top + BLOCK * em}V${top - 1.2 * em}l${0.9 * side * em} ${0.4 * em}l${-0.9 * side * em} ${0.4 * em}"/>
      <text class="height" text-anchor=${isAtLeft ? "start" : "end"} x=${end + 1.1 * side * em} y=${top - 0.35 * em}>${height}</text></g>`;
    const isChain = row < laid.starts.length || laid.starts.length === 0;
    return svg`<g class="chain-${(isChain && "abcd"[row]) || "other"}">${blocks}${height && hasHeights ? flag : nothing}</g>`;
  };
  return html`<svg class="stack" aria-hidden="true" viewBox="0 0 ${width} ${rows.length * ROW * em}">${rows.map(drawRow)}</svg>`;
}
