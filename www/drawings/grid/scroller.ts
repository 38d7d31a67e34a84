import { startToShow } from "../clamp.js";
import type { Area, Geometry } from "./geometry.js";

/** A larger board has only the squares in view drawn. */
const DRAWN_WHOLE = 400;
/** In units: what is kept in view round a square, and the steps in which the drawn part moves. */
const MARGIN = 250;
const STEP = 400;

/** The part of a grid that is in view, where it is too large for its space. */
export class Scroller {
  #drawn?: { geometry: Geometry; key: string; squares: number[] };
  #followed = "";

  constructor(private readonly element: HTMLElement) {}

  /** `unit` is in pixels, here and below. */
  view(unit: number): Area {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const corner = { x: scrollLeft / unit, y: scrollTop / unit };
    return { ...corner, width: clientWidth / unit, height: clientHeight / unit };
  }

  /** Scrolls only when the square or the space has changed, so a person can look around. */
  follow(geometry: Geometry, square: number, unit: number): void {
    const followed = [geometry.sides, square, unit, this.element.clientWidth].join();
    if (followed !== this.#followed) this.reveal(geometry, square, unit);
    this.#followed = followed;
  }

  reveal(geometry: Geometry, square: number, unit: number): void {
    const { x, y, width, height } = this.view(unit);
    const middle = geometry.middle(square);
    const left = startToShow(middle.x, x, width, MARGIN);
    const top = startToShow(middle.y, y, height, MARGIN);
    this.element.scrollTo(unit * left, unit * top);
  }

  /** The same list for as long as it will do, or nothing if the whole board is drawn. */
  drawn(geometry: Geometry, unit: number): number[] | undefined {
    if (geometry.size <= DRAWN_WHOLE) return undefined;
    const view = this.view(unit);
    const x = STEP * Math.floor(view.x / STEP) - 100;
    const y = STEP * Math.floor(view.y / STEP) - 100;
    const area = { x, y, width: view.width + STEP + 200, height: view.height + STEP + 200 };
    const key = Object.values(area).join();
    if (this.#drawn?.key !== key || this.#drawn.geometry !== geometry)
      this.#drawn = { geometry, key, squares: geometry.within(area) };
    return this.#drawn.squares;
  }
}
