// How anything moves: a picture is drawn from numbers, and each number glides to its new value.

let stillness: MediaQueryList | undefined;

export function prefersStillness(): boolean {
  stillness ??= matchMedia("(prefers-reduced-motion: reduce), print");
  return stillness.matches;
}

let settlings = 0;

/** Ends every glide, as for printing or a saved picture. */
export function settle(): void {
  settlings += 1;
}

/** A number on its way to `to`, along a cubic in time. */
export class Glide {
  #from = 0;
  /** At the start and at the end, as distances that they would cover in the whole time. */
  #speeds: [number, number] = [0, 0];
  #start = 0;
  #duration = 0;
  #settlings = settlings;

  constructor(public to = 0) {}

  get now(): number {
    return this.#at(performance.now());
  }

  /** At one speed. With no `milliseconds` it jumps there. */
  run(from: number, to: number, milliseconds: number): void {
    this.to = to;
    this.#from = from;
    this.#speeds = [to - from, to - from];
    this.#start = performance.now();
    this.#duration = prefersStillness() ? 0 : milliseconds;
    this.#settlings = settlings;
  }

  /** It sets off at the speed that it has, so a change in mid-flight is smooth, and it slows to a stop. */
  turn(to: number, milliseconds: number): void {
    const time = performance.now();
    const from = this.#at(time);
    const speed = this.#at(time + 1) - from;
    this.run(from, to, milliseconds);
    this.#speeds = [speed * milliseconds, 0];
  }

  #at(time: number): number {
    const gone = (time - this.#start) / this.#duration;
    if (!(gone < 1) || this.#settlings !== settlings) return this.to;
    const [first, last] = this.#speeds;
    const left = 1 - gone;
    const eased = (this.to - this.#from) * gone * gone * (3 - 2 * gone);
    return this.#from + eased + gone * left * (first * left - last * gone);
  }
}
