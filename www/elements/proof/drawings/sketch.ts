// The figures are drawn on a grid of cells, each 10 units across.

import { html, nothing, svg, type TemplateResult } from "lit-html";

/** In ems: the largest and smallest that a cell is drawn, and the height that a drawing aims at. */
const CELL = 2.5;
const SMALLEST = 1;
const HEIGHT = 19;
/** A drawing with more columns or rows than this gets larger lettering, and on a phone its own line. */
const DENSE = 16;

export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

/** A drawing `columns` cells wide and `rows` high. */
export function sketch(
  { name, label, caption }: Record<"name" | "label" | "caption", string>,
  columns: number,
  rows: number,
  contents: unknown,
  cell = CELL,
): TemplateResult {
  const width = columns * Math.max(SMALLEST, Math.min(cell, HEIGHT / rows));
  return html`<figure class="sketch ${Math.max(columns, rows) > DENSE ? "dense-sketch" : ""}">
    <svg role="img" data-name=${name} aria-label=${label} width="${width}em" viewBox="-1 -1 ${10 * columns + 2} ${10 * rows + 2}">${contents}</svg>
    <figcaption>${caption}</figcaption></figure>`;
}

/** A counter in a cell, or nothing for the gap. */
export function piece(colour: string, column: number, row: number): unknown {
  const x = 10 * column + 5;
  const y = 10 * row + 5;
  if (colour === "R") return svg`<circle class="red" part="red" cx=${x} cy=${y} r="3.6"/>`;
  if (colour !== "B") return nothing;
  return svg`<rect class="blue" part="blue" x=${x - 3.3} y=${y - 3.3} width="6.6" height="6.6" rx="1.3"/>`;
}

/** A box round `count` cells of a row. */
export function tile(kind: string, column: number, row: number, count = 1): TemplateResult {
  return svg`<rect class="tile ${kind}" x=${10 * column + 0.4} y=${10 * row + 0.4}
    width=${10 * count - 0.8} height="9.2" rx="1.8"/>`;
}

export function letter(
  kind: string,
  words: string | number,
  column: number,
  row: number,
): TemplateResult {
  return svg`<text class="letter ${kind}" x=${10 * column + 5} y=${10 * row + 7}>${words}</text>`;
}
