import type { Art } from "../../drawings/board/drawing.js";
import type { Model } from "../../state/attributes.js";
import type { Shown } from "../../state/hide.js";
import type { Problems } from "../../words/explain.js";
import type { Voice } from "../../words/format.js";
import type { Notices } from "./notices.js";
import type { Visibility } from "./visibility.js";

/** What a figure can ask of the element that holds it. */
export interface Host<State = unknown, Action = never> extends Voice {
  readonly element: HTMLElement;
  readonly root: ShadowRoot;
  readonly state: State;
  /** The one picture that is wanted, if the whole element is not. */
  readonly figure?: string;
  readonly shown: Shown;
  readonly art: Art;
  /** The width to draw in, and the size of text, in pixels. */
  readonly size: { width: number; font: number };
  readonly visibility: Visibility;
  readonly notices: Notices;
  /** It ends when another figure takes this one's place. */
  readonly lifetime: AbortSignal;
  /** The words for problems that only this element can meet. */
  readonly problems?: Problems;
  /** The one way to change the state. It is written to the attributes, and drawn. */
  act(action: Action): void;
  /** Reads the attributes again, as if the page had set this one. */
  reread(name: string): void;
  /** Adds the styles of a part that was loaded after the figure. */
  addStyles(styles: string[]): void;
  /** Fires a bubbling event, and returns false if it was cancelled. */
  emit(name: string, detail: unknown): boolean;
  /** Draws again soon, then moves the focus to `focus`, a selector. */
  redraw(focus?: string): void;
}

/** A figure's motion from start to end, for a GIF. */
export interface Film {
  seconds: number;
  /** By default, enough to look smooth. */
  frames?: number;
  /** Gives an `svg`, for a part of the time from 0 to 1. */
  draw(part: number): unknown;
}

/** The contents of one kind of element. All that it keeps is focus, hover, open panels and answers. */
export interface Figure<State = unknown> {
  readonly styles: string[];
  /** Starts what a new state needs. `isAuthored` if the page set attributes. `ready` awaits it. */
  follow?(before: State | undefined, isAuthored: boolean): unknown;
  render(): unknown;
  /** Its numbers, without those that are hidden. */
  values?(): Record<string, string>;
  /** It is missing if nothing moves, or if what does is hidden. */
  readonly film?: () => Film | Promise<Film>;
  /** Called after each `render`, with the result in the document. */
  rendered?(): void;
  /** The element has come into sight, or gone out of it. */
  seen?(): void;
  /** The element has left the document, perhaps to come back. */
  removed?(): void;
}

export interface Definition<State = unknown, Action = never> {
  model: Model<State, Action>;
  figure(host: Host<State, Action>): Figure<State>;
  problems?: Problems;
  /** Whatever must have happened before `model` is used. */
  prepare?(): Promise<unknown>;
}

/** For `values`. Whatever is false or undefined is left out. */
export const asText = (
  values: Record<string, string | number | false | undefined>,
): Record<string, string> =>
  Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) =>
      value === false || value === undefined ? [] : [[name, `${value}`]],
    ),
  );
