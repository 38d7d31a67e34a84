/** The longest step of the clock, in seconds, so that a stalled tab does not skip moves. */
const LONGEST_TICK = 0.25;

/** What a clock counts for. */
export interface Clocked {
  /** In moves a second. */
  readonly speed: number;
  readonly visible: boolean;
  advance(moves: number): void;
}

/** Counts off moves while it is both playing and in sight. */
export class Clock {
  playing = false;
  #request = 0;
  #due = 0;

  constructor(private readonly clocked: Clocked) {}

  /** The first move comes after `seconds`. */
  play(seconds = 0): void {
    this.playing = true;
    this.#due = 1 - seconds * this.clocked.speed;
    this.schedule();
  }

  pause(): void {
    this.playing = false;
    this.schedule();
  }

  /** Call when `visible` changes. */
  schedule(last?: number): void {
    cancelAnimationFrame(this.#request);
    if (!this.playing || !this.clocked.visible) return;
    this.#request = requestAnimationFrame((now) => {
      this.#due += Math.min((now - (last ?? now)) / 1000, LONGEST_TICK) * this.clocked.speed;
      const moves = Math.max(0, Math.floor(this.#due));
      this.#due -= moves;
      this.schedule(now);
      if (moves > 0) this.clocked.advance(moves);
    });
  }
}
