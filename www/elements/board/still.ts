import type { Figure } from "../shell/figure.js";
import type { BoardState } from "./state.js";

/** What draws a figure, and why it cannot be drawn, if it cannot. */
export type Still = Omit<Figure<BoardState>, "values"> & {
  objection(): unknown;
  isHidden?(): boolean;
};
