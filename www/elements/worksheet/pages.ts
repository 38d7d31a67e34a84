// The printed pages. An em is 4 mm on paper, so 46 by 62 of them fit both A4 and Letter.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Art } from "../../drawings/board/drawing.js";
import { isEven, type Size, solutionOf } from "../../state/sizes.js";
import { sentences } from "../../words/format.js";
import { ruleDetailsWords } from "../../words/generated/ruleDetails.js";
import { worksheetWords } from "../../words/generated/worksheet.js";
import { sizeName } from "../controls/count.js";
import type { Host } from "../shell/figure.js";
import type { WorksheetState } from "./state.js";

type Sheet = Host<WorksheetState>;

/** In ems: the page's width, and the largest square. */
const [WIDTH, LARGEST] = [45.5, 5];
/** A strip is whole lines of boxes with some to spare, so its length does not give the count away. */
const [BOXES_IN_A_LINE, SPARE_BOXES] = [22, 6];
/** Every table ends with a board too large to play, to be predicted. */
const FAR: Size = { red: 10, blue: 10 };

const range = (count: number) => [...Array(count).keys()];

function squares(
  host: Host,
  position: string,
  side: number,
  kind: "printed" | "cut",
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

const heading = (host: Host, title: string) =>
  html`<div class="heading"><h2>${title}</h2><p>${worksheetWords(host).name}<span></span></p></div>`;

/** The boards and the counters share one size of square, the largest at which they all fit. */
export function boardsPage(host: Sheet): TemplateResult {
  const [{ sizes, rules }, words] = [host.state, worksheetWords(host)];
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
    html`<h3>${sizeName(host, size)}</h3>${squares(host, solutionOf(size).moves.excerpt(0, 0, size.red + size.blue + 1), side, "printed")}`;
  return html`<section class="page">${heading(host, words.title)}
    <p>${sentences(words.aim, ruleDetailsWords(host)[rules].printed)}</p>${sizes.map(board)}
    <h3>${words.cutOut}</h3>${squares(host, cutOut, side, "cut")}</section>`;
}

function results(host: Sheet, filled: boolean): TemplateResult {
  const row = (size: Size) => {
    const { length, hops, slides } = solutionOf(size);
    const cells = filled ? [length, hops, slides] : ["", "", "", ""];
    return html`<tr><th scope="row">${sizeName(host, size)}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  };
  const columns = worksheetWords(host).columns.filter((_, column) => !filled || column !== 1);
  return html`<table><thead><tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${[...host.state.sizes, FAR].map(row)}</tbody></table>`;
}

function strip(host: Host, size: Size, filled: boolean): TemplateResult {
  const letters = solutionOf(size).letters();
  const lines = Math.ceil((letters.length + SPARE_BOXES) / BOXES_IN_A_LINE);
  const boxes = filled ? [...letters] : range(lines * BOXES_IN_A_LINE).map(() => nothing);
  return html`<div class="whole"><h3>${sizeName(host, size)}</h3>
    <div class="boxes">${boxes.map((letter) => html`<span>${letter}</span>`)}</div></div>`;
}

export function recordPage(host: Sheet): TemplateResult {
  const [{ sizes }, words] = [host.state, worksheetWords(host)];
  const unequal = !sizes.every(isEven);
  const question = (asked: string) => html`<div class="open"><p>${asked}</p></div>`;
  return html`<section class="page">${heading(host, words.record)}<p>${words.recordHelp}</p>
    ${sizes.map((size) => strip(host, size, false))}
    <div class="whole"><h3>${words.results}</h3>${results(host, false)}</div>
    <div class="whole">${[words.questions.pattern, words.questions[unequal ? "unequal" : "equal"]].map(question)}</div></section>`;
}

export function keyPage(host: Sheet): TemplateResult {
  const [{ sizes }, words] = [host.state, worksheetWords(host)];
  return html`<section class="page"><h2>${words.key}</h2><p>${words.formula}</p>${results(host, true)}
    <p>${words.solutions}</p>${sizes.map((size) => strip(host, size, true))}</section>`;
}
