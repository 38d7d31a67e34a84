import { Geometry } from "../../board/grid/geometry.js";

/** x, then y. */
export type Spot = [number, number];

/** The sizes of a square, in ems, and the least in pixels. */
const SIZES = [1.5, 1.9, 2.4, 3, 3.8];
export const USUAL_ZOOM = 2;
const SMALLEST = 24;
/** The board's height, in ems. */
const HEIGHT = 21.6;
/** Squares that are kept in view round a move. */
const MARGIN = 2;

const HOME: Spot = [1, 0];

/** Which squares of the endless board are in view. It moves a whole square at a time. */
export class Camera {
  geometry = new Geometry([9, 9]);
  zoom = USUAL_ZOOM;
  #middle = HOME;
  /** Kept in view when the room changes. */
  #followed?: Spot;

  get canZoom(): [out: boolean, closer: boolean] {
    return [this.zoom > 0, this.zoom < SIZES.length - 1];
  }

  /** The square at the top left. */
  get corner(): Spot {
    const { rows, columns } = this.geometry;
    return [this.#middle[0] - (columns >> 1), this.#middle[1] + (rows >> 1)];
  }

  /** Fills a width, and returns the pixels to a hundredth of a square. */
  fit({ width, font }: { width: number; font: number }): number {
    const side = Math.max((SIZES[this.zoom] ?? 1) * font, SMALLEST);
    const rows = Math.floor(((HEIGHT * font) / side + 0.01 - 1) / 2) * 2 + 1;
    const columns = Math.max(Math.floor(width / side - 0.12), 5);
    if (`${this.geometry.sides}` !== `${[rows, columns]}`) {
      this.geometry = new Geometry([rows, columns]);
      if (this.#followed) this.follow(this.#followed);
    }
    return side / 100;
  }

  spotOf(square: number): Spot {
    const [[left, top], { columns }] = [this.corner, this.geometry];
    return [left + (square % columns), top - Math.floor(square / columns)];
  }

  squareOf([x, y]: Spot): number | undefined {
    const [[left, top], { rows, columns }] = [this.corner, this.geometry];
    const [row, column] = [top - y, x - left];
    return row >= 0 && row < rows && column >= 0 && column < columns
      ? row * columns + column
      : undefined;
  }

  home(): void {
    this.#middle = HOME;
    this.#followed = undefined;
  }

  pan([right, up]: Spot): void {
    this.#middle = [this.#middle[0] + right, this.#middle[1] + up];
    this.#followed = undefined;
  }

  follow(spot: Spot): void {
    const near = (side: 0 | 1, span: number) => {
      const slack = Math.max(((span - 1) >> 1) - MARGIN, 0);
      return Math.min(Math.max(this.#middle[side], spot[side] - slack), spot[side] + slack);
    };
    this.#middle = [near(0, this.geometry.columns), near(1, this.geometry.rows)];
    this.#followed = spot;
  }
}
