import { nothing, svg, type TemplateResult } from "lit-html";
import { type Art, colourOf, highlight } from "./drawing.js";
import { isHop, type MoveList } from "./frame.js";

/** More would be too small to see, or too long to want. */
export const LONGEST_STRIP = { moves: 440, squares: 41 };

export interface Strip {
  moves: MoveList;
  /** How many of the moves, and of the squares. */
  made: number;
  size: number;
  art: Art;
  /** Whether a row has the letter of the move that led to it. */
  isLettered: boolean;
  marks: number[];
}

/** Squares side by side, each 100 wide, with the first one's middle at the origin. A space parts two rows. */
export function drawSquares(position: string, art: Art, marks: number[]): unknown {
  let square = 0;
  return [...position].map((letter, place) => {
    if (letter !== " ") square++;
    if (letter === " " || letter === "x") return nothing;
    return svg`<g transform="translate(${100 * place} 0)"><rect class="well" part="square" x="-46" y="-46" width="92" height="92" rx="16"/>${
      marks.includes(square) ? highlight(0, 0) : nothing
    }${letter === "." ? nothing : svg`<g class=${colourOf(letter)} part=${colourOf(letter)}>${art[letter as "R" | "B"]}</g>`}</g>`;
  });
}

/** A position with `/` between any rows. Each square is an em across. */
export function drawPosition(position: string, art: Art, more?: unknown): TemplateResult {
  const rows = position.split("/");
  const across = rows[0]?.length ?? 0;
  const down = rows.length;
  const row = (squares: string, place: number) =>
    svg`<g transform="translate(0 ${100 * place})">${drawSquares(squares, art, [])}</g>`;
  return svg`<svg class="position" aria-hidden="true" width="${across}em" viewBox="-50 -50 ${100 * across} ${100 * down}">${rows.map(row)}${more}</svg>`;
}

/** A row for each position. */
export function drawStrip({ moves, made, size, art, isLettered, marks }: Strip): TemplateResult {
  const margin = isLettered ? 100 : 0;
  const letter = (made: number) =>
    svg`<text fill="currentColor" font-size="52" text-anchor="middle" x="-105" y="18">${isHop(moves.move(made)) ? "J" : "S"}</text>`;
  const row = (_: unknown, made: number) =>
    svg`<g transform="translate(${margin + 50} ${110 * made + 55})">${isLettered && made > 0 ? letter(made) : ""}${drawSquares(moves.excerpt(made, 0, size), art, marks)}</g>`;
  return svg`<svg class="drawing" aria-hidden="true" viewBox="0 0 ${100 * size + margin} ${110 * (made + 1)}">${Array.from({ length: made + 1 }, row)}</svg>`;
}
