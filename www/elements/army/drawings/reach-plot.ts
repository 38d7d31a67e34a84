import { html, svg, type TemplateResult } from "lit-html";
import { drawAxes } from "../../../drawings/plot/axes.js";
import { linearAxis } from "../../../drawings/plot/axis.js";
import type { Voice } from "../../../words/format.js";
import { armyWords } from "../../../words/generated/army.js";

/** In ems, as in army.css. */
const HEIGHT = 15;

/** `logs` is the logarithms of n and of F(n), in turn. The last point is the chosen one. */
export function reachPlot(voice: Voice, logs: number[], width: number, em: number): TemplateResult {
  const box = { left: 3.4 * em, top: 1.7 * em, right: width - em, bottom: (HEIGHT - 2.8) * em };
  const [across = [], up = []] = [0, 1].map((side) =>
    logs.filter((_, place) => place % 2 === side),
  );
  const x = linearAxis(Math.max(...across) + 0.02, [box.left, box.right], 5 * em);
  const y = linearAxis(Math.max(...up) + 0.03, [box.bottom, box.top], 3 * em);
  const dot = (log: number, place: number) => {
    const isChosen = place === across.length - 1;
    return svg`<circle class=${isChosen ? "chosen" : "sample"} cx=${x.place(log)} cy=${y.place(up[place] ?? 0)}
      r=${(isChosen ? 0.42 : 0.2) * em}/>`;
  };
  const words = armyWords(voice);
  return html`<svg class="reach-plot" role="img" data-name=${words.plotName} aria-label=${words.plot({ points: across.length - 1 })}
    viewBox="0 0 ${width} ${HEIGHT * em}">${drawAxes(voice, box, x, y, em, ["n", "F(n)"])} ${across.map(dot)}</svg>`;
}
