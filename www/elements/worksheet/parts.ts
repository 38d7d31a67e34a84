// What the printed pages are made of. An em is 4 mm on paper, so 46 by 62 of them fit both A4 and Letter.

import { html, svg, type TemplateResult } from "lit-html";
import type { Art } from "../../drawings/board/drawing.js";
import { FAR, type Size, solutionOf } from "../../state/sizes.js";
import { worksheetWords } from "../../words/generated/worksheet.js";
import { sizeName } from "../controls/count.js";
import type { Host } from "../shell/figure.js";
import type { WorksheetState } from "./state.js";

export type Sheet = Host<WorksheetState>;

/** In ems: the page's width, and the largest square. */
export const WIDTH = 45.5;
export const LARGEST = 5;

export const range = (count: number) => [...Array(count).keys()];

export const startOf = (size: Size) => solutionOf(size).moves.position(0);

export function squares(
  host: Host,
  position: string,
  side: number,
  kind: "printed" | "cut" | "seated",
): TemplateResult {
  const square = (colour: string, place: number) =>
    svg`<g transform="translate(${100 * place + 51} 51)"><rect x="-50" y="-50" width="100" height="100"/>${
      colour === "."
        ? svg`<text y="7">${worksheetWords(host).gap}</text>`
        : svg`<g class="piece ${colour === "R" ? "red" : "blue"}">${host.art[colour as keyof Art]}</g>`
    }</g>`;
  return html`<svg class=${kind} aria-hidden="true" viewBox="0 0 ${100 * position.length + 2} 102"
    width="${side * position.length}em">${[...position].map(square)}</svg>`;
}

export const heading = (host: Host, title: string) =>
  html`<div class="heading"><h2>${title}</h2><p>${worksheetWords(host).name}<span></span></p></div>`;

export function results(host: Sheet, filled: boolean): TemplateResult {
  const row = (size: Size) => {
    const { length, hops, slides } = solutionOf(size);
    const cells = filled ? [length, hops, slides] : ["", "", "", ""];
    return html`<tr><th scope="row">${sizeName(host, size)}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  };
  const columns = worksheetWords(host).columns.filter((_, column) => !filled || column !== 1);
  return html`<table><thead><tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${[...host.state.sizes, FAR].map(row)}</tbody></table>`;
}

export const question = (asked: string) => html`<div class="open"><p>${asked}</p></div>`;
