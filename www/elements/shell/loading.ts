import { loadCore } from "../../engine/core.js";
import type { Definition, Host } from "./figure.js";

export type Load = (figure?: string) => Promise<{ default: Definition }>;

interface Owner {
  /** The `figure` that the attributes now ask for. */
  wanted(): string | undefined;
  /** Whatever else must have come before the figure is first drawn. */
  prepare(): unknown;
  /** The element is ready once what this returns has resolved. */
  arrived(definition: Definition, figure?: string): unknown;
}

/** Printing cannot wait for a figure, so after this even a lazy one that is far off is drawn. */
const PATIENCE_MILLISECONDS = 10_000;

/** Fetches an element's code: at once, or for a lazy element when it nears the screen. */
export class Loading {
  ready: Promise<void>;
  /** The latest request. The answer to any earlier one is dropped. */
  #request?: { figure?: string };
  #resolveReady = () => {};
  readonly #printing = matchMedia("print");
  #patience?: ReturnType<typeof setTimeout>;
  /** A lazy element that is far from the screen is as ready as it means to be. */
  readonly #approach = new IntersectionObserver(
    (entries) => (entries.at(-1)?.isIntersecting ? this.#start() : this.#resolveReady()),
    { rootMargin: "50%" },
  );

  constructor(
    private readonly host: Host,
    private readonly load: Load,
    private readonly owner: Owner,
  ) {
    this.ready = new Promise<void>((resolve) => {
      this.#resolveReady = resolve;
    });
  }

  get hasBegun(): boolean {
    return this.#request !== undefined;
  }

  connected(): void {
    if (this.hasBegun) return;
    if (!this.#isLazy) return void this.#start();
    this.#approach.observe(this.host.element);
    this.#patience = setTimeout(this.#start, PATIENCE_MILLISECONDS);
    addEventListener("beforeprint", this.#start);
    this.#printing.addEventListener("change", this.#start);
  }

  disconnected(): void {
    this.#stopWaiting();
    if (!this.hasBegun) this.#resolveReady();
  }

  /** Starts if it is no longer lazy, and again if another figure is now wanted. */
  update(): void {
    const isDue = this.#request
      ? this.#request.figure !== this.owner.wanted()
      : this.#patience !== undefined && !this.#isLazy;
    if (isDue) this.#start();
  }

  /** A page that changes an attribute may have put right whatever failed. */
  retry(): void {
    if (this.host.notices.failures.has(this.#start)) this.#start();
  }

  waitFor(work: Promise<unknown>): void {
    this.ready = Promise.all([this.ready, work]).then(() => {});
  }

  get #isLazy(): boolean {
    return this.host.element.matches("[loading=lazy i]");
  }

  #stopWaiting(): void {
    this.#approach.disconnect();
    clearTimeout(this.#patience);
    this.#patience = undefined;
    removeEventListener("beforeprint", this.#start);
    this.#printing.removeEventListener("change", this.#start);
  }

  readonly #start = (): void => {
    this.#stopWaiting();
    this.host.notices.failures.delete(this.#start);
    this.host.redraw();
    this.#request = { figure: this.owner.wanted() };
    this.ready = this.#fetch(this.#request).finally(this.#resolveReady);
  };

  async #fetch(request: { figure?: string }): Promise<void> {
    const { notices } = this.host;
    try {
      const [loaded] = await Promise.all([
        this.load(request.figure),
        loadCore(),
        this.owner.prepare(),
      ]);
      await loaded.default.prepare?.();
      this.update();
      if (request !== this.#request) return this.ready;
      await this.owner.arrived(loaded.default, request.figure);
    } catch (error) {
      if (request !== this.#request) return this.ready;
      notices.failures.set(this.#start, error);
      await notices.prepare([error]);
    }
    this.host.redraw();
  }
}
