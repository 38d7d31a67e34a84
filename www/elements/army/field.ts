import { html, nothing, render, svg } from "lit-html";
import { type Art, COUNTERS } from "../../board/drawing.js";
import type { Frame } from "../../board/frame.js";
import { listenForGestures, squareOf } from "../../board/gestures.js";
import { cell, drawGrid } from "../../board/grid/drawing.js";
import { Squares } from "../../board/squares.js";
import type { Host } from "../shell/figure.js";
import type { Spot } from "./camera.js";
import { canDrag, choose, dragDiscard, prompt, WAYS } from "./choosing.js";
import { ground, labels, notesOn } from "./drawing.js";
import type { Player } from "./player.js";
import { text } from "./text.js";

const ARROWS = ["ArrowRight", "ArrowUp", "ArrowLeft", "ArrowDown"];
/** A drag of less than this, in squares, is taken back. */
const LEAST_DRAG = 0.5;

/** A counter with no mark, so that a number can be written on it. */
const plain = svg`<circle class="side" cy="3" r="41"/><circle class="face" cy="-3" r="41"/>`;
const PLAIN: Art = { R: plain, B: plain };

/** The part of the endless board that is in view. */
export class FieldView {
  readonly element = document.createElement("div");
  readonly #host: Host;
  readonly #player: Player;
  readonly #squares: Squares;
  #stacks: string[] = [];
  #weighs = false;
  #frameRequest = 0;
  /** A drag either makes a move that way, or pans, by so much so far. */
  #drag?: { way: number; far: number } | { panned: Spot };

  constructor(host: Host, player: Player) {
    this.#host = host;
    this.#player = player;
    this.element.className = "grids field";
    const keys = { capture: true, handleEvent: (event: KeyboardEvent) => this.#key(event) };
    const wheel = { passive: false, handleEvent: (event: WheelEvent) => this.#wheel(event) };
    render(
      html`<div class="sheet" @keydown=${keys} @wheel=${wheel}><div class="canvas"></div>
        <div class="squares" role="group" aria-label=${text.board}></div><div class="columns" aria-hidden="true"></div></div>`,
      this.element,
    );
    this.#squares = new Squares(this.#part("squares"), (square) =>
      player.camera.geometry.stepsFrom(square),
    );
    listenForGestures(this.#part("squares"), {
      tapped: (square) => this.#tap(square),
      dragged: (from, across, down) => this.#dragged(from, across, -down),
      dropped: (from, cancelled) => this.#dropped(from, cancelled),
    });
  }

  update(weighs: boolean): void {
    const [player, { camera, history, game }] = [this.#player, this.#player];
    const scale = camera.fit(this.#host.size);
    const { geometry, corner } = camera;
    for (const [name, value] of Object.entries({
      scale,
      width: geometry.width,
      height: geometry.height,
    })) {
      this.element.style.setProperty(`--${name}`, `${value}`);
    }
    this.#weighs = weighs;
    this.#stacks = history.stacks(history.cursor, ...corner, geometry.columns, geometry.rows);
    const notes = notesOn(player);
    const described = this.#stacks.map((tokens, square) => {
      const [spot, note] = [camera.spotOf(square), notes.get(square)];
      const label = text.square(
        ...spot,
        tokens,
        game.kind === "infinite",
        note && text.notes[note],
      );
      // Stacks that can move fill the board, which would leave nowhere to scroll the page from.
      const isHeld = game.kind === "soldiers" || note === "picked";
      const movable = isHeld && tokens !== "0" && WAYS.some((_, way) => canDrag(player, spot, way));
      return [square, { label, movable, spot: geometry.at(square) }] as const;
    });
    this.#squares.show(new Map(described), geometry.size >> 1);
    const every =
      Math.max(...[corner[0], corner[0] + geometry.columns].map((x) => `${x}`.length)) > 3 ? 2 : 1;
    const number = (_: unknown, place: number) => {
      const x = corner[0] + place;
      return html`<span class=${x > 0 && x === history.farthest ? "best" : ""}>${x % every ? nothing : text.column(x)}</span>`;
    };
    render(Array.from({ length: geometry.columns }, number), this.#part("columns"));
    this.#draw();
  }

  zoomBy(steps: -1 | 1): void {
    this.#player.look((camera) => camera.zoomBy(steps));
  }

  #part(name: string): HTMLElement {
    return this.element.querySelector(`.${name}`) as HTMLElement;
  }

  #draw(): void {
    const [player, { camera, history, game }] = [this.#player, this.#player];
    const { geometry, corner } = camera;
    const playhead = player.playhead.at(performance.now());
    const done = Math.floor(playhead);
    const stacks =
      done === history.cursor
        ? this.#stacks
        : history.stacks(done, ...corner, geometry.columns, geometry.rows);
    const [x = 0, y = 0, , , toX = 0, toY = 0] = history.batch(done + 1);
    const [from, to] = [camera.squareOf([x, y]), camera.squareOf([toX, toY])];
    const isMoving = playhead > done && from !== undefined && to !== undefined;
    const moving: Frame["moving"] = isMoving
      ? { from, to, hop: true, along: playhead - done }
      : undefined;
    const position = stacks.map((tokens) => (tokens === "0" ? "." : "R")).join("");
    const rings = [...notesOn(player)].map(([square, note]) =>
      square === undefined ? nothing : cell(geometry, square, `noted ${note}`),
    );
    const art = game.kind === "infinite" || this.#weighs ? PLAIN : COUNTERS;
    const over = [labels(player, stacks, this.#weighs, moving?.from), rings];
    // The infinite game's usual target is F(n) itself.
    const marksTarget = game.kind === "soldiers" || this.#host.shows("minimum");
    const dressing = {
      art,
      layerName: () => "",
      under: ground(player, this.#weighs, marksTarget),
      over,
    };
    render(drawGrid(geometry, { position, first: 0, moving }, dressing), this.#part("canvas"));
    cancelAnimationFrame(this.#frameRequest);
    if (playhead !== history.cursor) this.#frameRequest = requestAnimationFrame(() => this.#draw());
  }

  #tap(square: number): void {
    const player = this.#player;
    choose(player, player.camera.spotOf(square), this.#stacks[square] === "0");
    if (player.picked) this.#host.announce(prompt(player));
    this.#host.redraw();
  }

  #dragged(from: number, right: number, up: number): void {
    const { camera } = this.#player;
    const way = Math.abs(right) > Math.abs(up) ? (right > 0 ? 0 : 2) : up > 0 ? 1 : 3;
    // A long drag is a pan even on a stack, or a board full of them could never be panned.
    const far = Math.hypot(right, up);
    const isLong = this.#player.game.kind === "infinite" && far > 2.5;
    const before = this.#drag && "panned" in this.#drag ? this.#drag.panned : undefined;
    if (before || isLong || !canDrag(this.#player, camera.spotOf(from), way)) {
      const [across, upwards] = before ?? [0, 0];
      const panned: Spot = [-Math.round(right), -Math.round(up)];
      this.#player.look(() => camera.pan([panned[0] - across, panned[1] - upwards]));
      this.#drag = { panned };
    } else this.#drag = { way, far };
  }

  #dropped(from: number, cancelled: boolean): void {
    const [player, drag] = [this.#player, this.#drag];
    this.#drag = undefined;
    if (cancelled || !drag || "panned" in drag || drag.far < LEAST_DRAG) return;
    player.play(player.camera.spotOf(from), drag.way, dragDiscard(player, drag.way));
  }

  /** At the edge of the view, an arrow key pans. */
  #key(event: KeyboardEvent): void {
    const { camera } = this.#player;
    const [square, step] = [squareOf(event.target), WAYS[ARROWS.indexOf(event.key)]];
    if (event.ctrlKey || event.metaKey || event.altKey || square === undefined) return;
    const [x, y] = camera.spotOf(square);
    if (step && camera.squareOf([x + step[0], y + step[1]]) === undefined)
      this.#player.look(() => camera.pan(step));
    else if (event.key === "Escape" && this.#player.picked) this.#player.picked = undefined;
    else if (/^[-+=]$/.test(event.key)) this.zoomBy(event.key === "-" ? -1 : 1);
    else return;
    event.preventDefault();
    this.#host.redraw();
  }

  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.zoomBy(event.deltaY < 0 ? 1 : -1);
  }
}
