/** The longest step of the clock, in seconds, so that a stalled tab does not skip moves. */
const LONGEST_TICK = 0.25;

/** A clock that counts off moves while it is both playing and in sight. */
export class Playback {
  playing = false;
  readonly #speed: () => number;
  readonly #advance: (moves: number) => void;
  #visible = false;
  #request = 0;
  #due = 0;

  constructor(speed: () => number, advance: (moves: number) => void) {
    this.#speed = speed;
    this.#advance = advance;
  }

  /** The first move comes after `seconds`. */
  play(seconds = 0): void {
    this.playing = true;
    this.#due = 1 - seconds * this.#speed();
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
      this.#due += Math.min((now - (last ?? now)) / 1000, LONGEST_TICK) * this.#speed();
      const moves = Math.max(0, Math.floor(this.#due));
      this.#due -= moves;
      this.#schedule(now);
      if (moves > 0) this.#advance(moves);
    });
  }
}
