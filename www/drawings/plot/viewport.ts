import { clamp } from "../clamp.js";
import type { Range } from "./axis.js";

/** Across and up, as fractions. */
export type Spot = [number, number];

export const MOST_ZOOM = 2 ** 16;

/** The part of a plot that is in view. It never leaves the whole, and it never changes. */
export class Viewport {
  readonly zoom: number;
  readonly #corner: Spot;

  /** The corner is rounded to well under a pixel, so that it is short to write. */
  constructor([zoom, across = 0, up = 0]: [zoom: number, across?: number, up?: number] = [1]) {
    this.zoom = Number(clamp(zoom, 1, MOST_ZOOM).toPrecision(5));
    const places = 4 + Math.floor(Math.log10(this.zoom));
    const rounded = (part: number) => Number(clamp(part, 0, 1 - 1 / this.zoom).toFixed(places));
    this.#corner = [rounded(across), rounded(up)];
  }

  /** What the constructor takes, or nothing for the whole. */
  get setting(): [number, number, number] | undefined {
    return this.zoom > 1 ? [this.zoom, ...this.#corner] : undefined;
  }

  shown(side: 0 | 1): Range {
    return [this.#corner[side], this.#corner[side] + 1 / this.zoom];
  }

  /** Keeps `still`, a spot of the view, where it is. */
  zoomed(factor: number, still: Spot): Viewport {
    const { zoom } = new Viewport([this.zoom * factor]);
    const moved = (side: 0 | 1) => this.#corner[side] + still[side] * (1 / this.zoom - 1 / zoom);
    return new Viewport([zoom, moved(0), moved(1)]);
  }

  /** By fractions of itself. */
  panned([across, up]: Spot): Viewport {
    return new Viewport([
      this.zoom,
      this.#corner[0] + across / this.zoom,
      this.#corner[1] + up / this.zoom,
    ]);
  }
}
