import { Geometry } from "../../board/grid/geometry.js";
import type { CameraSetting } from "../shared/camera.js";

/** x, then y. */
export type Spot = [number, number];

/** The sizes of a square, in ems, and the least in pixels. */
const SIZES = [1.5, 1.9, 2.4, 3, 3.8];
/** Moves stay this near the middle, so there is nothing to see beyond. */
const FARTHEST = 10_000;
const SMALLEST = 24;
const USUAL_ZOOM = 3;
/** The board's height, in ems. */
const HEIGHT = 21.6;
/** Squares that are kept in view round a move. */
const MARGIN = 2;

const HOME: Spot = [1, 0];

const within = (value: number, least: number, most: number) =>
  Math.min(Math.max(Math.round(value), least), most);

/** Which squares of the endless board are in view. It moves a whole square at a time. */
export class Camera {
  geometry = new Geometry([9, 9]);
  /** A place in `SIZES`, from 1. */
  #zoom = USUAL_ZOOM;
  #usualZoom = USUAL_ZOOM;
  /** Whether a person has chosen the view since the last move. */
  #isAimed = false;
  #middle = HOME;
  /** Kept in view when the room changes. */
  #followed?: Spot;

  get canZoom(): [out: boolean, closer: boolean] {
    return [this.#zoom > 1, this.#zoom < SIZES.length];
  }

  /** As the attribute has it. */
  get written(): string | null {
    if (this.#isAimed) return [this.#zoom, ...this.#middle].join();
    return this.#zoom === this.#usualZoom ? null : `${this.#zoom}`;
  }

  /** The square at the top left. */
  get corner(): Spot {
    const { rows, columns } = this.geometry;
    return [this.#middle[0] - (columns >> 1), this.#middle[1] + (rows >> 1)];
  }

  /** Fills a width, and returns the pixels to a hundredth of a square. */
  fit({ width, font }: { width: number; font: number }): number {
    const side = Math.max((SIZES[this.#zoom - 1] ?? 1) * font, SMALLEST);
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

  /** Long numbers need larger squares. */
  reset(hasLongNumbers: boolean): void {
    this.#usualZoom = USUAL_ZOOM + Number(hasLongNumbers);
    this.#zoom = this.#usualZoom;
    this.home();
  }

  home(): void {
    this.#middle = HOME;
    this.#followed = undefined;
    this.#isAimed = false;
  }

  set([zoom, x, y]: CameraSetting): void {
    this.#zoom = within(zoom, 1, SIZES.length);
    if (x === undefined || y === undefined) return;
    this.#middle = [within(x, -FARTHEST, FARTHEST), within(y, -FARTHEST, FARTHEST)];
    this.#followed = undefined;
    this.#isAimed = true;
  }

  zoomBy(steps: number): void {
    const [x, y] = this.#isAimed ? this.#middle : [];
    this.set([this.#zoom + steps, x, y]);
  }

  pan([right, up]: Spot): void {
    this.set([this.#zoom, this.#middle[0] + right, this.#middle[1] + up]);
  }

  centre(): void {
    this.set([this.#zoom, ...HOME]);
  }

  follow(spot: Spot): void {
    const near = (side: 0 | 1, span: number) => {
      const slack = Math.max(((span - 1) >> 1) - MARGIN, 0);
      return within(this.#middle[side], spot[side] - slack, spot[side] + slack);
    };
    this.#middle = [near(0, this.geometry.columns), near(1, this.geometry.rows)];
    this.#followed = spot;
    this.#isAimed = false;
  }
}
