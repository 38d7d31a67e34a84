import { html, nothing } from "lit-html";
import { isMissingPart } from "../../engine/message.js";
import type { Problems } from "../../words/explain.js";
import type { Voice } from "../../words/format.js";
import { shellWords } from "../../words/generated/shell.js";

interface Owner extends Voice {
  readonly element: HTMLElement;
  readonly problems?: Problems;
  redraw(): void;
}

/** What an element tells its reader: problems above the figure, and news for a screen reader. */
export class Notices {
  /** What could not be loaded, by a way to try again. An undefined one shows its own message. */
  readonly failures = new Map<() => unknown, unknown>();
  errors: unknown[] = [];
  announcement = "";
  /** Most figures have no problems, so the words for them come on first need. */
  #explain?: typeof import("../../words/explain.js").explain;

  constructor(private readonly owner: Owner) {}

  /** Resolves once it can be shown. */
  report(error: unknown): Promise<void> {
    this.errors.push(error);
    this.owner.redraw();
    return this.prepare([error]);
  }

  /** Takes down what was reported, once a person has chosen values of their own. */
  dismiss(): void {
    this.errors = [];
    this.owner.redraw();
  }

  announce(message: string): void {
    // Screen readers skip a message that repeats the last one.
    this.announcement = message === this.announcement ? `${message}\u00a0` : message;
    this.owner.redraw();
  }

  retry(): void {
    for (const retry of [...this.failures.keys()]) retry();
  }

  /** Fetches the words for some errors. The shell has its own for a part that is missing. */
  async prepare(errors: unknown[]): Promise<void> {
    if (!errors.every(isMissingPart)) await this.#fetchWords();
  }

  render(): unknown {
    const words = shellWords(this.owner);
    const failures = [...this.failures.values()].filter(Boolean);
    return [
      this.#notice(failures, words.retry, () => this.retry()),
      this.#notice(this.errors, words.dismiss, () => this.dismiss()),
    ];
  }

  readonly #fetchWords = async (): Promise<void> => {
    this.failures.delete(this.#fetchWords);
    try {
      this.#explain = (await import("../../words/explain.js")).explain;
    } catch (error) {
      this.failures.set(this.#fetchWords, error);
    }
    this.owner.redraw();
  };

  #notice(errors: unknown[], action: string, act: () => void): unknown {
    const lines = new Set(errors.flatMap((error) => this.#say(error) ?? []));
    if (lines.size === 0) return nothing;
    // These are a teacher's to mend, and are worded for one.
    const forChild = this.owner.element.hasAttribute("pupil")
      ? html`<p><b>${shellWords(this.owner).tellTeacher}</b></p>`
      : nothing;
    return html`<div class="notice" part="notice"><div role="alert">${forChild}${[...lines].map((line) => html`<p>${line}</p>`)}</div>
      <button @click=${act}>${action}</button></div>`;
  }

  #say(error: unknown): string | undefined {
    if (isMissingPart(error)) return shellWords(this.owner).problems.missing_part(error.details);
    return this.#explain?.(error, this.owner);
  }
}
