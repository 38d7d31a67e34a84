/**
 * The point in the history that is on screen. A move is made at once and the playhead chases it,
 * so fast taps only make the chase quicker.
 */
export class Playhead {
  #from = 0;
  #to = 0;
  #start = 0;
  #duration = 0;

  at(now: number): number {
    if (now >= this.#start + this.#duration) return this.#to;
    const part = Math.max(0, now - this.#start) / this.#duration;
    return this.#duration > 0 ? this.#from + (this.#to - this.#from) * part : this.#to;
  }

  run(from: number, to: number, now: number, duration: number): void {
    this.#from = from;
    this.#to = to;
    this.#start = now;
    this.#duration = duration;
  }
}
