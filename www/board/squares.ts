import { html, render } from "lit-html";
import { squareOf } from "./gestures.js";

export interface Square {
  label: string;
  movable: boolean;
}

/** The buttons laid over the drawing. They are one tab stop, and arrow keys go along them. */
export class Squares {
  readonly #row: HTMLElement;
  readonly #reveal: (square: number) => void;
  #squares: Square[] = [];
  #first = 0;
  #tabStop = 0;

  /** `reveal` is asked to bring a square into view before the keys go to it. */
  constructor(row: HTMLElement, reveal: (square: number) => void) {
    this.#row = row;
    this.#reveal = reveal;
    row.addEventListener("focusin", (event) => {
      this.#tabStop = squareOf(event.target) ?? 0;
      this.#render();
    });
    row.addEventListener("keydown", (event) => this.#step(event));
  }

  /** Tabbing in lands on the gap, which is never far from a move. */
  show(squares: Square[], first: number, gap: number): void {
    const focused = this.#row.matches(":focus-within");
    const stop = focused && squares[this.#tabStop - first] ? this.#tabStop : gap;
    this.#squares = squares;
    this.#first = first;
    this.#tabStop = Math.max(first, Math.min(stop, first + squares.length - 1));
    this.#render();
    // When the squares in view change, the button that had the focus stands for another one.
    if (focused) this.#button(this.#tabStop)?.focus({ preventScroll: true });
  }

  #button(square: number): HTMLElement | null {
    return this.#row.querySelector(`[data-square="${square}"]`);
  }

  #step(event: KeyboardEvent): void {
    const [here, first] = [this.#tabStop, this.#first];
    const last = first + this.#squares.length - 1;
    const next = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: first, End: last }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#reveal(next);
    this.#button(next)?.focus();
  }

  #render(): void {
    const button = ({ label, movable }: Square, place: number) => {
      const square = this.#first + place;
      return html`<button class=${movable ? "movable" : ""} data-square=${square} aria-label=${label}
        tabindex=${square === this.#tabStop ? 0 : -1}>${square + 1}</button>`;
    };
    render(this.#squares.map(button), this.#row);
  }
}
