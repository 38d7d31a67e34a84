import { html, nothing, render, svg } from "lit-html";
import { highlight } from "../../../drawings/board/drawing.js";
import { squareOf } from "../../../drawings/board/gestures.js";
import { Squares } from "../../../drawings/board/squares.js";
import { drawSquares } from "../../../drawings/board/strip.js";
import { cell, drawGrid } from "../../../drawings/grid/drawing.js";
import { fit } from "../../../drawings/grid/fit.js";
import { Geometry } from "../../../drawings/grid/geometry.js";
import gridStyles from "../../../drawings/grid/grid.css";
import { Count, limitOf } from "../../../engine/core.js";
import { drawnOf, type Setup } from "../../../state/counters.js";
import { pieceOf } from "../../../words/format.js";
import { drawnWords } from "../../../words/generated/drawn.js";
import { choice } from "../../controls/choice.js";
import type { CounterPlayer } from "../../counters/player.js";
import { exchanged, painted, type Sketch, sketchOf, trimmed } from "./sketch.js";

const BRUSHES = ["R", "B", ".", "x"];
/** In pixels. Larger squares would move too far under a finger when the board grows. */
const LARGEST_SQUARE = 56;

/** Draws a board by taps. Each one changes the puzzle, so the editor itself holds only its tools. */
export class Editor {
  readonly styles = [gridStyles];
  readonly #sheet = document.createElement("div");
  readonly #squares: Squares;
  #geometry = new Geometry([]);
  #brush = ".";
  #side: "board" | "goal" = "board";
  /** The first of two squares of the goal that are to change places. */
  #pick?: { square: number; on: Setup };

  constructor(private readonly player: CounterPlayer) {
    this.#sheet.className = "sheet";
    render(
      html`<div class="canvas"></div><div class="squares" role="group"
        @click=${(event: Event) => this.#tap(squareOf(event.target))}></div>`,
      this.#sheet,
    );
    this.#squares = new Squares(this.#sheet.lastElementChild as HTMLElement, (square) =>
      this.#geometry.stepsFrom(square),
    );
  }

  get #picked(): number | undefined {
    return this.#pick?.on === this.player.game.setup ? this.#pick.square : undefined;
  }

  get #sketch(): Sketch {
    const { puzzle } = this.player.game.setup;
    return sketchOf(puzzle.start(), puzzle.goal());
  }

  render(): unknown {
    const { host, game } = this.player;
    const words = drawnWords(host);
    const isGoal = this.#side === "goal";
    const choose = (set: (value: string) => void) => (value: string) => {
      set(value);
      this.#pick = undefined;
      host.redraw();
    };
    const sides = choice(
      words.side,
      { board: words.start, goal: words.goal },
      this.#side,
      choose((side) => {
        this.#side = side === "goal" ? side : "board";
      }),
    );
    const hops = Array.from({ length: limitOf(Count.Hop) }, (_, fewer) => [
      fewer + 1,
      `${fewer + 1}`,
    ]);
    const hop = choice(
      words.hop,
      Object.fromEntries(hops),
      `${game.setup.drawn?.hop ?? 1}`,
      (hop) => this.#change(this.#sketch, Number(hop)),
    );
    const brushes = Object.fromEntries(BRUSHES.map((letter) => [letter, this.#brushFor(letter)]));
    const tools = choice(
      words.brush,
      brushes,
      this.#brush,
      choose((brush) => {
        this.#brush = brush;
      }),
    );
    return html`<div class="bar tools">${isGoal ? html`<p>${words.exchange}</p>` : tools}</div>
      <div class="viewer" tabindex="-1">${this.#sheet}</div>
      <div class="bar">${sides}<div class="bar"><span aria-hidden="true">${words.hop}</span>${hop}</div></div>`;
  }

  #nameOf(letter: string): string {
    const { host } = this.player;
    return drawnWords(host).contents({
      piece: { ".": "gap", x: "hole" }[letter] ?? pieceOf(host, letter),
    });
  }

  #brushFor(letter: string): unknown {
    const picture =
      letter === "x"
        ? svg`<rect class="ghost" x="-44" y="-44" width="88" height="88" rx="16"/>`
        : drawSquares(letter, this.player.host.art, []);
    return html`<span class="brush"><svg viewBox="-50 -50 100 100" aria-hidden="true">${picture}</svg>${this.#nameOf(letter)}</span>`;
  }

  rendered(): void {
    const { host } = this.player;
    const sketch = this.#sketch;
    const letters = sketch[this.#side];
    const isGoal = this.#side === "goal";
    const sides = [letters.length / sketch.columns, sketch.columns];
    const position = letters.join("");
    const shaped = new Geometry(sides, position);
    const geometry = isGoal ? shaped : new Geometry(sides);
    this.#geometry = geometry;
    const unit = Math.min(fit(geometry, host.size, undefined, true).unit, LARGEST_SQUARE / 100);
    this.#sheet.style.cssText = `--unit:${unit}px;--width:${geometry.width};--height:${geometry.height}`;
    const picked = this.#picked === undefined ? undefined : geometry.middle(this.#picked);
    const under = [
      geometry.squares.map((square) =>
        letters[square] === "x" ? cell(geometry, square, "ghost") : nothing,
      ),
      picked && highlight(picked.x, picked.y),
    ];
    render(
      drawGrid(shaped, { position, first: 0 }, { art: host.art, under }),
      this.#sheet.firstElementChild as HTMLElement,
    );
    const described = (square: number) => {
      const [row = 0, column = 0] = geometry.coordinates(square);
      const letter = letters[square] ?? "";
      const label = drawnWords(host).square({
        row,
        column,
        contents: letter === "x" ? drawnWords(host).noSquare : this.#nameOf(letter),
        isPicked: square === this.#picked,
      });
      return [square, { label, movable: false, spot: geometry.at(square) }] as const;
    };
    this.#squares.show(
      new Map(geometry.squares.map(described)),
      shaped.squares[0] ?? 0,
      drawnWords(host).sheet,
    );
  }

  #tap(square?: number): void {
    if (square === undefined) return;
    const sketch = this.#sketch;
    const picked = this.#picked;
    const on = this.player.game.setup;
    this.#pick = this.#side === "goal" && picked === undefined ? { square, on } : undefined;
    if (this.#side === "board")
      this.#change(painted(sketch, square, this.#brush), undefined, square);
    else if (picked !== undefined) this.#change(exchanged(sketch, picked, square));
    this.player.host.redraw();
  }

  /** The focus stays with `tapped`, wherever a change of size puts it. */
  #change(sketch: Sketch, longest?: number, tapped?: number): void {
    const { player } = this;
    const { board, goal, moved } = trimmed(sketch);
    const { drawn, rules } = player.game.setup;
    // The last square stays, as there would be nowhere left to tap.
    if (!board) return;
    try {
      player.turnTo(drawnOf(board, goal, longest ?? drawn?.hop, rules));
      if (tapped !== undefined) player.host.redraw(`[data-square="${moved(tapped)}"]`);
    } catch (error) {
      player.host.notices.dismiss();
      player.host.notices.report(error);
    }
  }
}
