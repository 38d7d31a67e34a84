import { explain } from "../shell/failure.js";
import type { Host } from "../shell/figure.js";

/** A value that a worker may have to read. A slow reading never undoes a later one. */
export class Reading<T> {
  value: T;
  readonly #usual: T;
  readonly #read: (typed: string) => Promise<T>;
  #turn = 0;

  constructor(usual: T, read: (typed: string) => Promise<T>) {
    this.value = usual;
    this.#usual = usual;
    this.#read = read;
  }

  set(value: T): void {
    this.#turn += 1;
    this.value = value;
  }

  /** Resolves to whether it was still the latest. Null stands for the usual value. */
  async take(typed: string | null): Promise<boolean> {
    const turn = ++this.#turn;
    try {
      const value = typed === null ? this.#usual : await this.#read(typed);
      if (turn === this.#turn) this.value = value;
    } catch (error) {
      if (turn === this.#turn) throw error;
    }
    return turn === this.#turn;
  }

  /** Takes an attribute. A bad one is reported, and the value stays. */
  async follow(host: Host, attribute: string): Promise<void> {
    try {
      await this.take(host.attribute(attribute));
    } catch (error) {
      host.report(explain(error));
      host.redraw();
    }
  }
}
