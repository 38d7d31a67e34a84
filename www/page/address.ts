/** WebKit throws after 100 changes of address in 30 seconds, so a burst is followed by a trickle. */
const BURST = 30;
const TRICKLE_MILLISECONDS = 500;

/** Keeps the address's fragment up to date. */
export class Address {
  /** A fragment that is waiting to be written. */
  pending?: string;
  /** The fragment as the page last read or wrote it. */
  #known = "";
  /** Marks the entries of the history that came from one link, by changes of tab. */
  #visit = 0;
  #timer?: ReturnType<typeof setTimeout>;
  /** When the writes so far would have ended, had they trickled. */
  #busyUntil = 0;

  /** Reads the fragment, which outdates any that is waiting to be written. */
  read(): { fragment: string; isSameVisit: boolean; isReturn: boolean } {
    const isReturn = history.state !== null;
    const isSameVisit = history.state?.visit === this.#visit;
    this.#cancel();
    this.#known = location.hash;
    this.#visit = history.state?.visit ?? Math.random();
    // It must be known again on the way back, when another language may have been chosen.
    if (!isReturn && this.#known.includes("lang=")) this.#write("replaceState", this.#known);
    return { fragment: this.#known, isSameVisit, isReturn };
  }

  replace(fragment: string): void {
    this.pending = fragment;
    const wait = this.#busyUntil - BURST * TRICKLE_MILLISECONDS - performance.now();
    if (wait <= 0) this.flush();
    else this.#timer ??= setTimeout(() => this.flush(), wait);
  }

  /** Adds an entry, so that Back returns to the last one. */
  push(fragment: string): void {
    this.#write("replaceState", this.pending ?? (this.#known || "#"));
    this.#write("pushState", fragment);
  }

  flush(): void {
    if (this.pending === undefined || this.pending === this.#known) this.#cancel();
    else this.#write("replaceState", this.pending);
  }

  #write(method: "pushState" | "replaceState", fragment: string): void {
    this.#cancel();
    // A fragment that is not the known one is a link being followed, whose event is on its way.
    if (location.hash !== this.#known) return;
    this.#busyUntil = Math.max(this.#busyUntil, performance.now()) + TRICKLE_MILLISECONDS;
    try {
      history[method]({ visit: this.#visit }, "", fragment);
      this.#known = location.hash;
    } catch {
      // The browser may allow it later. The page works without it.
      this.pending = fragment;
      this.#timer = setTimeout(() => this.flush(), BURST * TRICKLE_MILLISECONDS);
    }
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.pending = undefined;
  }
}
