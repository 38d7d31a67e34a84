// The pages for a lesson on paper, and the key.

import { html, nothing, type TemplateResult } from "lit-html";
import { isEven, type Size, solutionOf } from "../../state/sizes.js";
import { sentences } from "../../words/format.js";
import { ruleDetailsWords } from "../../words/generated/ruleDetails.js";
import { worksheetWords } from "../../words/generated/worksheet.js";
import { sizeName } from "../controls/count.js";
import type { Host } from "../shell/figure.js";
import {
  heading,
  LARGEST,
  question,
  range,
  results,
  type Sheet,
  squares,
  startOf,
  WIDTH,
} from "./parts.js";

/** A strip is whole lines of boxes with some to spare, so its length does not give the count away. */
const BOXES_IN_A_LINE = 22;
const SPARE_BOXES = 6;

/** The boards and the counters share one size of square, the largest at which they all fit. */
export function boardsPage(host: Sheet): TemplateResult {
  const { sizes, rules } = host.state;
  const words = worksheetWords(host);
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
    html`<h3>${sizeName(host, size)}</h3>${squares(host, startOf(size), side, "printed")}`;
  return html`<section class="page">${heading(host, words.title)}
    <p>${sentences(words.aim, ruleDetailsWords(host)[rules].printed)}</p>${sizes.map(board)}
    <h3>${words.cutOut}</h3>${squares(host, cutOut, side, "cut")}</section>`;
}

function strip(host: Host, size: Size, filled: boolean): TemplateResult {
  const letters = solutionOf(size).letters();
  const lines = Math.ceil((letters.length + SPARE_BOXES) / BOXES_IN_A_LINE);
  const boxes = filled ? [...letters] : range(lines * BOXES_IN_A_LINE).map(() => nothing);
  return html`<div class="whole"><h3>${sizeName(host, size)}</h3>
    <div class="boxes">${boxes.map((letter) => html`<span>${letter}</span>`)}</div></div>`;
}

export function recordPage(host: Sheet): TemplateResult {
  const { sizes } = host.state;
  const words = worksheetWords(host);
  const unequal = !sizes.every(isEven);
  return html`<section class="page">${heading(host, words.record)}<p>${words.recordHelp}</p>
    ${sizes.map((size) => strip(host, size, false))}
    <div class="whole"><h3>${words.results}</h3>${results(host, false)}</div>
    <div class="whole">${[words.questions.pattern, words.questions[unequal ? "unequal" : "equal"]].map(question)}</div></section>`;
}

export function keyPage(host: Sheet): TemplateResult {
  const { sizes } = host.state;
  const words = worksheetWords(host);
  return html`<section class="page"><h2>${words.key}</h2><p>${words.formula}</p>${results(host, true)}
    <p>${words.solutions}</p>${sizes.map((size) => strip(host, size, true))}</section>`;
}
