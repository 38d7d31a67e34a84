import { html, nothing, type TemplateResult } from "lit-html";
import { download } from "../shared/download.js";
import { elided, ends, isLong } from "../shared/number.js";
import { text as sharedText } from "../shared/text.js";
import { button } from "../shell/button.js";
import type { Host } from "../shell/figure.js";
import { text } from "./text.js";

export interface Sum {
  count: number;
  digits: string;
}

/** Groups of three digits that are kept at each end of a long sum. */
const KEPT = 7;

function selectAll(event: Event): void {
  const box = event.target as HTMLTextAreaElement;
  box.setSelectionRange(0, box.value.length, "backward");
  box.scrollTop = 0;
}

/** One sum, and the ways to take it away whole. */
export class Answer {
  readonly sum: Sum;
  readonly #host: Host;
  #note = "";
  #showsAll = false;

  constructor(host: Host, sum: Sum) {
    this.#host = host;
    this.sum = sum;
  }

  render(): TemplateResult {
    const { count, digits } = this.sum;
    const all = () => html`<textarea readonly rows="6" aria-label=${text.allDigits} .value=${digits}
      @focus=${selectAll}></textarea>`;
    return html`<p class="muted">${text.sumOf(count)}</p>
      <p class="sum ${digits.length > 21 ? "long" : ""}">${elided(ends(digits), KEPT)}</p>
      <div class="bar">
        <span class="length muted">${sharedText.digits(digits.length)}</span>
        ${button(text.copy, () => this.#copy())} ${button(text.save, () => this.#save())}
        ${isLong(digits.length, KEPT) ? button(text.showAll, () => this.#showAll(!this.#showsAll)) : nothing}
      </div>
      <p class="note muted">${this.#note}</p>
      ${this.#showsAll ? all() : nothing}`;
  }

  #say(note: string): void {
    this.#note = note;
    this.#host.announce(note);
  }

  #showAll(shown: boolean): void {
    this.#showsAll = shown;
    this.#host.redraw("textarea");
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.sum.digits);
      this.#say(text.copied(this.sum.digits.length));
    } catch {
      this.#say(text.notCopied);
      this.#showAll(true);
    }
  }

  #save(): void {
    const name = text.fileName(this.sum.count);
    download(name, new Blob([`${this.sum.digits}\n`], { type: "text/plain" }));
    // A sandboxed frame drops the download without a word.
    this.#say(isLong(this.sum.digits.length, KEPT) ? text.saved(name) : text.savedShort(name));
  }
}
