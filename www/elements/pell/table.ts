import { html, nothing, type TemplateResult } from "lit-html";
import { PAGE_ROWS, pageOf, pager } from "../shared/pager.js";
import { markerInText, styleOf } from "./plot/marker.js";
import type { Scene } from "./plot/scene.js";
import { chainName, text } from "./text.js";

export interface Columns {
  /** What a row is called, and the number of the first, which is 0 or 1. */
  noun: string;
  origin: number;
  headings: unknown[];
  cells(place: number): unknown[];
}

/** The plot's twin, open at the page that has the selection. */
export function table(scene: Scene, { noun, origin, headings, cells }: Columns): TemplateResult {
  const { dots, chains, selected, select } = scene;
  const turnTo = (number: number) => select(number - origin);
  const count = dots.length - 1 + origin;
  const [first, last] = pageOf(selected + origin, count);
  // Number 0 joins the first page.
  const start = first === 1 ? 0 : first - origin;
  const rows = dots.slice(start, last - origin + 1).map(({ chain }, below) => {
    const [place, number] = [start + below, start + below + origin];
    const style = styleOf(chain, chains, dots[selected]?.chain);
    return html`<tr class=${place === selected ? "chosen" : ""} @click=${() => select(place)}>
        <th scope="row"><button aria-label="${noun} ${number}" aria-pressed=${place === selected}>${number}</button></th>
        ${chains ? html`<td>${markerInText(style)} ${chainName(chain, chains)}</td>` : nothing}
        ${cells(place).map((cell) => html`<td>${cell}</td>`)}</tr>`;
  });
  const all = [noun, ...(chains ? [text.chainHeading] : []), ...headings];
  return html`<div class="twin"><div class="table"><table aria-label=${text.table}>
        <thead><tr>${all.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
        <tbody>${rows}</tbody></table></div>
      ${count > PAGE_ROWS ? pager([first, last], count, turnTo) : nothing}</div>`;
}
