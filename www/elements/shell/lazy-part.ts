import type { Host } from "./figure.js";

/** A part of a figure that a plain one does without, and so is fetched on first need. */
export class LazyPart<Part extends object> {
  part?: Part;
  readonly #host: Host;
  readonly #load: () => Promise<Part>;
  #loading?: Promise<Part | undefined>;
  #failed = false;

  constructor(host: Host, load: () => Promise<Part>) {
    this.#host = host;
    this.#load = load;
  }

  /** A failure is reported once. It is tried again only if `afresh`, as when a person asks. */
  fetch(afresh = false): Promise<Part | undefined> {
    if (afresh && this.#failed) this.#loading = undefined;
    this.#loading ??= this.#make();
    return this.#loading;
  }

  async #make(): Promise<Part | undefined> {
    this.#failed = false;
    try {
      this.part = await this.#load();
      if ("styles" in this.part) this.#host.addStyles(this.part.styles as string[]);
    } catch (error) {
      this.#failed = true;
      this.#host.report(error);
    }
    this.#host.redraw();
    return this.part;
  }
}
