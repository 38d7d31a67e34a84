import { isRefusal } from "../../engine/refusal.js";
import { explain } from "../shell/failure.js";
import type { Host } from "../shell/figure.js";

/** A value that a worker may have to read. A slow reading never undoes a later one. */
export class Reading<T> {
  value: T;
  readonly #usual: T;
  readonly #read: (typed: string) => Promise<T>;
  /** Readings begun, and which of them gave the value. */
  #begun = 0;
  #taken = 0;

  constructor(usual: T, read: (typed: string) => Promise<T>) {
    this.value = usual;
    this.#usual = usual;
    this.#read = read;
  }

  set(value: T): void {
    this.#taken = ++this.#begun;
    this.value = value;
  }

  /** Resolves to whether it gave the value. Null stands for the usual value. */
  async take(typed: string | null): Promise<boolean> {
    const turn = ++this.#begun;
    try {
      const value = typed === null ? this.#usual : await this.#read(typed);
      if (turn > this.#taken) [this.#taken, this.value] = [turn, value];
    } catch (error) {
      if (turn === this.#begun) throw error;
    }
    return turn === this.#taken;
  }

  /** Takes an attribute. A bad one is reported, and the value stays. False if it went unread. */
  async follow(host: Host, attribute: string): Promise<boolean> {
    try {
      await this.take(host.attribute(attribute));
    } catch (error) {
      host.redraw();
      if (isRefusal(error)) host.report(explain(error));
      else host.fail(error);
      return isRefusal(error);
    }
    return true;
  }
}
