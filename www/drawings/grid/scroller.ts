import type { Area, Geometry } from "./geometry.js";

/** A larger board has only the squares in view drawn. */
const DRAWN_WHOLE = 400;
/** In units: what is kept in view round a square, and the steps in which the drawn part moves. */
const [MARGIN, STEP] = [250, 400];

/** The part of a grid that is in view, where it is too large for its space. */
export class Scroller {
  readonly #element: HTMLElement;
  #drawn?: { geometry: Geometry; key: string; squares: number[] };
  #followed = "";

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** `unit` is in pixels, here and below. */
  view(unit: number): Area {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#element;
    const [x = 0, y = 0, width = 0, height = 0] = [
      scrollLeft,
      scrollTop,
      clientWidth,
      clientHeight,
    ].map((pixels) => pixels / unit);
    return { x, y, width, height };
  }

  /** Scrolls only when the square or the space has changed, so a person can look around. */
  follow(geometry: Geometry, square: number, unit: number): void {
    const followed = [geometry.sides, square, unit, this.#element.clientWidth].join();
    if (followed !== this.#followed) this.reveal(geometry, square, unit);
    this.#followed = followed;
  }

  reveal(geometry: Geometry, square: number, unit: number): void {
    const [{ x, y, width, height }, middle] = [this.view(unit), geometry.middle(square)];
    const near = (start: number, span: number, wanted: number) => {
      const [centred, slack] = [wanted - span / 2, Math.max(span / 2 - MARGIN, 0)];
      const isLost = Math.abs(start - centred) > span / 2;
      return (
        unit * (isLost ? centred : Math.min(Math.max(start, centred - slack), centred + slack))
      );
    };
    this.#element.scrollTo(near(x, width, middle.x), near(y, height, middle.y));
  }

  /** The same list for as long as it will do, or nothing if the whole board is drawn. */
  drawn(geometry: Geometry, unit: number): number[] | undefined {
    if (geometry.size <= DRAWN_WHOLE) return undefined;
    const view = this.view(unit);
    const [x = 0, y = 0] = [view.x, view.y].map((edge) => STEP * Math.floor(edge / STEP) - 100);
    const area = { x, y, width: view.width + STEP + 200, height: view.height + STEP + 200 };
    const key = Object.values(area).join();
    if (this.#drawn?.key !== key || this.#drawn.geometry !== geometry)
      this.#drawn = { geometry, key, squares: geometry.within(area) };
    return this.#drawn.squares;
  }
}
