import { fit } from "../../../drawings/grid/fit.js";
import type { Geometry, Spot } from "../../../drawings/grid/geometry.js";
import type { Host } from "../../shell/figure.js";

/** In pixels. Larger squares would leave too little room to draw in. */
const LARGEST_SQUARE = 56;
/** In squares: the room that is left on each side of the sheet, for it to grow into. */
const SPARE = { x: 0.5, y: 1.5 };

/** In pixels. The paper is what scrolls, and `corner` is where the sheet lies on it. */
interface Placing {
  square: number;
  corner: Spot;
  paper: Spot;
  view: Spot;
}

/** Holds the editor's sheet, so that no square moves or changes size when the drawing grows or shrinks. */
export class Easel {
  readonly element = document.createElement("div");
  readonly #paper = document.createElement("div");
  #placing?: Placing;

  constructor(private readonly sheet: HTMLElement) {
    Object.assign(this.element, { className: "viewer", tabIndex: -1, dir: "ltr" });
    this.element.append(this.#paper);
    this.#paper.append(sheet);
  }

  /** The next sheet is fitted afresh, in the middle. */
  reset(): void {
    this.#placing = undefined;
  }

  /** The sheet has gained or lost edges, which has moved its corner by so many squares. */
  shift({ x, y }: Spot): void {
    if (!this.#placing) return;
    const { corner, square } = this.#placing;
    corner.x += x * square;
    corner.y += y * square;
  }

  place(geometry: Geometry, size: Host["size"]): void {
    if (this.#placing?.view.x !== size.width || this.#isOutOfSight(geometry, this.#placing)) {
      this.#placing = fitted(geometry, size);
      this.element.scrollTo(0, 0);
    }
    const { square, corner, paper, view } = this.#placing;
    const unit = square / 100;
    const lengths = { x: geometry.width * unit, y: geometry.height * unit };
    const scroll = { x: this.element.scrollLeft, y: this.element.scrollTop };
    for (const axis of ["x", "y"] as const) {
      // Paper that is added before the sheet is scrolled out of sight.
      const added = Math.ceil(Math.max(0, -corner[axis]));
      corner[axis] += added;
      scroll[axis] += added;
      paper[axis] = Math.max(paper[axis] + added, corner[axis] + lengths[axis]);
    }
    this.element.style.height = `${view.y}px`;
    this.#paper.style.cssText = `width:${paper.x}px;height:${paper.y}px;overflow:clip`;
    this.sheet.style.cssText = `--unit:${unit}px;--width:${geometry.width};--height:${geometry.height};
      margin:0;left:${corner.x}px;top:${corner.y}px`;
    this.element.scrollTo(scroll.x, scroll.y);
  }

  /** Undo can take away all of the drawing that had been scrolled to, leaving at most its ring. */
  #isOutOfSight({ columns, rows }: Geometry, { corner, square, view }: Placing): boolean {
    const misses = (start: number, squares: number, room: number) =>
      start + (squares - 1) * square < 0 || start + square > room;
    const { scrollLeft, scrollTop } = this.element;
    return (
      misses(corner.x - scrollLeft, columns, view.x) || misses(corner.y - scrollTop, rows, view.y)
    );
  }
}

function fitted(geometry: Geometry, size: Host["size"]): Placing {
  const width = geometry.width + 200 * SPARE.x;
  const { unit } = fit({ width, height: geometry.height }, size, undefined, true);
  const square = Math.floor(Math.min(100 * unit, LARGEST_SQUARE));
  const sheet = { x: (geometry.width * square) / 100, y: (geometry.height * square) / 100 };
  const view = { x: size.width, y: Math.round(sheet.y + 2 * SPARE.y * square) };
  const corner = { x: Math.max(0, (view.x - sheet.x) / 2), y: SPARE.y * square };
  return { square, corner, paper: { ...view }, view };
}
