import type { Batch } from "../engine/types.js";
import type { History } from "../state/history.js";
import type { ELEMENTS, SWITCHES } from "./generated/list.js";

export type { History as SwapHistory };

type Listed = typeof ELEMENTS;

/** Each attribute has one. Setting it to false, null or undefined takes the attribute away. */
export type SwapProperties<Tag extends keyof Listed> = {
  [Name in Exclude<
    Listed[Tag]["attributes"][number],
    "position"
  >]: Name extends (typeof SWITCHES)[number] ? boolean : string | number | null;
} & (Listed[Tag]["hasHistory"] extends true ? { history: History | null } : unknown);

/** A figure's numbers, without those that `hide` conceals. */
export type SwapValues = Record<string, string>;

export interface SwapElement extends HTMLElement {
  readonly values: SwapValues;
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
/** A board is about to open in a plot or a table. Cancel the event to open it elsewhere. */
export type SwapOpenEvent = CustomEvent<{
  red: number;
  blue: number;
  autoplay?: true;
  /** A drawn board has these too, and they take the place of the two counts. */
  board?: string;
  hop?: number;
  rules?: string;
}>;
/** Likewise the sum of so many terms, from a question or from the story of the chains. */
export type SwapSumEvent = CustomEvent<{ terms: number | string; question?: string }>;
/** Likewise a question, from the formula for a family of boards. */
export type SwapAskEvent = CustomEvent<{
  question: string;
  board?: string;
  hop?: number;
  rules?: string;
}>;

type SwapElements = {
  [Tag in keyof Listed]: (Tag extends "swap-board" ? SwapBoardElement : SwapElement) &
    SwapProperties<Tag>;
};

declare global {
  interface HTMLElementTagNameMap extends SwapElements {}

  interface GlobalEventHandlersEventMap {
    "swap-move": SwapMoveEvent;
    "swap-solved": SwapSolvedEvent;
    "swap-open": SwapOpenEvent;
    "swap-sum": SwapSumEvent;
    "swap-ask": SwapAskEvent;
    "swap-change": CustomEvent<SwapValues>;
    /** A table has been cleared for the next pupil. */
    "swap-clear": CustomEvent<null>;
  }
}
