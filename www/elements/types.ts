import type { Batch } from "../engine/types.js";

export interface SwapElement extends HTMLElement {
  /** Resolves once the element is drawn, or has said in place why it could not be. */
  readonly ready: Promise<void>;
}

export interface SwapBoardElement extends SwapElement {
  /** The position now, or "" until ready. Setting it starts a new game there. */
  position: string;
}

/** Squares count from 0, and `position` is the one after the move. */
export type SwapMoveEvent = CustomEvent<{ from: number; to: number; position: string }>;
/** An army’s `swap-move`: the same move, `count` times over. */
export type SwapArmyMoveEvent = CustomEvent<Batch>;
export type SwapSolvedEvent = CustomEvent<{ moves: number }>;
/** A board of this size is about to open in a plot or a table. Cancel the event to open it elsewhere. */
export type SwapOpenEvent = CustomEvent<{ red: number; blue: number; autoplay?: true }>;
/** Likewise the sum of so many terms, from the story of the chains. */
export type SwapSumEvent = CustomEvent<{ terms: number }>;

declare global {
  interface HTMLElementTagNameMap {
    "swap-board": SwapBoardElement;
    "swap-proof": SwapElement;
    "swap-table": SwapElement;
    "swap-lesson": SwapElement;
    "swap-worksheet": SwapElement;
    "swap-pell": SwapElement;
    "swap-sums": SwapElement;
    "swap-army": SwapElement;
  }

  interface GlobalEventHandlersEventMap {
    "swap-move": SwapMoveEvent;
    "swap-solved": SwapSolvedEvent;
    "swap-open": SwapOpenEvent;
    "swap-sum": SwapSumEvent;
    /** A table has been cleared for the next pupil. */
    "swap-clear": CustomEvent<null>;
  }
}
