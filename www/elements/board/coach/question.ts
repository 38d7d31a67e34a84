import { Timeline } from "../../../engine/small.js";
import { type Review, runTask, type WorkOptions } from "../../../engine/tasks.js";
import type { Game } from "../game.js";
import { text } from "./text.js";

export type Topic = "hint" | "review" | "finish" | "finishing";

export interface Move {
  from: number;
  to: number;
  hop: boolean;
  /** `R` or `B`, for the counter that moves and for the one that it hops, if it does. */
  colour: string;
  over: string;
  /** Where it goes from and to, in words. */
  places: [string, string];
}

/** Where a pasted list had to stop, and why. */
export interface Stop {
  from?: number;
  reason: string;
}

/** What the coach was asked, and the moves as they stood then. */
export class Question {
  readonly topic: Topic;
  readonly game: Game;
  readonly timeline: Timeline;
  readonly cursor: number;
  stop?: Stop;
  readonly #list: string;

  constructor(topic: Topic, game: Game, cursor = game.timeline.cursor) {
    this.topic = topic;
    this.game = game;
    this.timeline = game.timeline;
    this.cursor = cursor;
    this.#list = this.timeline.written(this.timeline.length);
  }

  /** A review outlasts a look back through its moves. Anything else is about one position. */
  appliesTo(game: Game): boolean {
    const { cursor, length } = game.timeline;
    if (this.topic === "finishing") return game.watching === "finish";
    const there = this.topic === "review" ? cursor <= this.cursor : cursor === this.cursor;
    return game.timeline === this.timeline && there && this.timeline.written(length) === this.#list;
  }

  answer(options: WorkOptions): Promise<Review> {
    const { puzzle, setup } = this.game;
    return runTask(
      "review",
      [puzzle.written, setup.start, this.timeline.written(this.cursor)],
      options,
    );
  }

  /** By its number from 1. */
  moveMade(number: number): Move {
    return this.#move(number - 1, this.timeline.gapAfter(number));
  }

  moveFrom(square: number): Move {
    return this.#move(this.cursor, square);
  }

  /** The moves so far and then `route`, with the cursor where they join. */
  continued(route: string): Timeline {
    const timeline = new Timeline(this.game.puzzle, this.game.start);
    timeline.replay(this.timeline.written(this.cursor));
    timeline.replay(route);
    timeline.seek(this.cursor);
    return timeline;
  }

  #move(moves: number, from: number): Move {
    const to = this.timeline.gapAfter(moves);
    const [colour = "", over = ""] = [from, (from + to) / 2].map((at) =>
      this.timeline.excerpt(moves, at, 1),
    );
    const place = this.game.setup.grid?.place;
    const places = place ? ([place(from), place(to)] as [string, string]) : text.places(from, to);
    const hop = this.game.puzzle.isHop(from, to);
    return { from, to, hop, colour, over, places };
  }
}
