// Where a grid's squares go on the page. A square is 100 units wide.

import type { Steps } from "../board/squares.js";

export interface Spot {
  x: number;
  y: number;
}

export interface Area extends Spot {
  width: number;
  height: number;
}

export const RIM = 6;
/** The room above each layer for its name. */
const CAPTION = 62;
/** Between layers, and between blocks of layers. */
const SPACE = 40;
const BLOCK_SPACE = 130;

/**
 * The last two axes make a layer. The others take turns to set copies side by side and one below
 * another, so the same layout serves any number of dimensions.
 */
export class Geometry {
  readonly size: number;
  readonly width: number;
  readonly height: number;
  readonly rows: number;
  readonly columns: number;
  /** The top left corner of each square. */
  readonly spots: Spot[];
  /** Those that are not holes. */
  readonly squares: number[];

  /** `position` has an `x` for each hole. */
  constructor(
    readonly sides: number[],
    position = "",
  ) {
    [this.rows = 1, this.columns = 1] = sides.slice(-2);
    const top = RIM + (sides.length > 2 ? CAPTION : 0);
    let spots: Spot[] = [{ x: RIM, y: top }];
    const reach = { x: 100, y: 100 };
    const margin = { x: 2 * RIM, y: RIM + top };
    for (const [depth, side] of sides.toReversed().entries()) {
      const along = depth % 2 ? "y" : "x";
      const step =
        reach[along] + (depth < 2 ? 0 : margin[along] + (depth < 4 ? SPACE : BLOCK_SPACE));
      const copy = (_: unknown, place: number) =>
        spots.map((spot) => ({ ...spot, [along]: spot[along] + place * step }));
      spots = Array.from({ length: side }, copy).flat();
      reach[along] += (side - 1) * step;
    }
    this.spots = spots;
    this.size = spots.length;
    this.squares = [...spots.keys()].filter((square) => position[square] !== "x");
    this.width = reach.x + margin.x;
    this.height = reach.y + margin.y;
  }

  get layerSize(): number {
    return this.rows * this.columns;
  }

  at(square: number): Spot {
    return this.spots[square] ?? { x: 0, y: 0 };
  }

  middle(square: number): Spot {
    const { x, y } = this.at(square);
    return { x: x + 50, y: y + 50 };
  }

  /** Along each axis, outermost first, from 0. */
  coordinates(square: number): number[] {
    let stride = this.size;
    return this.sides.map((side) => {
      stride /= side;
      return Math.floor(square / stride) % side;
    });
  }

  within({ x, y, width, height }: Area): number[] {
    const isIn = (spot: Spot) =>
      spot.x + 100 > x && spot.x < x + width && spot.y + 100 > y && spot.y < y + height;
    return this.squares.filter((square) => isIn(this.at(square)));
  }

  /** Keys go as the page has the squares. */
  stepsFrom(square: number): Steps {
    return {
      ArrowLeft: this.#beside(square, "x", -1),
      ArrowRight: this.#beside(square, "x", 1),
      ArrowUp: this.#beside(square, "y", -1),
      ArrowDown: this.#beside(square, "y", 1),
      Home: this.squares[0],
      End: this.squares.at(-1),
    };
  }

  /** The next square on the page in a direction, across any hole or space between layers. */
  #beside(square: number, along: "x" | "y", sign: number): number | undefined {
    const from = this.at(square);
    const other = along === "x" ? "y" : "x";
    const ahead = (to: number) => sign * (this.at(to)[along] - from[along]);
    const inLine = this.squares.filter((to) => this.at(to)[other] === from[other] && ahead(to) > 0);
    return inLine.sort((a, b) => ahead(a) - ahead(b))[0];
  }
}
