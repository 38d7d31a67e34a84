import { html, render } from "lit-html";
import { type Art, drawBoard } from "./drawing.js";
import {
  type Frame,
  gapAt,
  type History,
  movingAt,
  type Path,
  type Span,
  timeAt,
} from "./frame.js";
import { listenForGestures } from "./gestures.js";
import { Panning } from "./panning.js";
import { Playhead } from "./playhead.js";
import { type Square, Squares } from "./squares.js";

export const MOVE_MILLISECONDS = 280;
/** The playhead skips moves rather than fall further behind than this. */
export const MOST_BEHIND = 3;
/** A dragged counter that is let go beyond this part of its path finishes the move. */
const DROP_POINT = 0.35;

/** What the stage shows. It knows no rules, so it asks. */
export interface Scene {
  readonly history: History;
  readonly cursor: number;
  readonly art: Art;
  readonly size: number;
  /** The number of squares, or none if the row is too long to draw without a lens. */
  readonly wholeRow: number;
  /** The squares whose counters can move. */
  readonly movers: number[];
  /** The move that a square's counter can make, if any. */
  pathFrom(square: number): Path | undefined;
  label(square: number, colour: string): string;
  /** A person picked this square. */
  choose(square: number): void;
}

/** Shows part of a long row, in place of the whole. */
export interface Lens {
  /** Whether it needs more frames to finish a movement of its own. */
  readonly moving: boolean;
  /** Turns towards the gap, and says which squares to draw as counters. */
  aim(playhead: number, gap: number): Span & { tappable: boolean };
  reveal(square: number): void;
}

/** Draws some other board, in place of the row. */
export interface Surface {
  readonly element: HTMLElement;
  /** `changed` is false for a further frame of the same animation. */
  draw(frame: Frame, playhead: number, changed: boolean): void;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A row of counters that animates towards its scene's cursor. */
export class Stage {
  readonly element = document.createElement("div");
  lens?: Lens;
  surface?: Surface;
  /** Draws on the tray, given the first square in view. */
  marks?: (first: number) => unknown;
  readonly #squares: Squares;
  readonly #scene: Scene;
  readonly #canvas: HTMLElement;
  readonly #panning: Panning;
  readonly #playhead = new Playhead();
  #held: Frame["moving"];
  #frameRequest = 0;
  #first = 0;
  /** The squares that have buttons, or nothing once their labels are out of date. */
  #labelled = "";

  constructor(scene: Scene, label: string) {
    this.#scene = scene;
    this.element.className = "stage";
    render(
      html`<div class="scroller" tabindex="-1"><div class="row"><div class="canvas"></div>
        <div class="squares" role="group" aria-label=${label}></div></div></div>
        <div class="overview" aria-hidden="true"></div>`,
      this.element,
    );
    const part = (name: string) => this.element.querySelector(`.${name}`) as HTMLElement;
    this.#canvas = part("canvas");
    this.#panning = new Panning(part("scroller"), part("overview"));
    const stepsFrom = (square: number) => ({
      ArrowLeft: square - 1,
      ArrowRight: square + 1,
      Home: this.#first,
      End: this.#first + part("squares").childElementCount - 1,
    });
    this.#squares = new Squares(part("squares"), stepsFrom, (square) => this.lens?.reveal(square));
    listenForGestures(part("squares"), {
      tapped: (square) => scene.choose(square),
      dragged: (from, squares) => this.drag(from, ({ to }) => squares / (to - from)),
      dropped: (from, cancelled) => this.drop(from, cancelled),
    });
  }

  /** Call when the cursor has moved. With no `milliseconds` the stage jumps there. */
  chase(milliseconds = 0, from = this.#playhead.at(performance.now())): void {
    const { cursor } = this.#scene;
    const near = Math.min(Math.max(from, cursor - MOST_BEHIND), cursor + MOST_BEHIND);
    this.#held = undefined;
    this.#playhead.run(
      near,
      cursor,
      performance.now(),
      milliseconds > 0 && prefersStillness() ? 0 : milliseconds,
    );
  }

  /** Call when a move was just made, which may have replaced moves that are still on screen. */
  chaseNewMove(): void {
    const before = this.#scene.cursor - 1;
    const shown = Math.min(this.#playhead.at(performance.now()), before);
    const dragged = timeAt(this.#held?.along ?? 0);
    this.chase(MOVE_MILLISECONDS * (1 - dragged), shown + dragged);
  }

  shake(square: number): void {
    if (prefersStillness()) return;
    const transform = [0, -7, 7, -5, 4, 0].map((x) => `translateX(${x}px)`);
    this.#counter(square)?.animate({ transform }, 300);
  }

  update(): void {
    this.#labelled = "";
    this.#draw();
  }

  /** Stops animating, for a stage that is out of sight. */
  rest(): void {
    this.chase();
    this.#panning.forget();
  }

  #counter(square: number): Element | null {
    return (this.surface?.element ?? this.#canvas).querySelector(
      `[data-counter="${square - this.#first}"]`,
    );
  }

  #draw(): void {
    const { history, cursor, size } = this.#scene;
    const playhead = this.#playhead.at(performance.now());
    const moving = this.#held ?? movingAt(history, playhead);
    if (this.surface) {
      const changed = !this.#labelled;
      [this.#first, this.#labelled] = [0, "surface"];
      this.surface.draw(
        { position: history.excerpt(playhead, 0, size), first: 0, moving },
        playhead,
        changed,
      );
    } else this.#drawRow(playhead, moving);
    cancelAnimationFrame(this.#frameRequest);
    if (playhead === cursor && !this.lens?.moving) return;
    this.#frameRequest = requestAnimationFrame(() => this.#draw());
  }

  #drawRow(playhead: number, moving: Frame["moving"]): void {
    const { history, wholeRow, art } = this.#scene;
    const gap = gapAt(history, playhead);
    const whole = { first: 0, count: wholeRow, tappable: true };
    const { first, count, tappable } = this.lens?.aim(playhead, gap) ?? whole;
    const position = history.excerpt(playhead, first, count);
    this.#first = first;
    this.element.style.setProperty("--squares", String(count));
    render(drawBoard({ position, first, moving }, art, this.marks?.(first)), this.#canvas);
    this.#label(first, tappable ? count : 0);
    if (!this.lens) this.#panning.follow(position, gap);
  }

  #label(first: number, count: number): void {
    const scene = this.#scene;
    if (this.#labelled === `${first} ${count}`) return;
    this.#labelled = `${first} ${count}`;
    const squares = new Map<number, Square>();
    for (const colour of scene.history.excerpt(scene.cursor, first, count)) {
      const square = first + squares.size;
      const movable = scene.pathFrom(square) !== undefined;
      squares.set(square, { label: scene.label(square, colour), movable });
    }
    this.#squares.show(squares, scene.history.gapAfter(scene.cursor));
  }

  /** Holds a counter so far `along` its path. */
  drag(from: number, along: (path: Path) => number): void {
    const path = this.#scene.pathFrom(from);
    if (!path) return;
    this.chase();
    this.#held = { ...path, along: Math.min(Math.max(along(path), 0), 1) };
    this.#draw();
  }

  drop(from: number, cancelled: boolean): void {
    // A counter that could not be dragged is chosen too, so that the person hears why.
    if (!cancelled && (this.#held?.along ?? 1) > DROP_POINT) this.#scene.choose(from);
    this.#held = undefined;
    this.#draw();
  }
}
