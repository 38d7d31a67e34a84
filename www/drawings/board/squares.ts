import { html, nothing, render } from "lit-html";
import { squareOf } from "./gestures.js";

export interface Square {
  label: string;
  movable: boolean;
  /** Where it is on a grid. */
  spot?: { x: number; y: number };
}

/** Where each key leads from a square, if anywhere. */
export type Steps = Record<string, number | undefined>;

/** The buttons laid over a drawing. They are one tab stop, and keys go from one to another. */
export class Squares {
  #squares = new Map<number, Square>();
  #tabStop = 0;

  /** `reveal` is asked to bring a square into view before the keys go to it. */
  constructor(
    private readonly holder: HTMLElement,
    stepsFrom: (square: number) => Steps,
    reveal?: (square: number) => void,
  ) {
    holder.addEventListener("focusin", (event) => {
      this.#tabStop = squareOf(event.target) ?? 0;
      this.#render();
    });
    holder.addEventListener("keydown", (event) => {
      const steps = stepsFrom(this.#tabStop);
      const next = steps[event.key];
      if (!(event.key in steps) || event.altKey || event.metaKey) return;
      event.preventDefault();
      if (next === undefined) return;
      reveal?.(next);
      this.#button(next)?.focus();
    });
  }

  /** Tabbing in lands where play is, if that is in view. */
  show(squares: Map<number, Square>, focus: number, name: string): void {
    this.holder.setAttribute("aria-label", name);
    const focused = this.holder.matches(":focus-within");
    const stops = [focused ? this.#tabStop : focus, focus, ...squares.keys()];
    this.#squares = squares;
    this.#tabStop = stops.find((square) => squares.has(square)) ?? focus;
    this.#render();
    // When the squares in view change, the button that had the focus stands for another one.
    if (focused) this.#button(this.#tabStop)?.focus({ preventScroll: true });
  }

  /** If the focus is on a square, the next `show` puts it on this one. */
  moveFocus(square: number): void {
    this.#tabStop = square;
  }

  #button(square: number): HTMLElement | null {
    return this.holder.querySelector(`[data-square="${square}"]`);
  }

  #render(): void {
    // The style is set as a property, because a strict policy forbids the attribute.
    const button = ([square, { label, movable, spot }]: [number, Square]) =>
      html`<button class=${movable ? "movable" : nothing} data-square=${square} data-number=${square + 1}
        aria-label=${label} tabindex=${square === this.#tabStop ? 0 : -1}
        .style=${spot ? `--x:${spot.x};--y:${spot.y}` : ""}></button>`;
    render([...this.#squares].map(button), this.holder);
  }
}
