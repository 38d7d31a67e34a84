import { Playhead } from "../../board/playhead.js";
import { MOVE_MILLISECONDS, prefersStillness } from "../../board/stage.js";
import type { Controlled } from "../board/controls.js";
import { Playback, REST_SECONDS } from "../board/playback.js";
import { explain } from "../shell/failure.js";
import type { Attributes, Host } from "../shell/figure.js";
import { Camera, type Spot } from "./camera.js";
import { Game } from "./game.js";
import { text } from "./text.js";

export const USUAL_AMOUNT = "1";

/** Everything that a person or the clock can do to an army. */
export class Player implements Controlled {
  readonly playback: Playback;
  readonly playhead = new Playhead();
  readonly camera = new Camera();
  game = new Game("soldiers");
  /** Why the last tap did nothing. */
  objection?: string;
  /** The token or soldier that is picked, and the way of the neighbour that it will discard. */
  picked?: { spot: Spot; discard?: number };
  /** The most tokens in a move, or none for all there are. */
  amount: string | undefined = USUAL_AMOUNT;
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
    this.playback = new Playback(
      host,
      () => this.history.length,
      (moves) => this.#advance(moves),
    );
  }

  get history() {
    return this.game.campaign;
  }

  load(game: Game): void {
    this.camera.reset(Number(game.bound.n) > 3);
    this.game = game;
    this.playback.pause();
    this.#show(0);
  }

  start(game: Game): void {
    this.load(game);
    this.#acted(0);
  }

  aim(column: number): void {
    const watches =
      this.game.watching && this.game.kind === "soldiers" && column <= this.game.reach;
    this.game.aim(column);
    if (watches) this.watch();
    else this.#acted(0);
  }

  play([x, y]: Spot, way: number, discard?: number): void {
    try {
      this.history.play(x, y, way, discard, this.amount);
      this.#acted(MOVE_MILLISECONDS);
    } catch (error) {
      this.object(explain(error));
    }
  }

  object(objection: string): void {
    this.objection = objection;
    this.#host.announce(objection);
  }

  step(by: -1 | 1): void {
    this.history.seek(Math.max(this.history.cursor + by, 0));
    this.#acted(MOVE_MILLISECONDS);
  }

  seek(moves: number): void {
    this.history.seek(moves);
    this.#acted(0);
  }

  watch(): void {
    this.game.watch();
    this.camera.home();
    this.#acted(0);
    this.playback.play(REST_SECONDS);
  }

  stopWatching(): void {
    this.game.stopWatching();
    this.camera.home();
    this.#acted(0);
  }

  togglePlayback(): void {
    const { cursor, length } = this.history;
    const plays = !this.playback.playing;
    this.seek(plays && cursor === length ? 0 : cursor);
    if (plays) this.playback.play(cursor === length ? REST_SECONDS : 0);
  }

  look(turn: (camera: Camera) => void): void {
    turn(this.camera);
    this.#host.reflect({ camera: this.camera.written });
    this.#host.redraw();
  }

  get #attributes(): Attributes {
    return { ...this.game.attributes(), camera: this.camera.written };
  }

  /** A person's action stops the clock, and becomes the element's state. */
  #acted(milliseconds: number): void {
    this.playback.pause();
    this.#show(milliseconds);
    this.#host.reflect({ autoplay: null, ...this.#attributes });
    this.#announce();
  }

  #announce(): void {
    const { cursor, farthest } = this.history;
    const [, , , , x, y] = this.history.batch(cursor);
    const arrives = x === farthest && farthest >= this.game.column;
    if (x !== undefined)
      this.#host.announce(
        arrives ? text.reached(farthest, this.game.target) : text.moved(x, y ?? 0),
      );
  }

  #advance(moves: number): void {
    const { cursor, length } = this.history;
    this.history.seek(cursor + moves);
    this.#show(moves === 1 ? Math.min(900 / this.playback.speed, 2 * MOVE_MILLISECONDS) : 0);
    if (this.#host.attribute("autoplay") === null) this.#host.reflect(this.#attributes);
    if (cursor + moves < length) return;
    this.playback.pause();
    this.#announce();
  }

  /** Runs the playhead up to the cursor, and brings the last move into view. */
  #show(milliseconds: number): void {
    const [{ cursor }, now] = [this.history, performance.now()];
    const from = Math.min(Math.max(this.playhead.at(now), cursor - 1), cursor + 1);
    this.playhead.run(from, cursor, now, prefersStillness() ? 0 : milliseconds);
    const [, , , , x, y = 0] = this.history.batch(cursor || (this.game.watching ? 1 : 0));
    if (x !== undefined) this.camera.follow([x, y]);
    this.objection = undefined;
    this.picked = undefined;
    this.#host.redraw();
  }
}
