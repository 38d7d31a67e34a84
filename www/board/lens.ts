import { ticks } from "d3-array";
import { html, render, svg } from "lit-html";
import { Band } from "./band.js";
import type { History } from "./frame.js";
import type { Inks, Painter } from "./pixels.js";
import { Playhead } from "./playhead.js";
import { type Lens, prefersStillness, type Stage } from "./stage.js";

/** The least width of a square, in pixels, that can be tapped, and that is drawn as a counter. */
const [TAPPABLE, DRAWN] = [24, 12];
/** How far the gap may stray from the middle before the view follows, as a part of its width. */
const SLACK = 0.15;
const ZOOM_MILLISECONDS = 700;
/** In ems: the room for one number on the ruler. */
const LABEL_WIDTH = 7;

export interface Sight {
  history: History & Painter;
  /** The squares in the row, and how many of them to show. */
  size: number;
  span: number;
  /** In pixels: the stage's width, and the size of text. */
  width: number;
  font: number;
  inks: Inks;
}

const grouped = new Intl.NumberFormat("en").format;
const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(value, most));

/** A view of any part of a long row, from single counters to the whole, above a map of it. */
export class ZoomLens implements Lens {
  moving = false;
  readonly #stage: Stage;
  readonly #dense = new Band("dense");
  readonly #map = new Band("map");
  readonly #ruler = document.createElement("div");
  /** Runs through the logarithm of the span, so that a zoom looks steady. */
  readonly #zoom = new Playhead();
  #sight: Sight;
  #middle = 0;
  #gap = -1;
  /** False once a person has looked elsewhere, until the gap next moves. */
  #follows = true;
  #span = 0;

  constructor(stage: Stage, sight: Sight) {
    this.#stage = stage;
    this.#sight = sight;
    this.#zoom.run(0, Math.log(sight.span), 0, 0);
    this.#ruler.className = "ruler";
    const map = this.#map.element;
    const pan = (event: PointerEvent) => {
      if (event.buttons !== 1) return;
      if (event.isTrusted) map.setPointerCapture(event.pointerId);
      const { left, width } = map.getBoundingClientRect();
      this.#lookAt(((event.clientX - left) / width) * this.#sight.size);
    };
    map.addEventListener("pointerdown", pan);
    map.addEventListener("pointermove", pan);
    stage.element.append(this.#dense.element, this.#ruler, map);
    stage.element.classList.add("zoomed");
    stage.lens = this;
  }

  /** Gives the stage back to a row that is drawn whole. */
  remove(): void {
    for (const part of [this.#dense.element, this.#ruler, this.#map.element]) part.remove();
    this.#stage.element.classList.remove("zoomed", "far");
    this.#stage.lens = undefined;
  }

  /** With `glides`, a change of span takes a moment, which shows how far it goes. */
  show(sight: Sight, glides: boolean): void {
    const now = performance.now();
    if (sight.span !== this.#sight.span || !glides) {
      const duration = glides && !prefersStillness() ? ZOOM_MILLISECONDS : 0;
      this.#zoom.run(this.#zoom.at(now), Math.log(sight.span), now, duration);
    }
    this.#sight = sight;
  }

  reveal(square: number): void {
    const reach = this.#span / 2 - 1;
    this.#lookAt(clamp(this.#middle, square + 0.5 - reach, square + 0.5 + reach));
  }

  aim(playhead: number, gap: number) {
    const { history, size, width, inks } = this.#sight;
    const logarithm = this.#zoom.at(performance.now());
    this.moving = logarithm !== Math.log(this.#sight.span);
    const span = Math.min(this.moving ? Math.exp(logarithm) : this.#sight.span, size);
    const left = this.#follow(gap, span) - span / 2;
    const cell = width / span;
    const first = Math.floor(left);

    const { style, classList } = this.#stage.element;
    style.setProperty("--lens-cell", `${cell}px`);
    style.setProperty("--offset", String(first - left));
    classList.toggle("far", cell < DRAWN);
    if (cell < DRAWN) this.#dense.draw(history, playhead, left, span, width, inks);
    this.#dense.mark((gap + 0.5 - left) / span, 0);
    this.#map.draw(history, playhead, 0, size, width, inks);
    this.#map.mark(left / size, span / size);
    this.#drawRuler(left, span);
    const count = cell < DRAWN ? 0 : Math.min(Math.ceil(left + span), size) - first;
    return { first, count, tappable: cell >= TAPPABLE };
  }

  #lookAt(middle: number): void {
    this.#middle = middle;
    this.#follows = false;
    this.#stage.update();
  }

  #follow(gap: number, span: number): number {
    this.#follows ||= gap !== this.#gap;
    if (this.#follows) {
      const jumped = span !== this.#span || Math.abs(this.#middle - gap) > span / 2;
      const slack = jumped ? 0 : Math.max(0, Math.min(SLACK * span, span / 2 - 3));
      this.#middle = clamp(this.#middle, gap + 0.5 - slack, gap + 0.5 + slack);
    }
    this.#middle = clamp(this.#middle, span / 2, this.#sight.size - span / 2);
    this.#gap = gap;
    this.#span = span;
    return this.#middle;
  }

  #drawRuler(left: number, span: number): void {
    const { width, font } = this.#sight;
    const room = (span * LABEL_WIDTH * font) / width;
    const [from, to] = [left + 0.5 + room / 3, left + 0.5 + span - room / 3];
    const squares = ticks(from, to, Math.max(2, span / room - 1)).filter(Number.isInteger);
    const label = (square: number) => {
      const x = (width * (square - 0.5 - left)) / span;
      return svg`<path d="M${x} 0v4"/><text x=${x} y="1.4em">${grouped(square)}</text>`;
    };
    render(html`<svg aria-hidden="true">${squares.map(label)}</svg>`, this.#ruler);
  }
}
