import { html, nothing } from "lit-html";
import { shellWords } from "../../words/generated/shell.js";
import type { Host } from "./figure.js";

/** A part of a figure that a plain one does without, and so is fetched on first need. */
export class LazyPart<Part extends object> {
  part?: Part;
  #loading?: Promise<Part | undefined>;

  constructor(
    private readonly host: Host,
    private readonly load: () => Promise<Part>,
  ) {}

  /** After a failure it is tried again only if `afresh`, as when a person asks. */
  fetch(afresh = false): Promise<Part | undefined> {
    if (afresh && this.host.notices.failures.delete(this.#retry)) this.#loading = undefined;
    this.#loading ??= this.#make();
    return this.#loading;
  }

  /** Stands in for the part while it is on its way. */
  waiting(): unknown {
    const { host } = this;
    return this.#loading && !this.part && !host.notices.failures.has(this.#retry)
      ? html`<p class="loading" aria-live="polite">${shellWords(host).loading}</p>`
      : nothing;
  }

  readonly #retry = () => this.fetch(true);

  async #make(): Promise<Part | undefined> {
    this.host.redraw();
    try {
      this.part = await this.load();
      if ("styles" in this.part) this.host.addStyles(this.part.styles as string[]);
    } catch (error) {
      this.host.notices.failures.set(this.#retry, error);
    }
    this.host.redraw();
    return this.part;
  }
}
