/** WebKit throws after 100 changes of address in 30 seconds, so a burst is followed by a trickle. */
const BURST = 30;
const TRICKLE_MILLISECONDS = 500;

/** Keeps the address's fragment up to date, without adding to the history. */
export class Address {
  #pending?: string;
  #timer?: ReturnType<typeof setTimeout>;
  /** When the writes so far would have ended, had they trickled. */
  #busyUntil = 0;

  replace(fragment: string): void {
    this.#pending = fragment;
    const wait = this.#busyUntil - BURST * TRICKLE_MILLISECONDS - performance.now();
    if (wait <= 0) this.flush();
    else this.#timer ??= setTimeout(() => this.flush(), wait);
  }

  flush(): void {
    const fragment = this.#pending;
    this.cancel();
    if (fragment === undefined || fragment === location.hash) return;
    this.#busyUntil = Math.max(this.#busyUntil, performance.now()) + TRICKLE_MILLISECONDS;
    try {
      history.replaceState(null, "", fragment);
    } catch {
      // Some frames have no address to change. The page works without one.
    }
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#pending = undefined;
  }
}
