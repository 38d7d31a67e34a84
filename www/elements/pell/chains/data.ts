// What the plot and the table show of a question's terms.

import { html, type TemplateResult } from "lit-html";
import type { ChainPoint, Chains } from "../../../engine/chains.js";
import type { Exploration } from "../../../engine/numbers.js";
import type { Voice } from "../../../words/format.js";
import { pellWords } from "../../../words/generated/pell.js";
import { elidedAndCounted, ends } from "../../controls/number.js";
import type { Host } from "../../shell/figure.js";
import { type Logs, NO_CHAIN, type PlotData, pairOf, type Scale } from "../drawings/data.js";
import { briefly } from "../equation.js";

export type Column = "x" | "y" | "n" | "moves" | "k";

const LONGEST_LABEL = 5;
/** Where no term goes with them, so many of an endless run of points are drawn. */
const SOME_FALLEN = 10;

export const chainOf = ({ chain }: ChainPoint) => chain ?? NO_CHAIN;

/** The terms, each labelled with its n. `selected` is a term's number. */
export function plotOf(host: Host, found: Chains, scale: Scale, selected: number): PlotData {
  const { points, curve, unknowns, summary } = found;
  const [letter] = found.letters;
  const words = pellWords(host).chains;
  const dots = points.map((point) => {
    const { index, n } = point.term;
    const isLabelled = index > 0 && n.length <= LONGEST_LABEL;
    const label = isLabelled ? words.label({ letter, n: Number(n) }) : undefined;
    const pair = pairOf(point.term.x, point.term.y);
    return { logs: point.logs, chain: chainOf(point), label, pair, hollow: index === 0 };
  });
  function describe(place: number): string {
    const term = points[place]?.term;
    if (!term) return "";
    const name = words.heading({ ...term, chain: term.chain ?? "", hasChain: !!term.chain });
    return words.describe({ name, letter, n: briefly(host, ends(term.n)) });
  }
  const origin = points[0]?.term.index === 0 ? 0 : 1;
  return {
    voice: host,
    // A saved picture has no heading above it.
    title:
      host.shown.formulas && (host.figure !== "plot" || scale === "chains")
        ? found.working[2]
        : undefined,
    scale,
    selected: Math.max(0, Math.min(selected - origin, dots.length - 1)),
    origin,
    dots,
    chains: summary.chains ?? 0,
    curve,
    unknowns,
    describe,
  };
}

/** The equation's points that give no term, as far as the terms are plotted. */
export function fallenOf({ points, summary }: Chains, equation?: Exploration): Logs[] {
  const taken = new Set(points.map(({ logs }) => `${logs}`));
  const fallen = (equation?.points ?? [])
    .map(({ logs }) => logs)
    .filter((logs) => !taken.has(`${logs}`));
  const reach = Math.max(...points.map(({ logs }) => logs[1]));
  const reached = fallen.filter(([, up]) => up <= reach);
  if (summary.kind === "chains") return reached;
  return equation?.solutions.unit ? fallen.slice(0, reached.length + SOME_FALLEN) : fallen;
}

/** A formula from Rust, with any number that is too long to read cut short. */
export function formula(text: string): TemplateResult {
  const pieces = text.replace(/(\d{12})\d{12,}(\d{12})/g, "$1…$2").split(/([a-z])/i);
  const set = pieces.map((piece, place) => (place % 2 ? html`<var>${piece}</var>` : piece));
  return html`<span class="formula" dir="ltr" translate="no">${set}</span>`;
}

export function symbolsOf(
  host: Host<{ question?: string }>,
  { letters, unknowns }: Chains,
): Record<Column, unknown> {
  const words = pellWords(host);
  return {
    x: formula(unknowns[0]),
    y: formula(unknowns[1]),
    n: formula(letters[0]),
    k: formula(letters[1]),
    moves: host.state.question ? words.chains.bothSides : words.symbols.moves,
  };
}

/** One of a term's numbers, which may be negative, or a fraction. `kept` is as for `elided`. */
export function termNumber(voice: Voice, number: string, kept: number): TemplateResult {
  const pieces = number.split(/(\d+)/);
  const set = (piece: string, place: number) =>
    place % 2 ? elidedAndCounted(voice, ends(piece), kept) : piece.replace("-", "−");
  return html`<span dir="ltr">${pieces.map(set)}</span>`;
}
