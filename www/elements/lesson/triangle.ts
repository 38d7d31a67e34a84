import { html, svg } from "lit-html";
import { text } from "./text.js";

/** Room is left for this many rows, so that a few dots are not drawn huge. */
const LEAST_ROWS = 6;

/** So many dots, stacked in rows of 1, 2, 3 and so on, with rings where the last row falls short. */
export function triangle(dots: number): unknown {
  const marks = [];
  let rows = 0;
  while (marks.length < dots) {
    rows++;
    for (let place = 0; place < rows; place++) {
      const kind: string = marks.length < dots ? "dot" : "missing";
      marks.push(
        svg`<circle class=${kind} cx=${10 * place - 5 * (rows - 1)} cy=${8.7 * rows - 3.7} r="4"/>`,
      );
    }
  }
  const shown = Math.max(rows, LEAST_ROWS);
  const caption = text.stacked(dots, marks.length - dots);
  return html`<figure class="triangle"><svg aria-hidden="true" viewBox="${-5 * shown} ${4.35 * (rows - shown)} ${10 * shown} ${8.7 * shown + 1.3}">${marks}</svg>
    <figcaption aria-live="polite">${caption}</figcaption></figure>`;
}
