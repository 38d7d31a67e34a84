import { explain } from "./failure.js";
import type { Host } from "./figure.js";

/** A part of a figure that a plain one does without. */
export interface Part {
  readonly styles: string[];
  render(): unknown;
  /** Called after each `render`, with the result in the document. */
  rendered?(): void;
}

/** A part that is fetched on first need. */
export class Extra<T extends Part> {
  part?: T;
  readonly #host: Host;
  readonly #load: () => Promise<T>;
  #loading?: Promise<T | undefined>;
  #failed = false;

  constructor(host: Host, load: () => Promise<T>) {
    this.#host = host;
    this.#load = load;
  }

  /** A failure is reported once. It is tried again only if `afresh`, as when a person asks. */
  fetch(afresh = false): Promise<T | undefined> {
    if (afresh && this.#failed) this.#loading = undefined;
    this.#loading ??= this.#make();
    return this.#loading;
  }

  async #make(): Promise<T | undefined> {
    this.#failed = false;
    try {
      this.part = await this.#load();
      this.#host.addStyles(this.part.styles);
    } catch (error) {
      this.#failed = true;
      this.#host.report(explain(error));
    }
    this.#host.redraw();
    return this.part;
  }
}
