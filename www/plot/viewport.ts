import type { Range } from "./axis.js";

/** Across and up, as fractions. */
export type Spot = [number, number];

/** The part of a plot that is in view. It never leaves the whole. */
export class Viewport {
  zoom = 1;
  #corner: Spot = [0, 0];

  shown(side: 0 | 1): Range {
    return [this.#corner[side], this.#corner[side] + 1 / this.zoom];
  }

  /** Keeps `still`, a spot of the view, where it is. */
  zoomTo(zoom: number, still: Spot): void {
    const before = this.zoom;
    this.zoom = Math.max(zoom, 1);
    this.pan([0, 1].map((side) => (still[side] ?? 0) * (this.zoom / before - 1)) as Spot);
  }

  /** Moves the view by fractions of itself. */
  pan(by: Spot): void {
    const moved = (side: 0 | 1) => this.#corner[side] + by[side] / this.zoom;
    const kept = (side: 0 | 1) => Math.min(Math.max(moved(side), 0), 1 - 1 / this.zoom);
    this.#corner = [kept(0), kept(1)];
  }
}
