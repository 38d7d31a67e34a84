import type { Art } from "../../board/drawing.js";
import type { Frame, Path } from "../../board/frame.js";
import type { Pen } from "../../board/marks.js";
import { Puzzle, Timeline, Verdict } from "../../engine/small.js";
import type { Rules } from "../../engine/types.js";
import type { Attributes } from "../shell/figure.js";
import { text } from "./text.js";

/** How a grid differs from a line. It comes from code that is loaded only for grids. */
export interface Grid {
  shape: string;
  words: typeof text;
  /** A square, as it is named within a sentence. */
  place(square: number): string;
  pen: Pen;
  draw(frame: Frame, art: Art): unknown;
  miniature(position: string): unknown;
  /** How a finished game compares. */
  verdict(game: Game): string;
}

export interface Setup {
  red: number;
  blue: number;
  rules: Rules;
  grid?: Grid;
  /** Where play starts, if not at the usual start. */
  start?: string;
}

export const DEFAULT_SETUP: Setup = { red: 3, blue: 3, rules: "free" };

export const puzzleOf = ({ red, blue, rules, grid }: Setup) =>
  grid ? Puzzle.grid(grid.shape, rules) : new Puzzle(red, blue, rules);

export const isLegal = (verdict: Verdict) => verdict === Verdict.Slide || verdict === Verdict.Hop;

/** The standard solution, the person's own moves, the coach's end to them, or some other list. */
export type Watching = "standard" | "own" | "finish" | "trial";

/** A person's own moves, and the moves that they are watching, if any. */
export class Game {
  readonly puzzle: Puzzle;
  setup: Setup;
  watching?: Watching;
  /** Whether some of the person's moves came from a list that they took over. */
  helped = false;
  #own: Timeline;
  #watched?: Timeline;

  constructor(setup: Setup) {
    this.puzzle = puzzleOf(setup);
    this.#own = new Timeline(this.puzzle, setup.start);
    this.setup = { ...setup, start: this.#own.hasUsualStart ? undefined : setup.start };
  }

  /** The number of squares. */
  get size(): number {
    return this.setup.red + this.setup.blue + 1;
  }

  get words(): typeof text {
    return this.setup.grid?.words ?? text;
  }

  /** Whether it is a row that needs a zoom. */
  get isLongRow(): boolean {
    return this.puzzle.isLong && !this.setup.grid;
  }

  /** The moves on the board. */
  get timeline(): Timeline {
    return this.#watched ?? this.#own;
  }

  get position(): string {
    return this.timeline.excerpt(this.timeline.cursor, 0, this.size);
  }

  get hasOwnMoves(): boolean {
    return this.#own.length > 0;
  }

  /** Where the moves on the board start, if not at the usual start. */
  get start(): string | undefined {
    return this.watching === "standard" ? undefined : this.setup.start;
  }

  /** The same for any two games with the same set-up. */
  get name(): string {
    return this.puzzle.written + this.setup.start;
  }

  get unaidedMoves(): string {
    return this.helped ? "" : this.#own.written(this.#own.length);
  }

  hasSetupOf(other: Game): boolean {
    return this.name === other.name && this.setup.grid === other.setup.grid;
  }

  /** A finish or a trial comes as `timeline`. */
  watch(what: Watching | undefined, timeline = this.#own): void {
    this.watching = what;
    this.#watched = what && (what === "standard" ? Timeline.standard(this.puzzle) : timeline);
  }

  /** Makes the moves that are being watched the person's own. */
  takeOver(): void {
    this.helped = this.timeline.cursor > 0 && (this.helped || this.watching !== undefined);
    this.setup = { ...this.setup, start: this.start };
    this.#own = this.timeline;
    this.watch(undefined);
  }

  pathFrom(from: number): Path | undefined {
    const { timeline } = this;
    const verdict = timeline.judge(from);
    if (!isLegal(verdict)) return undefined;
    return { from, to: timeline.gapAfter(timeline.cursor), hop: verdict === Verdict.Hop };
  }

  /** The attributes that would put this game on a fresh board. */
  attributes(): Attributes {
    const { red, blue, rules, start, grid } = this.setup;
    const standard = this.watching === "standard";
    // A list that is only being tried must not cost the person their own game on a reload.
    const aside = standard || (this.watching === "trial" && this.hasOwnMoves);
    const list = aside ? this.#own : this.timeline;
    // Moves past the cursor are left out where `at` is taken, and where they would spoil the end.
    const cut = standard || this.watching === "finish";
    const moves = list.written(cut ? list.cursor : list.length);
    return {
      red: grid ? null : red,
      blue: grid ? null : blue,
      shape: grid?.shape ?? null,
      rules: rules === "free" ? null : rules,
      position: start ?? null,
      moves: moves || null,
      solution: standard && moves ? "" : null,
      at: standard ? this.timeline.cursor : !cut && list.cursor < list.length ? list.cursor : null,
    };
  }
}
