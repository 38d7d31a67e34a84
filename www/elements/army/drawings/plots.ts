import { html, svg, type TemplateResult } from "lit-html";
import { drawAxes } from "../../../drawings/plot/axes.js";
import { linearAxis, logOf } from "../../../drawings/plot/axis.js";
import type { Voice } from "../../../words/format.js";
import { armyWords } from "../../../words/generated/army.js";

/** In ems, as in army.css. */
const HEIGHT = 15;

const boxOf = (width: number, em: number) => ({
  left: 3.4 * em,
  top: 1.7 * em,
  right: width - em,
  bottom: (HEIGHT - 2.8) * em,
});

/** `logs` is the logarithms of n and of F(n), in turn. The last point is the chosen one. */
export function reachPlot(voice: Voice, logs: number[], width: number, em: number): TemplateResult {
  const box = boxOf(width, em);
  const [across = [], up = []] = [0, 1].map((side) =>
    logs.filter((_, place) => place % 2 === side),
  );
  const x = linearAxis(voice, Math.max(...across) + 0.02, [box.left, box.right], 5 * em);
  const y = linearAxis(voice, Math.max(...up) + 0.03, [box.bottom, box.top], 3 * em);
  const dot = (log: number, place: number) => {
    const isChosen = place === across.length - 1;
    return svg`<circle class=${isChosen ? "chosen" : "sample"} cx=${x.place(log)} cy=${y.place(up[place] ?? 0)}
      r=${(isChosen ? 0.42 : 0.2) * em}/>`;
  };
  const words = armyWords(voice);
  return html`<svg class="reach-plot" role="img" data-name=${words.plotName} aria-label=${words.plot({ points: across.length - 1 })}
    viewBox="0 0 ${width} ${HEIGHT * em}">${drawAxes(voice, box, x, y, em, ["n", "F(n)"])} ${across.map(dot)}</svg>`;
}

/** A bar for each column behind the line, from the logarithm of its weight. `columns` of them fill the width. */
export function humpPlot(
  voice: Voice,
  logs: number[],
  columns: number,
  width: number,
  em: number,
): TemplateResult {
  const box = boxOf(width, em);
  const most = Math.max(...logs);
  const words = armyWords(voice);
  const x = linearAxis(voice, Math.log10(columns + 1), [box.left, box.right], 4 * em);
  const y = linearAxis(voice, Math.max(most + 0.03, 0), [box.bottom, box.top], 3 * em);
  const half = (0.4 * (box.right - box.left)) / (columns + 1);
  const bar = (log: number, place: number) =>
    `M${x.place(Math.log10(place + 1)) - half} ${box.bottom}V${y.place(log < 0 ? logOf(10 ** log) : log)}h${2 * half}V${box.bottom}z`;
  return html`<svg role="img" aria-label=${words.hump({ peak: logs.indexOf(most) + 1 })}
    viewBox="0 0 ${width} ${HEIGHT * em}">${drawAxes(voice, box, x, y, em, ["d", words.humpAxis])}
    <path class="hump" d=${logs.slice(0, Math.ceil(columns)).map(bar).join("")}/></svg>`;
}
