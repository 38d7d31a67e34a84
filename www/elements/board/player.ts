import { MOST_BEHIND, MOVE_MILLISECONDS, type Scene, Stage } from "../../board/stage.js";
import type { Timeline } from "../../engine/small.js";
import type { Host } from "../shell/figure.js";
import { eventsSince } from "./events.js";
import { DEFAULT_SETUP, Game, isLegal, type Setup, type Watching } from "./game.js";
import { describeMove, describeObstacle, describeOutcome, describePlace } from "./narration.js";
import { Playback, REST_SECONDS } from "./playback.js";
import { enterResult } from "./result.js";
import { text } from "./text.js";

const SLOWEST_MOVE_MILLISECONDS = 700;

/** Everything that a person or the clock can do to a board. */
export class Player implements Scene {
  readonly stage = new Stage(this, text.board);
  readonly playback: Playback;
  game = new Game(DEFAULT_SETUP);
  /** Why the last tap did nothing. */
  objection?: string;
  readonly #host: Host;
  /** The moves of games that a change of settings ended, to be redone if it is changed back. */
  readonly #left = new Map<string, string>();

  constructor(host: Host) {
    this.#host = host;
    this.playback = new Playback(
      host,
      () => this.history.length,
      (moves) => this.#advance(moves),
    );
  }

  get history() {
    return this.game.timeline;
  }

  get cursor(): number {
    return this.history.cursor;
  }

  get art() {
    return this.#host.pieces.art;
  }

  get size(): number {
    return this.game.size;
  }

  get movers(): number[] {
    return [...this.history.legalMoves()];
  }

  get wholeRow(): number {
    return this.game.puzzle.isLong ? 0 : this.game.size;
  }

  pathFrom(square: number) {
    return this.game.pathFrom(square);
  }

  label(square: number, colour: string): string {
    return this.#host.say(this.game.words.square(square, colour, this.history.judge(square)));
  }

  /** Shows a game that came from the attributes. */
  load(game: Game): void {
    const [before, { cursor, length }] = [this.history, game.timeline];
    const steps =
      game.hasSetupOf(this.game) &&
      game.watching === "standard" &&
      length === before.length &&
      Math.abs(cursor - before.cursor) === 1;
    this.game = game;
    this.objection = undefined;
    this.stage.chase(steps ? MOVE_MILLISECONDS : 0);
    if (this.#autoplays) this.playback.play(REST_SECONDS);
    else this.playback.pause();
  }

  start(setup: Setup): void {
    const game = new Game(setup);
    if (game.hasSetupOf(this.game)) return;
    this.#host.dismiss();
    this.#left.set(this.game.name, this.game.unaidedMoves);
    game.timeline.replay(this.#left.get(game.name) ?? "");
    game.timeline.seek(0);
    this.game = game;
    this.stage.chase();
    this.#acted(game.words.summary(setup.red, setup.blue, setup.rules));
  }

  choose(square: number): void {
    const { game } = this;
    if (!isLegal(this.history.judge(square))) {
      const objection = describeObstacle(game, square);
      this.#acted(objection);
      this.objection = objection;
      this.stage.shake(square);
      return;
    }
    game.takeOver();
    this.history.play(square);
    this.stage.chaseNewMove();
    this.#acted(describeMove(game, this.#host));
    enterResult(game, this.#host.element);
    this.#emitMoves(this.cursor - 1);
  }

  /** Undo and redo, or a step of a replay. */
  step(by: -1 | 1): void {
    const before = this.cursor;
    this.history.seek(Math.max(0, before + by));
    if (this.cursor === before) return;
    this.stage.chase(MOVE_MILLISECONDS);
    this.#acted((by > 0 ? describeMove : describePlace)(this.game, this.#host));
    this.#emitMoves(before);
  }

  seek(moves: number): void {
    this.history.seek(moves);
    this.stage.chase();
    this.#acted(describePlace(this.game, this.#host));
  }

  /** Plays a list of moves, from its cursor. */
  watch(what: Watching, timeline?: Timeline): void {
    this.game.watch(what, timeline);
    this.stage.chase();
    this.#acted(this.game.words.watching[what]);
    this.playback.play(REST_SECONDS / 2);
  }

  stopWatching(): void {
    this.game.watch(undefined);
    this.seek(this.cursor);
  }

  togglePlayback(): void {
    if (this.playback.playing) {
      this.#acted(describePlace(this.game, this.#host));
      return;
    }
    const rewinds = this.cursor === this.history.length;
    if (rewinds) this.seek(0);
    this.playback.play(rewinds ? REST_SECONDS / 2 : 0);
    this.#host.redraw();
  }

  get #autoplays(): boolean {
    return this.#host.attribute("autoplay") !== null;
  }

  /** A person's action stops the clock, and becomes the board's state. */
  #acted(announcement: string): void {
    this.playback.pause();
    this.#host.reflect({ autoplay: null });
    this.#changed();
    this.#host.announce(announcement);
  }

  #changed(): void {
    this.objection = undefined;
    // A figure that plays by itself keeps the attributes that its author wrote.
    if (!this.#autoplays) this.#host.reflect(this.game.attributes());
    this.#host.redraw();
  }

  #advance(moves: number): void {
    const before = this.cursor;
    const { length } = this.history;
    const loops = this.#host.attribute("loop") !== null && length > 0;
    this.history.seek(before === length && loops ? 0 : before + moves);
    const milliseconds = Math.min((900 * moves) / this.playback.speed, SLOWEST_MOVE_MILLISECONDS);
    // With several moves to a frame there is nothing to animate.
    this.stage.chase(this.cursor > before && moves <= MOST_BEHIND ? milliseconds : 0);
    if (loops && this.cursor % length === 0) {
      this.playback.play(milliseconds / 1000 + REST_SECONDS);
    } else if (this.cursor === length) {
      this.playback.pause();
      this.#host.announce(describeOutcome(this.game, this.#host) ?? "");
    }
    this.#changed();
    this.#emitMoves(before);
  }

  /** Comes last in any action, because a listener may change the board. */
  #emitMoves(since: number): void {
    for (const [name, detail] of eventsSince(since, this.game)) this.#host.emit(name, detail);
  }
}
