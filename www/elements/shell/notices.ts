import { html, nothing } from "lit-html";
import { isMissingPart } from "../../engine/message.js";
import { shellWords } from "../../words/generated/shell.js";
import type { Host } from "./figure.js";
import { LazyPart } from "./lazy-part.js";

/** Problems, shown above a figure. Most figures have none, so their words come on first need. */
export class Notices {
  readonly #host: Host;
  readonly #words;

  constructor(host: Host) {
    this.#host = host;
    this.#words = new LazyPart(host, () => import("../../words/explain.js"));
  }

  prepare(errors: unknown[]): unknown {
    return !errors.every(isMissingPart) && this.#words.fetch(true);
  }

  render(errors: unknown[], action: string, act: () => void): unknown {
    const lines = new Set(errors.flatMap((error) => this.#say(error) ?? []));
    if (lines.size === 0) return nothing;
    // These are a teacher's to mend, and are worded for one.
    const forChild = this.#host.element.hasAttribute("pupil")
      ? html`<p><b>${shellWords(this.#host).tellTeacher}</b></p>`
      : nothing;
    return html`<div class="notice" part="notice"><div role="alert">${forChild}${[...lines].map((line) => html`<p>${line}</p>`)}</div>
      <button @click=${act}>${action}</button></div>`;
  }

  #say(error: unknown): string | undefined {
    if (isMissingPart(error)) return shellWords(this.#host).problems.missing_part(error.details);
    return this.#words.part?.explain(error, this.#host);
  }
}
