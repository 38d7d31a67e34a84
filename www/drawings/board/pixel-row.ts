import { type Inks, type Painter, paint } from "./pixels.js";

/** Part of a row in pixels, with red standing high and blue hanging low. */
export class PixelRow {
  readonly element = document.createElement("div");
  readonly #canvas = document.createElement("canvas");

  constructor(name: string) {
    this.element.className = `band ${name}`;
    this.element.ariaHidden = "true";
    this.#canvas.height = 4;
    this.element.append(this.#canvas);
  }

  draw(
    painter: Painter,
    moves: number,
    left: number,
    span: number,
    width: number,
    inks: Inks,
  ): void {
    const canvas = this.#canvas;
    if (canvas.width !== width) canvas.width = width;
    const scope = { left, span, first: moves, last: moves, width, height: 1 };
    const [red, blue, gap] = inks;
    const noRed = red.with(3, 0);
    const noBlue = blue.with(3, 0);
    paint(canvas, painter, scope, [red, noRed, noRed], 0);
    paint(canvas, painter, { ...scope, height: 2 }, [red, blue, gap], 1);
    paint(canvas, painter, scope, [noBlue, blue, noBlue], 3);
  }

  /** Puts the mark over part of the band, by fractions of its width. */
  mark(start: number, share: number): void {
    this.element.style.setProperty("--start", String(start));
    this.element.style.setProperty("--share", String(share));
  }
}
