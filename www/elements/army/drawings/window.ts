import { clamp } from "../../../drawings/clamp.js";
import { Geometry } from "../../../drawings/grid/geometry.js";

/** x, then y. */
export type Spot = [number, number];

/** The sizes of a square, in ems, and the least in pixels. A zoom is a place in the list, from 1. */
const SIZES = [1.5, 1.9, 2.4, 3, 3.8];
const SMALLEST = 24;
export const CLOSEST = SIZES.length;
/** Moves stay this near the middle, so there is nothing to see beyond. */
const FARTHEST = 10_000;
/** The board's height in ems, as in army.css. */
const HEIGHT = 21.6;
const SHORT_HEIGHT = 12;
/** Squares that are kept in view round a move. */
const MARGIN = 2;

/** The least and most squares along a side of a film. */
const SQUARE_SIDES = [7, 15] as const;

export const HOME: Spot = [1, 0];

export const within = (value: number, least: number, most: number) =>
  clamp(Math.round(value), least, most);

interface Room {
  width: number;
  font: number;
}

/** In squares: the fewest that are in view across, and the tray's rim. */
const NARROWEST = 5;
const RIM = 0.12;

const sideAt = ({ width, font }: Room, zoom: number) =>
  clamp((SIZES[zoom - 1] ?? 1) * font, SMALLEST, width / (NARROWEST + RIM));
const columnsAt = (room: Room, zoom: number) =>
  Math.max(Math.floor(room.width / sideAt(room, zoom) - RIM), NARROWEST);

/** The closest zoom, up to `usual`, that shows both the front of the army and the target, if any does. */
export function zoomToShow(room: Room, target: number, usual: number): number {
  for (let zoom = usual; zoom > 0; zoom--) if (columnsAt(room, zoom) > target + MARGIN) return zoom;
  return usual;
}

/** Which squares of the endless board are in view. It moves a whole square at a time. */
export class BoardWindow {
  geometry = new Geometry([9, 9]);
  middle = HOME;

  /** A square window that holds these squares, or as many of them as can be seen. */
  static around(spots: Spot[]): BoardWindow {
    const window = new BoardWindow();
    const ends = (side: 0 | 1) =>
      [Math.min, Math.max].map((end) => end(...spots.map((spot) => spot[side]))) as Spot;
    const [left, right] = ends(0);
    const [bottom, top] = ends(1);
    const side = clamp(Math.max(right - left, top - bottom) + 3, ...SQUARE_SIDES) | 1;
    window.geometry = new Geometry([side, side]);
    window.centreOn([Math.max((left + right) / 2, right - (side >> 1)), (bottom + top) / 2]);
    return window;
  }

  /** The square at the top left. */
  get corner(): Spot {
    const { rows, columns } = this.geometry;
    return [this.middle[0] - (columns >> 1), this.middle[1] + (rows >> 1)];
  }

  /** Fills a width, and returns the pixels to a hundredth of a square. */
  fit(room: Room, zoom: number, isShort: boolean): number {
    const side = sideAt(room, zoom);
    const columns = columnsAt(room, zoom);
    const rows =
      Math.floor((((isShort ? SHORT_HEIGHT : HEIGHT) * room.font) / side + 0.01 - 1) / 2) * 2 + 1;
    if (`${this.geometry.sides}` !== `${[rows, columns]}`)
      this.geometry = new Geometry([rows, columns]);
    return side / 100;
  }

  spotOf(square: number): Spot {
    const [left, top] = this.corner;
    const { columns } = this.geometry;
    return [left + (square % columns), top - Math.floor(square / columns)];
  }

  squareOf([x, y]: Spot): number | undefined {
    const [left, top] = this.corner;
    const { rows, columns } = this.geometry;
    const row = top - y;
    const column = x - left;
    return row >= 0 && row < rows && column >= 0 && column < columns
      ? row * columns + column
      : undefined;
  }

  centreOn([x, y]: Spot): void {
    this.middle = [within(x, -FARTHEST, FARTHEST), within(y, -FARTHEST, FARTHEST)];
  }

  /** Moves no further than it must to have a square well in view, and the target too if there is room. */
  follow(spot: Spot = [0, 0], target = -Infinity): void {
    const { columns, rows } = this.geometry;
    const near = (side: 0 | 1, span: number) => {
      const slack = Math.max(((span - 1) >> 1) - MARGIN, 0);
      return within(this.middle[side], spot[side] - slack, spot[side] + slack);
    };
    const least = target - spot[0] + MARGIN < columns ? target - ((columns - 1) >> 1) : -Infinity;
    this.middle = [Math.max(near(0, columns), least), near(1, rows)];
  }
}
