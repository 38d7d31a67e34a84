import { MOST_BEHIND, MOVE_MILLISECONDS, Playhead } from "../../drawings/board/playhead.js";
import {
  type Game,
  type GameAction,
  type Games,
  type MoveList,
  onBoard,
  type Place,
} from "../../state/game.js";
import { usualSpeed } from "../../state/speeds.js";
import type { Host } from "../shell/figure.js";
import { Clock, type Clocked } from "./clock.js";

const SLOWEST_MOVE_MILLISECONDS = 700;
/** A jump of up to so many moves plays through them, in no longer than this. */
const LONGEST_JUMP = { moves: 200, milliseconds: 900 };
/** The wait before autoplay starts, and at each end of a loop. */
const REST_SECONDS = 0.8;

export type GameHost<Setup, Moves> = Host<{ game: Game<Setup, Moves> }, GameAction<Setup>>;

export type GameEvent = [name: string, detail: unknown];

/** Gives a game's actions their motion, their words and their events, and runs its clock. */
export abstract class Player<Setup = unknown, Moves extends MoveList = MoveList>
  implements Clocked
{
  readonly clock = new Clock(this);
  readonly playhead = new Playhead();
  /** Why the last tap did nothing. */
  objection?: string;
  hasAutoplayed = false;
  /** The moves that were made when a person first joined in. */
  home?: number;

  constructor(
    readonly host: GameHost<Setup, Moves>,
    readonly games: Games<Setup, Moves>,
  ) {
    host.lifetime.addEventListener("abort", () => this.clock.pause());
  }

  /** For a screen reader: the move just made, where play is, what is being watched, and the puzzle. */
  abstract describe(what: "move" | "place" | "watched" | "setup"): string;

  /** For the moves after number `since`, up to those that are now made. */
  abstract eventsSince(since: number): GameEvent[];

  get game(): Game<Setup, Moves> {
    return this.host.state.game;
  }

  get place(): Place<Moves> {
    return onBoard(this.game);
  }

  get speed(): number {
    return this.game.speed ?? usualSpeed(this.place.moves.length);
  }

  get visible(): boolean {
    return this.host.visibility.isInSight;
  }

  /** Shows a game that the page or a leader has set. It plays from the last one, if it can. */
  load(before?: Game<Setup, Moves>): void {
    const { game, place } = this;
    const last = before && onBoard(before);
    if (last?.moves === place.moves && last.made === place.made) return;
    const goesOn =
      before && last && this.games.isSame(before.setup, game.setup) && this.#leadsOn(last);
    this.hasAutoplayed ||= game.autoplay !== undefined;
    this.objection = undefined;
    if (goesOn) this.#playThrough(this.playhead.now);
    else this.playhead.chase(place.made);
    if (game.autoplay) this.clock.play(REST_SECONDS);
    else this.clock.pause();
  }

  seen(): void {
    this.clock.schedule();
    this.playhead.chase(this.place.made);
    if (this.visible) this.host.redraw();
  }

  /** A person's action stops the clock. `act` is there for an action of the element's own. */
  perform(
    act: GameAction<Setup> | (() => void),
    said: Parameters<Player["describe"]>[0] = "place",
    milliseconds = 0,
  ): void {
    this.clock.pause();
    this.objection = undefined;
    if (typeof act === "function") act();
    else this.host.act(act);
    this.playhead.chase(this.place.made, milliseconds);
    this.host.notices.announce(this.describe(said));
  }

  /** A legal move, whose piece has been dragged through so much of its time. */
  play(written: string, { dragged = 0, helped = false } = {}): void {
    const { made } = this.place;
    this.home = Math.min(this.home ?? made, made);
    // It may have replaced moves that are still on screen.
    const shown = Math.min(this.playhead.now, made);
    this.perform({ type: "play", written, helped }, "move");
    this.playhead.chase(this.place.made, MOVE_MILLISECONDS * (1 - dragged), shown + dragged);
    this.played();
    this.#emit(made);
  }

  /** A person has made a move, which listeners have yet to hear of. */
  played(): void {}

  /** For a person's own win. If the confetti cannot be fetched, it is not missed. */
  protected celebrate(): void {
    if (this.game.helped) return;
    import("./confetti.js").then(({ throwConfetti }) => throwConfetti(this.host)).catch(() => {});
  }

  object(objection: string): void {
    this.seek(this.place.made);
    this.objection = objection;
    this.host.notices.announce(objection);
  }

  /** Undo and redo, or a step of a replay. */
  step(by: -1 | 1): void {
    const { made, moves } = this.place;
    if (made + by < 0 || made + by > moves.length) return;
    this.perform({ type: "seek", made: made + by }, by > 0 ? "move" : "place", MOVE_MILLISECONDS);
    this.#emit(made);
  }

  seek(made: number): void {
    const shown = this.playhead.now;
    this.perform({ type: "seek", made });
    this.#playThrough(shown);
  }

  /** Plays a list of moves, from where it is. */
  watch(action: GameAction<Setup> | (() => void) = { type: "watch", kind: "standard" }): void {
    this.perform(action, "watched");
    this.clock.play(REST_SECONDS / 2);
  }

  turnTo(setup: Setup): void {
    if (this.games.isSame(this.game.setup, setup)) return;
    this.host.notices.dismiss();
    this.perform({ type: "turnTo", setup }, "setup");
  }

  togglePlayback(): void {
    const { made, moves } = this.place;
    const wasPlaying = this.clock.playing;
    if (wasPlaying) return void this.perform({ type: "seek", made }, "place", MOVE_MILLISECONDS);
    const rewinds = made === moves.length;
    if (rewinds) this.perform({ type: "tick", made: 0 });
    this.clock.play(rewinds ? REST_SECONDS / 2 : 0);
    this.host.redraw();
  }

  setSpeed(speed: number): void {
    this.host.act({ type: "speed", speed });
    if (this.clock.playing) this.clock.play();
  }

  advance(count: number): void {
    const { made: before } = this.place;
    const { length } = this.place.moves;
    const loops = this.game.loop && length > 0;
    this.objection = undefined;
    this.host.act({ type: "tick", made: before === length && loops ? 0 : before + count });
    const { made } = this.place;
    const milliseconds = Math.min((900 * count) / this.speed, SLOWEST_MOVE_MILLISECONDS);
    // With several moves to a frame there is nothing to animate.
    this.playhead.chase(made, made > before && count <= MOST_BEHIND ? milliseconds : 0);
    if (loops && made % length === 0) this.clock.play(milliseconds / 1000 + REST_SECONDS);
    else if (made === length) {
      this.clock.pause();
      this.host.notices.announce(this.describe("place"));
    }
    this.#emit(before);
  }

  /** Whether the moves that were on the board are among those that are now, so that one leads to the other. */
  #leadsOn(last: Place<Moves>): boolean {
    const { moves, made } = this.place;
    const shared = Math.min(last.made, made);
    if (Math.abs(made - last.made) === 1) return true;
    return last.made <= moves.length && last.moves.written(shared) === moves.written(shared);
  }

  #playThrough(from: number): void {
    const { made } = this.place;
    const moves = Math.abs(made - from);
    const milliseconds = Math.min(MOVE_MILLISECONDS * Math.sqrt(moves), LONGEST_JUMP.milliseconds);
    const isPlayed = this.visible && moves <= LONGEST_JUMP.moves;
    this.playhead.chase(made, isPlayed ? milliseconds : 0, from, moves);
  }

  /** Comes last in any action, because a listener may change the board. */
  #emit(since: number): void {
    for (const [name, detail] of this.eventsSince(since)) this.host.emit(name, detail);
  }
}
