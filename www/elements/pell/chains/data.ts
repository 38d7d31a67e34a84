import { html } from "lit-html";
import type { ChainPoint, Chains } from "../../../engine/chains.js";
import type { Voice } from "../../../words/format.js";
import { pellWords } from "../../../words/generated/pell.js";
import { ends } from "../../controls/number.js";
import type { Host } from "../../shell/figure.js";
import type { PlotData, Scale } from "../drawings/data.js";
import { markerInText } from "../drawings/marker.js";
import { briefly, equationOf } from "../equation.js";
import { OWN } from "../state.js";

const LONGEST_LABEL = 5;

export const chainOf = ({ term }: ChainPoint) => (term.chain === "A" ? 0 : 1);

export const chainKeys = (voice: Voice) =>
  ["A", "B"].map((name, chain) => html`${markerInText(chain)} ${pellWords(voice).chain({ name })}`);

/** The terms, each labelled with its n. */
export function plotOf(
  host: Host,
  { points, curve }: Chains,
  scale: Scale,
  selected: number,
): PlotData {
  const words = pellWords(host).chains;
  const dots = points.map((point) => {
    const { index, n } = point.term;
    const label =
      index > 0 && n.length <= LONGEST_LABEL ? words.label({ n: Number(n) }) : undefined;
    return { logs: point.logs, chain: chainOf(point), label, hollow: index === 0 };
  });
  function describe(place: number): string {
    const { term } = points[place] as ChainPoint;
    return words.describe({ ...term, n: briefly(host, ends(term.n)) });
  }
  // A saved picture has no heading above it.
  const hasTitle = host.shown.formulas && !host.figure;
  const title = hasTitle
    ? pellWords(host).plainEquation(equationOf(host, OWN.d, OWN.rhs))
    : undefined;
  return { voice: host, title, scale, selected, origin: 0, dots, chains: 2, curve, describe };
}
