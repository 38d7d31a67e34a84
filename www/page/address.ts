/** WebKit throws after 100 changes of address in 30 seconds, so a burst is followed by a trickle. */
const BURST = 30;
const TRICKLE_MILLISECONDS = 500;

/** Keeps the address's fragment up to date, without adding to the history. */
export class Address {
  /** The fragment as the page last read or wrote it. */
  #known = "";
  #pending?: string;
  #timer?: ReturnType<typeof setTimeout>;
  /** When the writes so far would have ended, had they trickled. */
  #busyUntil = 0;

  /** Reads the fragment, which outdates any that is waiting to be written. */
  read(): string {
    this.#cancel();
    this.#known = location.hash;
    return this.#known;
  }

  replace(fragment: string): void {
    this.#pending = fragment;
    const wait = this.#busyUntil - BURST * TRICKLE_MILLISECONDS - performance.now();
    if (wait <= 0) this.flush();
    else this.#timer ??= setTimeout(() => this.flush(), wait);
  }

  flush(): void {
    const fragment = this.#pending;
    this.#cancel();
    // A fragment that is not the known one is a link being followed, whose event is on its way.
    if (fragment === undefined || fragment === this.#known || location.hash !== this.#known) return;
    this.#busyUntil = Math.max(this.#busyUntil, performance.now()) + TRICKLE_MILLISECONDS;
    try {
      history.replaceState(null, "", fragment);
      this.#known = location.hash;
    } catch {
      // Some frames have no address to change. The page works without one.
    }
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#pending = undefined;
  }
}
