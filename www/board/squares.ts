import { html, render } from "lit-html";
import { squareOf } from "./gestures.js";

export interface Square {
  label: string;
  movable: boolean;
}

/** The buttons laid over the drawing. They are one tab stop, and arrow keys go along them. */
export class Squares {
  readonly #row: HTMLElement;
  #squares: Square[] = [];
  #tabStop = 0;

  constructor(row: HTMLElement) {
    this.#row = row;
    row.addEventListener("focusin", (event) => {
      this.#tabStop = squareOf(event.target) ?? 0;
      this.#render();
    });
    row.addEventListener("keydown", (event) => this.#step(event));
  }

  /** Tabbing in lands on the gap, which is never far from a move. */
  show(squares: Square[], gap: number): void {
    this.#squares = squares;
    if (!this.#row.matches(":focus-within") || this.#tabStop >= squares.length) this.#tabStop = gap;
    this.#render();
  }

  #step(event: KeyboardEvent): void {
    const [here, last] = [this.#tabStop, this.#squares.length - 1];
    const next = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: last }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#row.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  }

  #render(): void {
    const button = ({ label, movable }: Square, square: number) =>
      html`<button class=${movable ? "movable" : ""} data-square=${square} aria-label=${label}
        tabindex=${square === this.#tabStop ? 0 : -1}>${square + 1}</button>`;
    render(this.#squares.map(button), this.#row);
  }
}
