import { html, nothing, render, svg } from "lit-html";
import { highlight } from "../../../drawings/board/drawing.js";
import { squareOf } from "../../../drawings/board/gestures.js";
import { Squares } from "../../../drawings/board/squares.js";
import { drawSquares } from "../../../drawings/board/strip.js";
import { cell, drawGrid } from "../../../drawings/grid/drawing.js";
import { Geometry, type Spot } from "../../../drawings/grid/geometry.js";
import gridStyles from "../../../drawings/grid/grid.css";
import { Count, limitOf } from "../../../engine/core.js";
import { drawnOf, type Setup } from "../../../state/counters.js";
import { pieceOf } from "../../../words/format.js";
import { drawnWords } from "../../../words/generated/drawn.js";
import { playerWords } from "../../../words/generated/player.js";
import { button } from "../../controls/button.js";
import { choice } from "../../controls/choice.js";
import type { CounterPlayer } from "../../counters/player.js";
import { goalPicture } from "../tally.js";
import { Easel } from "./easel.js";
import { exchanged, needsGoal, painted, type Sketch, sketchOf, trimmed } from "./sketch.js";

const BRUSHES = ["R", "B", ".", "x"];

/** A change of puzzle, and how far it moved the sheet's corner. */
interface Edit {
  before: Setup;
  /** The moves that were made on it. */
  made: number;
  after: Setup;
  shift: Spot;
}

/** Draws a board by taps. Each one changes the puzzle, so the editor itself holds only its tools and what to undo. */
export class Editor {
  readonly styles = [gridStyles];
  readonly #sheet = document.createElement("div");
  readonly easel = new Easel(this.#sheet);
  readonly #squares: Squares;
  #edits: Edit[] = [];
  /** How many of those are made. The rest can be redone. */
  #made = 0;
  /** The puzzle as the editor last left it. */
  #written = "";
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

  /** Undoes an edit, or redoes one. */
  step(by: 1 | -1): void {
    const edit = this.#edits[by > 0 ? this.#made : this.#made - 1];
    if (!edit) return;
    this.#made += by;
    this.#turnTo(by > 0 ? edit.after : edit.before, { x: by * edit.shift.x, y: by * edit.shift.y });
    if (by < 0) this.player.seek(edit.made);
  }

  #turnTo(setup: Setup, shift: Spot): void {
    this.#written = setup.puzzle.written;
    this.easel.shift(shift);
    this.player.turnTo(setup);
  }

  /** A puzzle that has come from elsewhere is a new drawing. */
  #followPuzzle(): void {
    const { written } = this.player.game.setup.puzzle;
    if (written === this.#written) return;
    this.#written = written;
    this.#edits = [];
    this.#made = 0;
    this.easel.reset();
  }

  render(): unknown {
    this.#followPuzzle();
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
    const undo = button(playerWords(host).undo, () => this.step(-1), { enabled: this.#made > 0 });
    return html`<div class="bar tools">${isGoal ? html`<p>${words.exchange}</p>` : tools}</div>
      ${this.easel.element}
      <div class="bar">${undo} ${sides}<div class="bar"><span aria-hidden="true">${words.hop}</span>${hop}</div></div>
      <p class="tally">${goalPicture(this.player)}</p>
      <p class="muted uneven" role="status">${needsGoal(this.#sketch) ? words.noSwap : nothing}</p>`;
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
    this.easel.place(geometry, host.size);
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
    const { board, goal, moved, shift } = trimmed(sketch);
    const before = player.game.setup;
    // The last square stays, as there would be nowhere left to tap.
    if (!board) return;
    try {
      const after = drawnOf(board, goal, longest ?? before.drawn?.hop, before.rules);
      if (after.puzzle.written === before.puzzle.written) return;
      this.#edits = [
        ...this.#edits.slice(0, this.#made),
        { before, made: player.place.made, after, shift },
      ];
      this.#made += 1;
      this.#turnTo(after, shift);
      if (tapped !== undefined) this.#squares.moveFocus(moved(tapped));
    } catch (error) {
      player.host.notices.dismiss();
      player.host.notices.report(error);
    }
  }
}
