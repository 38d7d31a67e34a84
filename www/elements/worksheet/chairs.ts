import { html, svg, type TemplateResult } from "lit-html";
import type { Size } from "../../state/sizes.js";
import { ruleDetailsWords } from "../../words/generated/ruleDetails.js";
import { worksheetWords } from "../../words/generated/worksheet.js";
import { range, type Sheet, squares, startOf, WIDTH } from "./parts.js";

const TRIES = 4;
const LARGEST_CHAIR = 8;

/** Act it out: who sits where, and a tally for each try. */
export function chairsPage(host: Sheet, size: Size): TemplateResult {
  const words = worksheetWords(host).chairs;
  const start = startOf(size);
  const side = Math.min(LARGEST_CHAIR, WIDTH / start.length);
  const numbers = svg`<svg class="numbers" aria-hidden="true" viewBox="0 0 ${100 * start.length + 2} 30" width="${side * start.length}em">${range(
    start.length,
  ).map((chair) => svg`<text x=${100 * chair + 51} y="24">${chair + 1}</text>`)}</svg>`;
  const row = (title: string, position: string) =>
    html`<h3>${title}</h3>${squares(host, position, side, "seated")}${numbers}`;
  return html`<section class="page chairs"><h2>${words.title}</h2>
    <p>${words.setUp({ chairs: start.length, ...size })}</p>${row(words.start, start)}
    <p>${ruleDetailsWords(host)[host.state.rules].printed} ${words.care}</p>${row(words.goal, [...start].reverse().join(""))}
    <table><thead><tr>${words.columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${range(TRIES).map((turn) => html`<tr><th scope="row">${turn + 1}</th><td></td><td></td></tr>`)}</tbody></table></section>`;
}
