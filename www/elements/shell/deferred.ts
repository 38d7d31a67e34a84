/** What is inside an element: a shell, or something smaller. */
export interface Inside {
  readonly ready: Promise<void>;
  connected(): void;
  disconnected(): void;
  reread(name: string): void;
}

/** Fetches the code for an author's control. Until it has come, the author's own text stands. */
export class Deferred implements Inside {
  #inside?: Inside;
  #loaded?: Promise<void>;
  readonly #approach = new IntersectionObserver(
    (entries) => entries.at(-1)?.isIntersecting && this.#load(),
    { rootMargin: "50%" },
  );

  constructor(
    private readonly element: HTMLElement,
    private readonly load: () => Promise<{ default: new (element: HTMLElement) => Inside }>,
  ) {}

  get ready(): Promise<void> {
    return Promise.resolve(this.#loaded).then(() => this.#inside?.ready);
  }

  connected(): void {
    if (this.#inside) this.#inside.connected();
    else if (this.element.matches("[loading=lazy i]")) this.#wait();
    else this.#load();
  }

  disconnected(): void {
    this.#stopWaiting();
    this.#inside?.disconnected();
  }

  reread(name: string): void {
    if (this.#inside) this.#inside.reread(name);
    else if (this.element.isConnected) this.connected();
  }

  #wait(): void {
    this.#approach.observe(this.element);
    // Its figure is drawn for printing, and the two must agree.
    addEventListener("beforeprint", this.#load);
  }

  #stopWaiting(): void {
    this.#approach.disconnect();
    removeEventListener("beforeprint", this.#load);
  }

  readonly #load = (): void => {
    this.#stopWaiting();
    this.#loaded ??= this.load().then(
      (loaded) => {
        this.#inside = new loaded.default(this.element);
        if (this.element.isConnected) this.#inside.connected();
      },
      // The figure beside it says when parts cannot be had. A later change tries again.
      () => {
        this.#loaded = undefined;
      },
    );
  };
}
