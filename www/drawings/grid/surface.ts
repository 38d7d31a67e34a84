import { html, nothing, render, svg } from "lit-html";
import { type Frame, focusAt, type Move } from "../board/frame.js";
import { listenForGestures } from "../board/gestures.js";
import { Squares } from "../board/squares.js";
import type { BoardData, BoardView, Surface } from "../board/view.js";
import { drawCube } from "./cube.js";
import { cell, drawGrid, drawMap } from "./drawing.js";
import { type Fit, TALLEST } from "./fit.js";
import type { Geometry } from "./geometry.js";
import { Scroller } from "./scroller.js";

/** What goes with the board at one moment. */
export interface Scene extends Fit {
  geometry: Geometry;
  hasCube: boolean;
  layerName(first: number): string;
  /** The squares of the line that is being solved. */
  line?: number[];
  caption?: unknown;
  /** Another game on the same board, to stand beside this one. */
  beside?: { frame: Frame; caption: unknown };
}

/** A grid of counters, drawn in place of its row. */
export class GridSurface implements Surface {
  readonly element = document.createElement("div");
  readonly #scroller: Scroller;
  readonly #squares: Squares;
  #data?: BoardData;
  #last?: Scene;
  /** The squares that have buttons, or false once their labels are out of date. */
  #labelled: number[] | undefined | false = false;

  constructor(
    private readonly view: BoardView,
    private readonly sceneAt: (playhead: number) => Scene,
  ) {
    this.element.className = "grids";
    render(
      html`<div class="pane"><div class="viewer" tabindex="-1" @scroll=${() => view.show()}><div class="sheet">
          <div class="canvas"></div><div class="squares" role="group"></div></div></div>
          <p class="caption"></p></div>
        <div class="beside" @pointerdown=${this.#pan} @pointermove=${this.#pan}></div>`,
      this.element,
    );
    this.#scroller = new Scroller(this.#part("viewer"));
    this.#squares = new Squares(
      this.#part("squares"),
      (square) => this.#last?.geometry.stepsFrom(square) ?? {},
      (square) => this.#reveal(square),
    );
    listenForGestures(this.#part("squares"), {
      tapped: (square) => this.#data?.choose(square, 0),
      dragged: (from, across, down) => view.drag(from, (move) => this.#along(move, across, down)),
      dropped: (from, cancelled) => view.drop(from, cancelled),
    });
  }

  draw(data: BoardData, frame: Frame, playhead: number, changed: boolean): void {
    const scene = this.sceneAt(playhead);
    const { geometry, unit, line, layerName } = scene;
    const { moves, made, art } = data;
    const focus = focusAt(moves, made);
    this.#data = data;
    this.#last = scene;
    const sizes = {
      "room-across": `${scene.room}px`,
      "room-down": `${TALLEST}em`,
      scale: unit,
      width: geometry.width,
      height: geometry.height,
    };
    for (const [name, value] of Object.entries(sizes))
      this.element.style.setProperty(`--${name}`, `${value}`);
    this.element.classList.toggle("pans", scene.pans);
    const isAlone = !scene.pans && !scene.beside && !scene.hasCube;
    this.element.classList.toggle("slim", isAlone && geometry.width * unit < scene.room / 2);
    this.#scroller.follow(geometry, focus, unit);
    const shown = this.#scroller.drawn(geometry, unit);

    const solving = line?.filter((square) => !shown || shown.includes(square));
    const under =
      solving?.map((square) => cell(geometry, square, "solving")) ?? this.#reach(data, geometry);
    const decoration = {
      art,
      layerName,
      shown,
      lifted: playhead < moves.length ? solving : undefined,
      under: [under, data.highlights(0)],
      over: data.marks?.(0),
    };
    render(drawGrid(geometry, frame, decoration), this.#part("canvas"));
    render(scene.caption, this.#part("caption"));
    render(this.#beside(scene, frame, data), this.#part("beside"));
    if (changed || shown !== this.#labelled) this.#label(data, geometry, shown, focus);
  }

  #part(name: string): HTMLElement {
    return this.element.querySelector(`.${name}`) as HTMLElement;
  }

  /** Between layers it is hard to see what can reach the gap, so that is marked. */
  #reach({ moves, made, legal }: BoardData, geometry: Geometry): unknown {
    if (geometry.sides.length < 3) return nothing;
    return [
      Array.from(moves.gaps(made), (gap) => cell(geometry, gap, "open")),
      legal.map(({ from }) => cell(geometry, from, "mover")),
    ];
  }

  #beside(
    { geometry, unit, pans, hasCube, line, beside, layerName }: Scene,
    frame: Frame,
    { art }: BoardData,
  ): unknown {
    if (beside) {
      return html`<div class="pane other"><div class="sheet">${drawGrid(geometry, beside.frame, { art, layerName })}</div>
        <p class="caption">${beside.caption}</p></div>`;
    }
    const { x, y, width, height } = this.#scroller.view(unit);
    const window = svg`<rect class="window" x=${x} y=${y} width=${width} height=${height}/>`;
    return html`${pans ? html`<div class="map">${drawMap(geometry, frame.position, window)}</div>` : nothing}
      ${hasCube ? drawCube(geometry, frame, { line }) : nothing}`;
  }

  #label(
    { moves, made, legal, name, label }: BoardData,
    geometry: Geometry,
    shown: number[] | undefined,
    focus: number,
  ): void {
    const position = moves.excerpt(made, 0, geometry.size);
    const described = (square: number) =>
      [
        square,
        {
          label: label(square, position[square] ?? ""),
          movable: legal.some(({ from }) => from === square),
          spot: geometry.at(square),
        },
      ] as const;
    this.#labelled = shown;
    this.#squares.show(new Map((shown ?? geometry.squares).map(described)), focus, name);
  }

  #reveal(square: number): void {
    if (!this.#last) return;
    this.#scroller.reveal(this.#last.geometry, square, this.#last.unit);
    this.view.show();
  }

  /** How far along its path a counter is that has been dragged by so many squares. */
  #along({ from, to }: Move, across: number, down: number): number {
    if (!this.#last) return 0;
    const start = this.#last.geometry.at(from);
    const end = this.#last.geometry.at(to);
    return 100 * (start.x === end.x ? down / (end.y - start.y) : across / (end.x - start.x));
  }

  readonly #pan = (event: PointerEvent) => {
    const map = (event.target as Element).closest(".map")?.getBoundingClientRect();
    if (!map || event.buttons !== 1) return;
    const viewer = this.#part("viewer");
    viewer.scrollTo(
      ((event.clientX - map.left) / map.width) * viewer.scrollWidth - viewer.clientWidth / 2,
      ((event.clientY - map.top) / map.height) * viewer.scrollHeight - viewer.clientHeight / 2,
    );
  };
}
