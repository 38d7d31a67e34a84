/** Work for a worker. It starts when its element is in sight, and stops if that is removed. */
export interface Job {
  /** If so it waits to be seen. Any other soon runs anyway, in case the page is printed. */
  readonly isCostly: boolean;
  run(): unknown;
  suspend(): void;
}

/** A page cannot wait for work once it is being printed, so after this even unseen figures do theirs. */
const PATIENCE_MILLISECONDS = 1500;

/** Whether an element is in sight, and the work that waits for that. */
export class Visibility {
  /** Those that are unfinished. */
  readonly jobs = new Set<Job>();
  readonly #sightings = new IntersectionObserver((entries) => {
    this.#see(entries.at(-1)?.isIntersecting ?? false);
  });
  /** Undefined until it has been found out. */
  #isInSight?: boolean;
  #waitsToBeSeen = true;

  constructor(
    private readonly element: HTMLElement,
    private readonly changed: () => void,
  ) {}

  get isInSight(): boolean {
    return this.#isInSight ?? false;
  }

  connected(): void {
    this.#sightings.observe(this.element);
    setTimeout(() => this.stopWaiting(), PATIENCE_MILLISECONDS);
  }

  disconnected(): void {
    this.#sightings.disconnect();
    this.#see(false);
    for (const job of this.jobs) job.suspend();
  }

  /** A tab in the background tells its observers nothing. */
  guess(): void {
    const { top, bottom, width } = this.element.getBoundingClientRect();
    this.#isInSight ??= width > 0 && bottom >= 0 && top <= innerHeight;
  }

  mayRun(job: Job): boolean {
    if (this.isInSight) return true;
    return !this.#waitsToBeSeen && !job.isCostly && this.element.isConnected;
  }

  /** From now on only costly work waits to be seen. */
  stopWaiting(): void {
    this.#waitsToBeSeen = false;
    this.#runJobs();
  }

  dropJobs(): void {
    for (const job of this.jobs) job.suspend();
    this.jobs.clear();
  }

  #see(isInSight: boolean): void {
    if (isInSight === this.#isInSight) return;
    this.#isInSight = isInSight;
    this.changed();
    this.#runJobs();
  }

  #runJobs(): void {
    for (const job of this.jobs) if (this.mayRun(job)) job.run();
  }
}
