// The printed pages. An em is 4 mm on paper, so 46 by 62 of them fit both A4 and Letter.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Art } from "../../board/drawing.js";
import type { Rules } from "../../engine/types.js";
import type { Size } from "../shared/sizes.js";
import { solved } from "../shared/standard.js";
import { text as shared } from "../shared/text.js";
import type { Host } from "../shell/figure.js";
import { text } from "./text.js";

export interface Sheet {
  host: Host;
  sizes: Size[];
  rules: Rules;
}

/** In ems: the page's width, and the largest square. */
const [WIDTH, LARGEST] = [45.5, 5];
/** A strip is whole lines of boxes with some to spare, so its length does not give the count away. */
const [BOXES_IN_A_LINE, SPARE_BOXES] = [22, 6];
/** Every table ends with a board too large to play, to be predicted. */
const FAR: Size = { red: 10, blue: 10 };

const range = (count: number) => [...Array(count).keys()];

function squares(
  position: string,
  side: number,
  art: Art,
  kind: "printed" | "cut",
): TemplateResult {
  const square = (colour: string, place: number) =>
    svg`<g transform="translate(${100 * place + 51} 51)"><rect x="-50" y="-50" width="100" height="100"/>${
      colour === "."
        ? svg`<text y="7">${text.gap}</text>`
        : svg`<g class="piece ${colour === "R" ? "red" : "blue"}">${art[colour as keyof Art]}</g>`
    }</g>`;
  return html`<svg class=${kind} aria-hidden="true" viewBox="0 0 ${100 * position.length + 2} 102"
    width="${side * position.length}em">${[...position].map(square)}</svg>`;
}

const heading = (title: string) =>
  html`<div class="heading"><h2>${title}</h2><p>${text.name}<span></span></p></div>`;

/** The boards and the counters share one size of square, the largest at which they all fit. */
export function boardsPage({ host, sizes, rules }: Sheet): TemplateResult {
  const most = (count: (size: Size) => number) => Math.max(...sizes.map(count));
  const cutOut = "R".repeat(most(({ red }) => red)) + "B".repeat(most(({ blue }) => blue));
  const side = Math.min(
    LARGEST,
    WIDTH /
      Math.max(
        cutOut.length,
        most(({ red, blue }) => red + blue + 1),
      ),
  );
  const board = (size: Size) =>
    html`<h3>${host.say(shared.size(size))}</h3>${squares(solved(size).excerpt(0, 0, size.red + size.blue + 1), side, host.pieces.art, "printed")}`;
  return html`<section class="page">${heading(text.title)}
    <p>${host.say(`${text.aim} ${text.rules[rules]}`)}</p>${sizes.map(board)}
    <h3>${host.say(text.cutOut)}</h3>${squares(cutOut, side, host.pieces.art, "cut")}</section>`;
}

function results({ host, sizes }: Sheet, filled: boolean): TemplateResult {
  const row = (size: Size) => {
    const { length, hops, slides } = solved(size);
    const cells = filled ? [length, hops, slides] : ["", "", "", ""];
    return html`<tr><th scope="row">${host.say(shared.size(size))}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  };
  const columns = text.columns.filter((_, column) => !filled || column !== 1);
  return html`<table><thead><tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${[...sizes, FAR].map(row)}</tbody></table>`;
}

function strip(host: Host, size: Size, filled: boolean): TemplateResult {
  const letters = solved(size).letters();
  const lines = Math.ceil((letters.length + SPARE_BOXES) / BOXES_IN_A_LINE);
  const boxes = filled ? [...letters] : range(lines * BOXES_IN_A_LINE).map(() => nothing);
  return html`<div class="whole"><h3>${host.say(shared.size(size))}</h3>
    <div class="boxes">${boxes.map((letter) => html`<span>${letter}</span>`)}</div></div>`;
}

export function recordPage(sheet: Sheet): TemplateResult {
  const { host, sizes } = sheet;
  const unequal = sizes.some(({ red, blue }) => red !== blue);
  const question = (words: string) => html`<div class="open"><p>${host.say(words)}</p></div>`;
  return html`<section class="page">${heading(text.record)}<p>${text.recordHelp}</p>
    ${sizes.map((size) => strip(host, size, false))}
    <div class="whole"><h3>${text.results}</h3>${results(sheet, false)}</div>
    <div class="whole">${[text.questions.pattern, text.questions[unequal ? "unequal" : "equal"]].map(question)}</div></section>`;
}

export function keyPage(sheet: Sheet): TemplateResult {
  const { host, sizes } = sheet;
  return html`<section class="page"><h2>${text.key}</h2><p>${host.say(text.formula)}</p>${results(sheet, true)}
    <p>${host.say(text.solutions)}</p>${sizes.map((size) => strip(host, size, true))}</section>`;
}
