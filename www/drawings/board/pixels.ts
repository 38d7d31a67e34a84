import { clamp } from "../clamp.js";

/** A list of moves that can be painted. The arguments are those of `Timeline.paint`. */
export interface Painter {
  paint(scope: Float64Array, inks: Uint8Array): Uint8ClampedArray;
}

export interface Scope {
  /** The left edge and the width, in squares. */
  left: number;
  span: number;
  /** The moves made by the top row, and by the bottom one. */
  first: number;
  last: number;
  width: number;
  height: number;
}

/** For red, blue and the gap. Each is red, green, blue and opacity, from 0 to 255. */
export type Inks = [number[], number[], number[]];

const WHITE = [255, 255, 255, 255];

/** pixels.css mixes the colours, so that each comes back as fractions. Asking forces a layout. */
export function inksOf(element: Element): Inks {
  const { stopColor, floodColor } = getComputedStyle(element);
  const ink = (colour: string) => {
    const [red = 0, green = 0, blue = 0, opacity = 1] = colour.match(/-?[\d.]+(e-\d+)?/g) ?? [];
    return [red, green, blue, opacity].map((part) => Math.round(255 * clamp(+part, 0, 1)));
  };
  return [ink(stopColor), ink(floodColor), WHITE];
}

/** Paints into the canvas from row `top` down. */
export function paint(
  canvas: HTMLCanvasElement,
  painter: Painter,
  { left, span, first, last, width, height }: Scope,
  inks: Inks,
  top = 0,
): void {
  const scope = Float64Array.of(left, span, first, last, width, height);
  const pixels = painter.paint(scope, Uint8Array.from(inks.flat())) as ImageDataArray;
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, width), 0, top);
}
