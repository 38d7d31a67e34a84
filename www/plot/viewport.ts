import type { Range } from "./axis.js";

/** Across and up, as fractions. */
export type Spot = [number, number];

export const MOST_ZOOM = 2 ** 16;

/** The part of a plot that is in view. It never leaves the whole. */
export class Viewport {
  zoom = 1;
  #corner: Spot = [0, 0];

  constructor([zoom, across = 0, up = 0]: [zoom: number, across?: number, up?: number] = [1]) {
    this.zoomTo(zoom, [0, 0]);
    this.#moveTo([across, up]);
  }

  /** What the constructor takes. */
  get setting(): number[] {
    return [this.zoom, ...this.#corner];
  }

  shown(side: 0 | 1): Range {
    return [this.#corner[side], this.#corner[side] + 1 / this.zoom];
  }

  /** Keeps `still`, a spot of the view, where it is. */
  zoomTo(zoom: number, still: Spot): void {
    const before = this.zoom;
    this.zoom = Number(Math.min(Math.max(zoom, 1), MOST_ZOOM).toPrecision(5));
    this.pan(still.map((part) => part * (this.zoom / before - 1)) as Spot);
  }

  /** Moves the view by fractions of itself. */
  pan([across, up]: Spot): void {
    this.#moveTo([this.#corner[0] + across / this.zoom, this.#corner[1] + up / this.zoom]);
  }

  /** It is rounded to well under a pixel, so that it is short to write. */
  #moveTo(corner: Spot): void {
    const places = 4 + Math.floor(Math.log10(this.zoom));
    const kept = (part: number) => Math.min(Math.max(part, 0), 1 - 1 / this.zoom);
    this.#corner = corner.map((part) => Number(kept(part).toFixed(places))) as Spot;
  }
}
