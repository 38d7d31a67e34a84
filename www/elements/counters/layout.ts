import type { Art } from "../../drawings/board/drawing.js";
import { centre, drawBoard, highlight } from "../../drawings/board/drawing.js";
import type { Frame } from "../../drawings/board/frame.js";
import type { Pen } from "../../drawings/board/marks.js";
import type { Rules } from "../../engine/types.js";
import type { Setup } from "../../state/counters.js";
import type { Voice } from "../../words/format.js";
import { countersWords } from "../../words/generated/counters.js";
import { rulesWords } from "../../words/generated/rules.js";

/** How the squares are drawn and spoken of, which is all that tells a line from a grid. */
export interface Layout {
  /** What the rules forbid, if anything. */
  restriction: string;
  summary: string;
  /** What Show me shows, and the same where the person's game has another start. */
  solution: string;
  fromUsualStart: string;
  /** The ways that pieces may go, where that differs from a line. */
  directions?(rules: Rules): string;
  /** All the squares, and a square's button. */
  name: string;
  label(square: number, contents: string): string;
  /** A square within a sentence, and a second square in the same sentence. */
  place(square: number): string;
  destination(square: number): string;
  highlight(square: number, first: number): unknown;
  draw(frame: Frame, art: Art): unknown;
  /** Where a row's would not do. */
  miniature?(position: string): unknown;
  /** Where there is none, marks go on the row. */
  pen?: Pen;
  /** The numbers by which `place` names the squares, where they are not always shown. */
  rulers?: unknown;
  /** How a finished game compares, where the fewest moves are not known. */
  verdict?(): string;
  /** In place of those that speak of one gap, or of swapping. */
  words?: Partial<ReturnType<typeof countersWords>>;
}

export function lineLayout(voice: Voice, { red, blue, rules }: Setup): Layout {
  const words = countersWords(voice);
  const ruleSets = rulesWords(voice);
  return {
    restriction: ruleSets[rules].restriction,
    summary: words.summary({ red, blue, rules: ruleSets[rules].word }),
    solution: words.watching.standard,
    fromUsualStart: words.fromUsualStart,
    name: words.row,
    label: (square, contents) => words.square({ square: `${square + 1}`, contents }),
    place: (square) => words.place({ square: square + 1 }),
    destination: (square) => words.destination({ square: square + 1 }),
    highlight: (square, first) => highlight(centre(square - first)),
    draw: drawBoard,
  };
}
