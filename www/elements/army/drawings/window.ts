import { Geometry } from "../../../drawings/grid/geometry.js";

/** x, then y. */
export type Spot = [number, number];

/** The sizes of a square, in ems, and the least in pixels. A zoom is a place in the list, from 1. */
const [SIZES, SMALLEST] = [[1.5, 1.9, 2.4, 3, 3.8], 24];
export const CLOSEST = SIZES.length;
/** Moves stay this near the middle, so there is nothing to see beyond. */
const FARTHEST = 10_000;
/** The board's height, in ems. */
const HEIGHT = 21.6;
/** Squares that are kept in view round a move. */
const MARGIN = 2;

export const HOME: Spot = [1, 0];

export const within = (value: number, least: number, most: number) =>
  Math.min(Math.max(Math.round(value), least), most);

/** Which squares of the endless board are in view. It moves a whole square at a time. */
export class BoardWindow {
  geometry = new Geometry([9, 9]);
  middle = HOME;

  /** The square at the top left. */
  get corner(): Spot {
    const { rows, columns } = this.geometry;
    return [this.middle[0] - (columns >> 1), this.middle[1] + (rows >> 1)];
  }

  /** Fills a width, and returns the pixels to a hundredth of a square. */
  fit({ width, font }: { width: number; font: number }, zoom: number): number {
    const side = Math.max((SIZES[zoom - 1] ?? 1) * font, SMALLEST);
    const rows = Math.floor(((HEIGHT * font) / side + 0.01 - 1) / 2) * 2 + 1;
    const columns = Math.max(Math.floor(width / side - 0.12), 5);
    if (`${this.geometry.sides}` !== `${[rows, columns]}`)
      this.geometry = new Geometry([rows, columns]);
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

  centreOn([x, y]: Spot): void {
    this.middle = [within(x, -FARTHEST, FARTHEST), within(y, -FARTHEST, FARTHEST)];
  }

  /** Moves no further than it must to have a square well in view. */
  follow(spot: Spot): void {
    const near = (side: 0 | 1, span: number) => {
      const slack = Math.max(((span - 1) >> 1) - MARGIN, 0);
      return within(this.middle[side], spot[side] - slack, spot[side] + slack);
    };
    this.middle = [near(0, this.geometry.columns), near(1, this.geometry.rows)];
  }
}
