import { html, nothing, render } from "lit-html";
import { listenForGestures, squareOf } from "../../drawings/board/gestures.js";
import { Squares } from "../../drawings/board/squares.js";
import { isScreenShort } from "../../drawings/grid/fit.js";
import { signed } from "../../words/format.js";
import { armyWords } from "../../words/generated/army.js";
import { countersWords } from "../../words/generated/counters.js";
import type { Host } from "../shell/figure.js";
import { Choosing, WAYS } from "./choosing.js";
import { amount } from "./drawings/numerals.js";
import { BoardWindow, CLOSEST, HOME, type Spot, within, zoomToShow } from "./drawings/window.js";
import { drawArmy, targetShown } from "./picture.js";
import type { ArmyPlayer } from "./player.js";
import type { ArmyAction, ArmyState } from "./state.js";

const ARROWS = ["ArrowRight", "ArrowUp", "ArrowLeft", "ArrowDown"];
/** In squares: a drag that is taken back, and one that pans even from a stack, as those fill the board. */
const LEAST_DRAG = 0.5;
const LONG_DRAG = 2.5;
/** Past this n the numbers are long, and need larger squares. */
const USUAL_ZOOM = 3;
const SHORT_N = 3;

/** The part of the endless board that is in view, and all that a person does on it. */
export class ArmyView {
  readonly element = document.createElement("div");
  readonly choosing: Choosing;
  readonly #window = new BoardWindow();
  readonly #squares: Squares;
  #stacks: string[] = [];
  #frameRequest = 0;
  /** A drag either makes a move that way, or pans, by so much so far. */
  #drag?: { way: number; far: number } | { panned: Spot };

  constructor(
    private readonly host: Host<ArmyState, ArmyAction>,
    private readonly player: ArmyPlayer,
  ) {
    this.choosing = new Choosing(host, player);
    this.element.className = "grids field";
    const keys = { capture: true, handleEvent: (event: KeyboardEvent) => this.#key(event) };
    const wheel = { passive: false, handleEvent: (event: WheelEvent) => this.#wheel(event) };
    render(
      html`<div class="sheet" @keydown=${keys} @wheel=${wheel}><div class="canvas"></div>
        <div class="squares" role="group"></div><div class="columns" aria-hidden="true"></div></div>`,
      this.element,
    );
    this.#squares = new Squares(this.#part("squares"), (square) =>
      this.#window.geometry.stepsFrom(square),
    );
    listenForGestures(this.#part("squares"), {
      tapped: (square) =>
        this.choosing.tap(this.#window.spotOf(square), this.#stacks[square] === "0"),
      dragged: (from, across, down) => this.#dragged(from, across, -down),
      dropped: (from, cancelled) => this.#dropped(from, cancelled),
    });
  }

  get zoom(): number {
    const { camera, game } = this.host.state;
    const usual = USUAL_ZOOM + Number(Number(game.setup.bound.n) > SHORT_N);
    return within(
      camera?.[0] ?? zoomToShow(this.host.size, targetShown(this.host) ?? 0, usual),
      1,
      CLOSEST,
    );
  }

  get weighs(): boolean {
    return this.host.state.weights && this.host.shown.weights;
  }

  zoomBy(steps: -1 | 1): void {
    const [, ...middle] = this.host.state.camera ?? [];
    this.host.act({ type: "set", camera: [within(this.zoom + steps, 1, CLOSEST), ...middle] });
  }

  lookAt(middle: Spot): void {
    this.#window.centreOn(middle);
    this.host.act({ type: "set", camera: [this.zoom, ...this.#window.middle] });
  }

  /** For another game, or another list of moves. */
  startAgain(): void {
    this.#window.centreOn(HOME);
  }

  show(): void {
    const window = this.#window;
    const { game } = this.player;
    const { moves, made } = this.player.place;
    const scale = window.fit(this.host.size, this.zoom, !this.host.figure && isScreenShort());
    const [, x, y] = this.host.state.camera ?? [];
    const followed = made || (game.watched ? Math.min(1, moves.length) : 0);
    if (x !== undefined && y !== undefined) window.centreOn([x, y]);
    else window.follow(followed > 0 ? moves.move(followed).to : undefined, targetShown(this.host));
    const { width, height } = window.geometry;
    for (const [name, value] of Object.entries({ scale, width, height })) {
      this.element.style.setProperty(`--${name}`, `${value}`);
    }
    this.#stacks = this.#stacksAfter(made);
    this.#label();
    this.#numberColumns();
    this.#draw();
  }

  #part(name: string): HTMLElement {
    return this.element.querySelector(`.${name}`) as HTMLElement;
  }

  #stacksAfter(made: number): string[] {
    const { corner, geometry } = this.#window;
    return this.player.place.moves.stacks(made, ...corner, geometry.columns, geometry.rows);
  }

  get #notes() {
    return new Map(this.choosing.notes.map(([spot, note]) => [this.#window.squareOf(spot), note]));
  }

  #label(): void {
    const { geometry } = this.#window;
    const notes = this.#notes;
    const isStacked = this.player.game.setup.kind === "infinite";
    const described = this.#stacks.map((tokens, square) => {
      const spot = this.#window.spotOf(square);
      const note = notes.get(square) ?? "";
      const holds =
        tokens === "0" ? "nothing" : !isStacked ? "soldier" : tokens === "1" ? "token" : "tokens";
      const name = armyWords(this.host).square({
        x: `${spot[0]}`,
        y: `${spot[1]}`,
        holds,
        tokens: amount(this.host, tokens),
        note,
      });
      const isMarked = this.host.state.marks.some((mark) => `${mark}` === `${spot}`);
      const label = isMarked ? countersWords(this.host).marked({ label: name }) : name;
      // Stacks that can move fill the board, which would leave nowhere to scroll the page from.
      const isHeld = (!isStacked || note === "picked") && tokens !== "0";
      const movable = isHeld && WAYS.some((_, way) => this.choosing.canDrag(spot, way));
      return [square, { label, movable, spot: geometry.at(square) }] as const;
    });
    this.#squares.show(new Map(described), geometry.size >> 1, armyWords(this.host).board);
  }

  #numberColumns(): void {
    const [left] = this.#window.corner;
    const { columns } = this.#window.geometry;
    const { farthest } = this.player;
    const every = Math.max(...[left, left + columns].map((x) => `${x}`.length)) > 3 ? 2 : 1;
    const number = (x: number) =>
      html`<span class=${x > 0 && x === farthest ? "best" : ""}>${x % every ? nothing : signed(this.host, x)}</span>`;
    render(
      Array.from({ length: columns }, (_, place) => number(left + place)),
      this.#part("columns"),
    );
  }

  #draw(): void {
    const { moves, made } = this.player.place;
    const { now } = this.player.playhead;
    render(drawArmy(this.host, this.#window, moves, now, this.#notes), this.#part("canvas"));
    cancelAnimationFrame(this.#frameRequest);
    if (now !== made) this.#frameRequest = requestAnimationFrame(() => this.#draw());
  }

  #pan([right, up]: Spot): void {
    const [x, y] = this.#window.middle;
    this.lookAt([x + right, y + up]);
  }

  #dragged(from: number, right: number, up: number): void {
    const way = Math.abs(right) > Math.abs(up) ? (right > 0 ? 0 : 2) : up > 0 ? 1 : 3;
    const far = Math.hypot(right, up);
    const isLong = this.player.game.setup.kind === "infinite" && far > LONG_DRAG;
    const before = this.#drag && "panned" in this.#drag ? this.#drag.panned : undefined;
    if (before || isLong || !this.choosing.canDrag(this.#window.spotOf(from), way)) {
      const [across, upwards] = before ?? [0, 0];
      const panned: Spot = [-Math.round(right), -Math.round(up)];
      this.#pan([panned[0] - across, panned[1] - upwards]);
      this.#drag = { panned };
    } else this.#drag = { way, far };
  }

  #dropped(from: number, cancelled: boolean): void {
    const drag = this.#drag;
    this.#drag = undefined;
    if (cancelled || !drag || "panned" in drag || drag.far < LEAST_DRAG) return;
    this.choosing.drag(this.#window.spotOf(from), drag.way);
  }

  /** At the edge of the view, an arrow key pans. */
  #key(event: KeyboardEvent): void {
    const square = squareOf(event.target);
    const step = WAYS[ARROWS.indexOf(event.key)];
    if (event.ctrlKey || event.metaKey || event.altKey || square === undefined) return;
    const [x, y] = this.#window.spotOf(square);
    if (step && this.#window.squareOf([x + step[0], y + step[1]]) === undefined) this.#pan(step);
    else if (event.key === "Escape" && this.choosing.picked) this.choosing.picked = undefined;
    else if (/^[-+=]$/.test(event.key)) this.zoomBy(event.key === "-" ? -1 : 1);
    else return;
    event.preventDefault();
    this.host.redraw();
  }

  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.zoomBy(event.deltaY < 0 ? 1 : -1);
  }
}
