import { html, render } from "lit-html";
import { clamp } from "../clamp.js";
import { prefersStillness } from "../glide.js";
import { type Art, drawBoard } from "./drawing.js";
import {
  type Frame,
  focusAt,
  frameAt,
  type Move,
  type MoveList,
  movingAt,
  type Span,
  timeAt,
} from "./frame.js";
import { listenForGestures } from "./gestures.js";
import type { Panning } from "./panning.js";
import { MOVE_MILLISECONDS, type Playhead } from "./playhead.js";
import { type Square, Squares } from "./squares.js";

/** A dragged counter that is let go beyond this part of its path finishes the move. */
const DROP_POINT = 0.35;

/** All that a board shows. */
export interface BoardData {
  moves: MoveList;
  made: number;
  playhead: Playhead;
  art: Art;
  size: number;
  /** Whether the row is too long to draw without a `window`. */
  isLong: boolean;
  isWon: boolean;
  /** The legal moves. */
  legal: Move[];
  /** Of all the squares, and of each. */
  name: string;
  label(square: number, colour: string): string;
  /** A person picked this square, having dragged its counter through so much of a move's time to `to`. */
  choose(square: number, dragged: number, to?: number): void;
  /** Draws on the tray, given the first square in view. */
  marks?(first: number): unknown;
  /** The same, under the counters on a grid too. */
  highlights(first: number): unknown;
  window?: RowWindow;
  surface?: Surface;
}

/** Shows part of a long row, in place of the whole. */
export interface RowWindow {
  /** Whether it needs more frames to finish a movement of its own. */
  readonly moving: boolean;
  /** Turns towards the square where play is, and says which squares to draw as counters. */
  aim(playhead: number, focus: number): Span & { tappable: boolean };
  reveal(square: number): void;
}

/** Draws some other board, in place of the row. */
export interface Surface {
  readonly element: HTMLElement;
  /** `changed` is false for a further frame of the same animation. */
  draw(data: BoardData, frame: Frame, playhead: number, changed: boolean): void;
}

/** A row of counters that animates towards the moves that are made. */
export class BoardView {
  readonly element = document.createElement("div");
  /** Without it, a row is scaled to fit. */
  panning?: Panning;
  readonly #squares: Squares;
  readonly #canvas: HTMLElement;
  #data?: BoardData;
  #held: Frame["moving"];
  #frameRequest = 0;
  #first = 0;
  /** The squares that have buttons, or nothing once their labels are out of date. */
  #labelled = "";

  constructor() {
    this.element.className = "stage";
    render(
      html`<div class="scroller" tabindex="-1"><div class="row"><div class="canvas"></div>
        <div class="squares" role="group"></div></div></div>`,
      this.element,
    );
    const part = (name: string) => this.element.querySelector(`.${name}`) as HTMLElement;
    this.#canvas = part("canvas");
    const stepsFrom = (square: number) => ({
      ArrowLeft: square - 1,
      ArrowRight: square + 1,
      Home: this.#first,
      End: this.#first + part("squares").childElementCount - 1,
    });
    this.#squares = new Squares(part("squares"), stepsFrom, (square) =>
      this.#data?.window?.reveal(square),
    );
    listenForGestures(part("squares"), {
      tapped: (square) => this.#data?.choose(square, 0),
      dragged: (from, squares) => this.drag(from, ({ to }) => squares / (to - from)),
      dropped: (from, cancelled) => this.drop(from, cancelled),
    });
  }

  /** With no `data`, it draws the same again. */
  show(data = this.#data): void {
    if (data?.moves !== this.#data?.moves || data?.made !== this.#data?.made)
      this.#held = undefined;
    this.#data = data;
    this.#labelled = "";
    this.#drawing.classList.toggle("won", data?.isWon ?? false);
    this.#draw();
  }

  shake(square: number): void {
    if (prefersStillness()) return;
    const transform = [0, -7, 7, -5, 4, 0].map((x) => `translateX(${x}px)`);
    this.#drawing
      .querySelector(`[data-counter="${square - this.#first}"]`)
      ?.animate({ transform }, 300);
  }

  /** A wave runs along the counters, once the last has landed. */
  cheer(): void {
    if (prefersStillness()) return;
    const translate = [0, -45, 0, -18, 0].map((y) => `0 ${y}px`);
    setTimeout(() => {
      this.#drawing.querySelectorAll("[data-counter]").forEach((counter, place, all) => {
        counter.animate(
          { translate, easing: "ease" },
          { duration: 800, delay: (500 * place) / all.length },
        );
      });
    }, 1.2 * MOVE_MILLISECONDS);
  }

  get #drawing(): Element {
    return this.#data?.surface?.element ?? this.#canvas;
  }

  /** A browser resets the scroll of an element that is moved in the document. */
  refocus(): void {
    this.panning?.forget();
  }

  /** Holds a counter so far `along` the path that it has gone furthest on. */
  drag(from: number, along: (move: Move) => number): void {
    const moves = this.#data?.legal.filter((move) => move.from === from);
    const move = moves?.sort((a, b) => along(b) - along(a))[0];
    if (!move) return;
    this.#data?.playhead.chase(this.#data.made);
    this.#held = { ...move, along: clamp(along(move), 0, 1) };
    this.#draw();
  }

  drop(from: number, cancelled: boolean): void {
    const { along, to } = this.#held ?? {};
    this.#held = undefined;
    // A counter that could not be dragged is chosen too, so that the person hears why.
    if (cancelled || (along ?? 1) <= DROP_POINT) this.#draw();
    else this.#data?.choose(from, timeAt(along ?? 0), to);
  }

  #draw(): void {
    const data = this.#data;
    if (!data) return;
    const playhead = data.playhead.now;
    if (data.surface) {
      const frame = frameAt(data.moves, playhead, data.size);
      const changed = !this.#labelled;
      this.#first = 0;
      this.#labelled = "surface";
      data.surface.draw(data, { ...frame, moving: this.#held ?? frame.moving }, playhead, changed);
    } else this.#drawRow(data, playhead);
    cancelAnimationFrame(this.#frameRequest);
    if (playhead === data.made && !data.window?.moving) return;
    this.#frameRequest = requestAnimationFrame(() => this.#draw());
  }

  #drawRow(data: BoardData, playhead: number): void {
    const { moves, window } = data;
    const focus = focusAt(moves, playhead);
    const whole = { first: 0, count: data.isLong ? 0 : data.size, tappable: true };
    const { first, count, tappable } = window?.aim(playhead, focus) ?? whole;
    const position = moves.excerpt(playhead, first, count);
    const moving = this.#held ?? movingAt(moves, playhead);
    this.#first = first;
    this.element.style.setProperty("--squares", String(count));
    render(
      drawBoard({ position, first, moving }, data.art, [
        data.highlights(first),
        data.marks?.(first),
      ]),
      this.#canvas,
    );
    this.#label(data, first, tappable ? count : 0);
    if (!window) this.panning?.follow(position, focus);
  }

  #label({ moves, made, legal, name, label }: BoardData, first: number, count: number): void {
    if (this.#labelled === `${first} ${count}`) return;
    this.#labelled = `${first} ${count}`;
    const squares = new Map<number, Square>();
    for (const colour of moves.excerpt(made, first, count)) {
      const square = first + squares.size;
      squares.set(square, {
        label: label(square, colour),
        movable: legal.some(({ from }) => from === square),
      });
    }
    this.#squares.show(squares, focusAt(moves, made), name);
  }
}
