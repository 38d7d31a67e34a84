import type { Host } from "../shell/figure.js";
import { readSpeed, usualSpeed } from "./speeds.js";

/** The longest step of the clock, in seconds, so that a stalled tab does not skip moves. */
const LONGEST_TICK = 0.25;
/** The wait before autoplay starts, and at each end of a loop. */
export const REST_SECONDS = 0.8;

/** A clock that counts off moves while it is both playing and in sight. */
export class Playback {
  playing = false;
  readonly #host: Host;
  readonly #length: () => number;
  readonly #advance: (moves: number) => void;
  #chosenSpeed?: number;
  #visible = false;
  #request = 0;
  #due = 0;

  /** `length` gives the number of moves that there are to play. */
  constructor(host: Host, length: () => number, advance: (moves: number) => void) {
    this.#host = host;
    this.#length = length;
    this.#advance = advance;
  }

  /** In moves a second. */
  get speed(): number {
    return this.#chosenSpeed ?? usualSpeed(this.#length());
  }

  configure(): void {
    this.#chosenSpeed = this.#host.read("speed", readSpeed, this.#chosenSpeed);
  }

  setSpeed(speed: number): void {
    this.#chosenSpeed = speed;
    this.#host.reflect({ speed });
    if (this.playing) this.play();
    this.#host.redraw();
  }

  /** The first move comes after `seconds`. */
  play(seconds = 0): void {
    this.playing = true;
    this.#due = 1 - seconds * this.speed;
    this.#schedule();
  }

  pause(): void {
    this.playing = false;
    this.#schedule();
  }

  setVisible(visible: boolean): void {
    this.#visible = visible;
    this.#schedule();
  }

  #schedule(last?: number): void {
    cancelAnimationFrame(this.#request);
    if (!this.playing || !this.#visible) return;
    this.#request = requestAnimationFrame((now) => {
      this.#due += Math.min((now - (last ?? now)) / 1000, LONGEST_TICK) * this.speed;
      const moves = Math.max(0, Math.floor(this.#due));
      this.#due -= moves;
      this.#schedule(now);
      if (moves > 0) this.#advance(moves);
    });
  }
}
