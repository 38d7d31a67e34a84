import { html, nothing, render, svg } from "lit-html";
import type { Frame, Path } from "../frame.js";
import { listenForGestures } from "../gestures.js";
import { Squares } from "../squares.js";
import type { Scene, Stage, Surface } from "../stage.js";
import { drawCube } from "./cube.js";
import { cell, drawGrid, drawMap } from "./drawing.js";
import type { Geometry } from "./geometry.js";
import { Scroller } from "./scroller.js";

/** What goes with the board at one moment. */
export interface Setting {
  geometry: Geometry;
  /** Pixels to a unit. */
  unit: number;
  /** Whether it is too large for its space, and so has a map. */
  pans: boolean;
  hasCube: boolean;
  layerName(first: number): string;
  /** The squares of the line that is being solved. */
  line?: number[];
  caption?: unknown;
  /** Another game on the same board, to stand beside this one. */
  rival?: { frame: Frame; caption: unknown };
}

/** A grid of counters, drawn for a stage in place of its row. */
export class GridSurface implements Surface {
  readonly element = document.createElement("div");
  readonly #scene: Scene;
  readonly #stage: Stage;
  readonly #setting: (playhead: number) => Setting;
  readonly #scroller: Scroller;
  readonly #squares: Squares;
  #last?: Setting;
  /** The squares that have buttons, or false once their labels are out of date. */
  #labelled: number[] | undefined | false = false;

  constructor(scene: Scene, stage: Stage, label: string, setting: (playhead: number) => Setting) {
    this.#scene = scene;
    this.#stage = stage;
    this.#setting = setting;
    this.element.className = "grids";
    render(
      html`<div class="pane"><div class="viewer" tabindex="-1" @scroll=${() => stage.update()}><div class="sheet">
          <div class="canvas"></div><div class="squares" role="group" aria-label=${label}></div></div></div>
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
      tapped: (square) => scene.choose(square),
      dragged: (from, across, down) => stage.drag(from, (path) => this.#along(path, across, down)),
      dropped: (from, cancelled) => stage.drop(from, cancelled),
    });
  }

  draw(frame: Frame, playhead: number, changed: boolean): void {
    const setting = this.#setting(playhead);
    const { geometry, unit, line, layerName } = setting;
    const { history, cursor, art } = this.#scene;
    const gap = history.gapAfter(cursor);
    this.#last = setting;
    const sizes = { scale: unit, width: geometry.width, height: geometry.height };
    for (const [name, value] of Object.entries(sizes))
      this.element.style.setProperty(`--${name}`, `${value}`);
    this.element.classList.toggle("pans", setting.pans);
    this.#scroller.follow(geometry, gap, unit);
    const shown = this.#scroller.drawn(geometry, unit);

    const solving = line?.filter((square) => !shown || shown.includes(square));
    const under =
      solving?.map((square) => cell(geometry, square, "solving")) ?? this.#reach(geometry, gap);
    const dressing = { art, layerName, shown, under, over: this.#stage.marks?.(0) };
    render(drawGrid(geometry, frame, dressing), this.#part("canvas"));
    render(setting.caption, this.#part("caption"));
    render(this.#beside(setting, frame), this.#part("beside"));
    if (changed || shown !== this.#labelled) this.#label(geometry, shown, gap);
  }

  #part(name: string): HTMLElement {
    return this.element.querySelector(`.${name}`) as HTMLElement;
  }

  /** Between layers it is hard to see what can reach the gap, so that is marked. */
  #reach(geometry: Geometry, gap: number): unknown {
    if (geometry.sides.length < 3) return nothing;
    const movers = this.#scene.movers.map((square) => cell(geometry, square, "mover"));
    return [cell(geometry, gap, "open"), movers];
  }

  #beside(
    { geometry, unit, pans, hasCube, line, rival, layerName }: Setting,
    frame: Frame,
  ): unknown {
    if (rival) {
      return html`<div class="pane rival"><div class="sheet">${drawGrid(geometry, rival.frame, { art: this.#scene.art, layerName })}</div>
        <p class="caption">${rival.caption}</p></div>`;
    }
    const { x, y, width, height } = this.#scroller.view(unit);
    const window = svg`<rect class="window" x=${x} y=${y} width=${width} height=${height}/>`;
    return html`${pans ? html`<div class="map">${drawMap(geometry, frame.position, window)}</div>` : nothing}
      ${hasCube ? drawCube(geometry, frame, line) : nothing}`;
  }

  #label(geometry: Geometry, shown: number[] | undefined, gap: number): void {
    const scene = this.#scene;
    const [position, movers] = [
      scene.history.excerpt(scene.cursor, 0, geometry.size),
      scene.movers,
    ];
    const described = (square: number) =>
      [
        square,
        {
          label: scene.label(square, position[square] ?? ""),
          movable: movers.includes(square),
          spot: geometry.at(square),
        },
      ] as const;
    this.#labelled = shown;
    this.#squares.show(new Map((shown ?? [...geometry.spots.keys()]).map(described)), gap);
  }

  #reveal(square: number): void {
    if (!this.#last) return;
    this.#scroller.reveal(this.#last.geometry, square, this.#last.unit);
    this.#stage.update();
  }

  /** How far along its path a counter is that has been dragged by so many squares. */
  #along({ from, to }: Path, across: number, down: number): number {
    if (!this.#last) return 0;
    const [start, end] = [this.#last.geometry.at(from), this.#last.geometry.at(to)];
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
