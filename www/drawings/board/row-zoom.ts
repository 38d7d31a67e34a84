import { ticks } from "d3-array";
import { html, render, svg } from "lit-html";
import { grouped, type Voice } from "../../words/format.js";
import { clamp } from "../clamp.js";
import type { MoveList } from "./frame.js";
import { PixelRow } from "./pixel-row.js";
import type { Inks, Painter } from "./pixels.js";
import { Playhead } from "./playhead.js";
import type { BoardView, RowWindow } from "./view.js";

/** The least width of a square, in pixels, that can be tapped, and that is drawn as a counter. */
const TAPPABLE = 24;
const DRAWN = 12;
/** How far play may stray from the middle before the view follows, as a part of its width. */
const SLACK = 0.15;
const ZOOM_MILLISECONDS = 700;
/** In ems: the room for one number on the ruler. */
const LABEL_WIDTH = 7;

export interface RowData {
  moves: MoveList & Painter;
  /** The squares in the row, and how many of them to show. */
  size: number;
  span: number;
  /** In pixels: the board's width, and the size of text. */
  width: number;
  font: number;
  inks: Inks;
  voice: Voice;
}

/** A view of any part of a long row, from single counters to the whole, above a map of it. */
export class RowZoom implements RowWindow {
  moving = false;
  readonly #dense = new PixelRow("dense");
  readonly #map = new PixelRow("map");
  readonly #ruler = document.createElement("div");
  /** Runs through the logarithm of the span, so that a zoom looks steady. */
  readonly #zoom = new Playhead();
  #data: RowData;
  #middle = 0;
  #focus = -1;
  /** False once a person has looked elsewhere, until the next move. */
  #follows = true;
  #span = 0;

  constructor(
    private readonly view: BoardView,
    data: RowData,
  ) {
    this.#data = data;
    this.#zoom.chase(Math.log(data.span));
    this.#ruler.className = "ruler";
    const map = this.#map.element;
    const pan = (event: PointerEvent) => {
      if (event.buttons !== 1) return;
      if (event.isTrusted) map.setPointerCapture(event.pointerId);
      const { left, width } = map.getBoundingClientRect();
      this.#lookAt(((event.clientX - left) / width) * this.#data.size);
    };
    map.addEventListener("pointerdown", pan);
    map.addEventListener("pointermove", pan);
    view.element.append(this.#dense.element, this.#ruler, map);
    view.element.classList.add("zoomed");
  }

  /** Gives the view back to a row that is drawn whole. */
  remove(): void {
    for (const part of [this.#dense.element, this.#ruler, this.#map.element]) part.remove();
    this.view.element.classList.remove("zoomed", "far");
  }

  /** With `glides`, a change of span takes a moment, which shows how far it goes. */
  show(data: RowData, glides: boolean): void {
    if (data.span !== this.#data.span || !glides) {
      this.#zoom.chase(
        Math.log(data.span),
        glides ? ZOOM_MILLISECONDS : 0,
        this.#zoom.now,
        Infinity,
      );
    }
    this.#data = data;
  }

  reveal(square: number): void {
    const reach = this.#span / 2 - 1;
    this.#lookAt(clamp(this.#middle, square + 0.5 - reach, square + 0.5 + reach));
  }

  aim(playhead: number, focus: number) {
    const { moves, size, width, inks } = this.#data;
    const logarithm = this.#zoom.now;
    this.moving = logarithm !== Math.log(this.#data.span);
    const span = Math.min(this.moving ? Math.exp(logarithm) : this.#data.span, size);
    const left = this.#follow(focus, span) - span / 2;
    const cell = width / span;
    const first = Math.floor(left);

    const { style, classList } = this.view.element;
    style.setProperty("--lens-cell", `${cell}px`);
    style.setProperty("--offset", String(first - left));
    classList.toggle("far", cell < DRAWN);
    if (cell < DRAWN) this.#dense.draw(moves, playhead, left, span, width, inks);
    this.#dense.mark((focus + 0.5 - left) / span, 0);
    this.#map.draw(moves, playhead, 0, size, width, inks);
    this.#map.mark(left / size, span / size);
    this.#drawRuler(left, span);
    const count = cell < DRAWN ? 0 : Math.min(Math.ceil(left + span), size) - first;
    return { first, count, tappable: cell >= TAPPABLE };
  }

  #lookAt(middle: number): void {
    this.#middle = middle;
    this.#follows = false;
    this.view.show();
  }

  #follow(focus: number, span: number): number {
    this.#follows ||= focus !== this.#focus;
    if (this.#follows) {
      const jumped = span !== this.#span || Math.abs(this.#middle - focus) > span / 2;
      const slack = jumped ? 0 : Math.max(0, Math.min(SLACK * span, span / 2 - 3));
      this.#middle = clamp(this.#middle, focus + 0.5 - slack, focus + 0.5 + slack);
    }
    this.#middle = clamp(this.#middle, span / 2, this.#data.size - span / 2);
    this.#focus = focus;
    this.#span = span;
    return this.#middle;
  }

  #drawRuler(left: number, span: number): void {
    const { width, font, voice } = this.#data;
    const room = (span * LABEL_WIDTH * font) / width;
    const from = left + 0.5 + room / 3;
    const to = left + 0.5 + span - room / 3;
    const squares = ticks(from, to, Math.max(2, span / room - 1)).filter(Number.isInteger);
    const label = (square: number) => {
      const x = (width * (square - 0.5 - left)) / span;
      return svg`<path d="M${x} 0v4"/><text x=${x} y="1.4em">${grouped(voice, square)}</text>`;
    };
    render(html`<svg aria-hidden="true">${squares.map(label)}</svg>`, this.#ruler);
  }
}
