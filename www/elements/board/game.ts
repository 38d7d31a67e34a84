import type { Path } from "../../board/frame.js";
import { Puzzle, Timeline, Verdict } from "../../engine/small.js";
import type { Rules } from "../../engine/types.js";
import type { Attributes } from "../shell/figure.js";

export interface Setup {
  red: number;
  blue: number;
  rules: Rules;
  /** Where play starts, if not at the usual start. */
  start?: string;
}

export const DEFAULT_SETUP: Setup = { red: 3, blue: 3, rules: "free" };

export const isLegal = (verdict: Verdict) => verdict === Verdict.Slide || verdict === Verdict.Hop;

/** A person's own moves, and the moves that they are watching, if any. */
export class Game {
  readonly goal: string;
  readonly usualStart: string;
  setup: Setup;
  readonly #puzzle: Puzzle;
  #own: Timeline;
  #watched?: Timeline;

  constructor(setup: Setup) {
    this.#puzzle = new Puzzle(setup.red, setup.blue, setup.rules);
    this.goal = this.#puzzle.goal();
    this.usualStart = this.#puzzle.positionAt("0");
    this.setup = { ...setup, start: setup.start === this.usualStart ? undefined : setup.start };
    this.#own = new Timeline(this.#puzzle, setup.start ?? this.usualStart);
  }

  /** The moves on the board. */
  get timeline(): Timeline {
    return this.#watched ?? this.#own;
  }

  get position(): string {
    return this.timeline.positionAfter(this.timeline.cursor);
  }

  get watching(): "standard" | "own" | undefined {
    return this.#watched && (this.#watched === this.#own ? "own" : "standard");
  }

  hasSetupOf({ setup }: Game): boolean {
    return (["red", "blue", "rules", "start"] as const).every(
      (key) => setup[key] === this.setup[key],
    );
  }

  watch(what: "standard" | "own" | undefined): void {
    this.#watched = what && (what === "own" ? this.#own : Timeline.standard(this.#puzzle));
  }

  /** Makes the moves that are being watched the person's own. */
  takeOver(): void {
    if (this.watching === "standard") this.setup = { ...this.setup, start: undefined };
    this.#own = this.timeline;
    this.#watched = undefined;
  }

  pathFrom(from: number): Path | undefined {
    const { timeline } = this;
    const verdict = timeline.judge(from);
    if (!isLegal(verdict)) return undefined;
    return { from, to: timeline.gapAfter(timeline.cursor), hop: verdict === Verdict.Hop };
  }

  /** The attributes that would put this game on a fresh board. */
  attributes(): Attributes {
    const { red, blue, rules, start } = this.setup;
    const { cursor, length } = this.timeline;
    const standard = this.watching === "standard";
    // The solution's `at` leaves nowhere to say that a move was undone, so those are left out.
    const kept = standard ? this.#own.cursor : undefined;
    const moves = this.#own.written().split(".", kept).join(".");
    return {
      red,
      blue,
      rules: rules === "free" ? null : rules,
      position: start ?? null,
      moves: moves || null,
      solution: standard && moves ? "" : null,
      at: standard || cursor < length ? cursor : null,
    };
  }
}
