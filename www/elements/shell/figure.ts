import type { TemplateResult } from "lit-html";
import type { Pieces } from "./pieces.js";

export const PARTS = [
  "count",
  "split",
  "minimum",
  "hints",
  "solution",
  "formula",
  "controls",
] as const;

export type Part = (typeof PARTS)[number];

/** Attribute values by name. Null removes one. */
export type Attributes = Record<string, string | number | null>;

/** What a figure can ask of the element that holds it. */
export interface Host {
  readonly element: HTMLElement;
  readonly pieces: Pieces;
  /** Whether the element is in sight. */
  readonly visible: boolean;
  /** The width to draw in, and the size of text, in pixels. */
  readonly size: { width: number; font: number };
  /** Null if it is absent, or is not one of this element's attributes. */
  attribute(name: string): string | null;
  /** The attribute through `parse`. If that throws, its message is shown and `kept` is used. */
  read<T>(name: string, parse: (text: string) => T, kept?: T): T | undefined;
  /** Writes state to attributes, which is how it reaches links. */
  reflect(attributes: Attributes): void;
  /** Whether an attribute was last written by `reflect`, and not by the page's author. */
  reflected(name: string): boolean;
  shows(part: Part): boolean;
  /** Adds the styles of a part that was loaded after the figure. */
  addStyles(styles: string[]): void;
  /** Words about red and blue counters, as they go for the pieces. */
  say(words: string): string;
  report(problem: string): void;
  /** Reports what is no fault of the attributes, and offers to read them again. */
  fail(error: unknown): void;
  /** Takes down what was reported, once a person has chosen values of their own. */
  dismiss(): void;
  /** Speaks to a screen reader. */
  announce(message: string): void;
  /** Fires a bubbling event, and returns false if it was cancelled. */
  emit(name: string, detail: unknown): boolean;
  /** Draws again soon, then moves the focus to `focus`, a selector. */
  redraw(focus?: string): void;
}

/** The contents of one kind of element. */
export interface Figure {
  readonly styles: string[];
  /** Takes up the attributes, of which the author has just set `changed`. `ready` awaits it. */
  configure(changed: ReadonlySet<string>): unknown;
  render(): TemplateResult;
  /** Called after each `render`, with the result in the document. */
  rendered?(): void;
  /** Work and animation start when the figure is in sight, and stop when it is not. */
  setVisible(visible: boolean): void;
  /** The element has left the document, perhaps to come back. */
  removed?(): void;
}

export type FigureClass = new (host: Host) => Figure;
