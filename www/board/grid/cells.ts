import { html, render } from "lit-html";
import { squareOf } from "../gestures.js";
import type { Square } from "../squares.js";
import type { Geometry } from "./geometry.js";

const DIRECTIONS: Record<string, ["x" | "y", number]> = {
  ArrowLeft: ["x", -1],
  ArrowRight: ["x", 1],
  ArrowUp: ["y", -1],
  ArrowDown: ["y", 1],
};

/** The buttons laid over a grid. They are one tab stop, and arrow keys go as the page has them. */
export class Cells {
  readonly #holder: HTMLElement;
  readonly #reveal: (square: number) => void;
  #geometry?: Geometry;
  #squares = new Map<number, Square>();
  #tabStop = 0;

  /** `reveal` is asked to bring a square into view before the keys go to it. */
  constructor(holder: HTMLElement, reveal: (square: number) => void) {
    this.#holder = holder;
    this.#reveal = reveal;
    holder.addEventListener("focusin", (event) => {
      this.#tabStop = squareOf(event.target) ?? 0;
      this.#render();
    });
    holder.addEventListener("keydown", (event) => this.#step(event));
  }

  /** Tabbing in lands on the gap, if that is in view. */
  show(geometry: Geometry, squares: Map<number, Square>, gap: number): void {
    const focused = this.#holder.matches(":focus-within");
    const stops = [...(focused ? [this.#tabStop] : []), gap, ...squares.keys()];
    this.#geometry = geometry;
    this.#squares = squares;
    this.#tabStop = stops.find((square) => squares.has(square)) ?? gap;
    this.#render();
    // When the squares in view change, the button that had the focus stands for another one.
    if (focused) this.#focus(this.#tabStop);
  }

  #focus(square: number): void {
    this.#holder
      .querySelector<HTMLElement>(`[data-square="${square}"]`)
      ?.focus({ preventScroll: true });
  }

  #step(event: KeyboardEvent): void {
    const [geometry, direction] = [this.#geometry, DIRECTIONS[event.key]];
    const end = { Home: 0, End: (geometry?.size ?? 1) - 1 }[event.key];
    if ((!direction && end === undefined) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = direction ? geometry?.beside(this.#tabStop, ...direction) : end;
    if (next === undefined) return;
    this.#reveal(next);
    this.#focus(next);
  }

  #render(): void {
    const button = ([square, { label, movable }]: [number, Square]) => {
      const { x, y } = this.#geometry?.at(square) ?? { x: 0, y: 0 };
      // As a property, because a strict policy forbids the attribute.
      return html`<button class=${movable ? "movable" : ""} data-square=${square} aria-label=${label}
        tabindex=${square === this.#tabStop ? 0 : -1} .style=${`--x:${x};--y:${y}`}></button>`;
    };
    render([...this.#squares].map(button), this.#holder);
  }
}
