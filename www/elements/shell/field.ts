import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { explain } from "./failure.js";
import type { Host } from "./figure.js";

/**
 * A text box. What is typed stays a draft until Enter or leaving the box, and stays in the box
 * with a message if `accept` fails, until Escape. There is no form, because forms never submit in a sandbox.
 */
export class Field {
  readonly #host: Host;
  readonly #id: string;
  readonly #accept: (text: string) => unknown;
  readonly #onLeaving: boolean;
  #draft?: string;
  #problem?: string;
  /** Rises with each edit and offer, as the answer to an earlier offer may come late. */
  #turn = 0;

  /** Without `onLeaving`, only Enter or `submit` offers the draft. */
  constructor(
    host: Host,
    id: string,
    accept: (text: string) => unknown,
    { onLeaving = true } = {},
  ) {
    this.#onLeaving = onLeaving;
    this.#host = host;
    this.#id = id;
    this.#accept = accept;
  }

  get isEdited(): boolean {
    return this.#draft !== undefined;
  }

  get isRefused(): boolean {
    return this.#problem !== undefined;
  }

  /** Offers the draft, or else `text`. */
  submit(text?: string): void {
    const offered = this.#draft ?? text;
    if (offered !== undefined) this.enter(offered);
  }

  async enter(text: string): Promise<void> {
    const turn = ++this.#turn;
    try {
      const accepted = this.#accept(text);
      if (accepted instanceof Promise) await accepted;
      if (turn === this.#turn) this.clear();
      this.#host.dismiss();
    } catch (error) {
      if (turn === this.#turn) this.#problem = this.#host.say(explain(error));
    }
    this.#host.redraw();
  }

  clear(): void {
    this.#draft = undefined;
    this.#problem = undefined;
  }

  label(name: string): TemplateResult {
    return html`<label for=${this.#id}>${name}</label>`;
  }

  input(value: string, keyboard: "numeric" | "text" = "text", label?: string): TemplateResult {
    const typed = (event: Event) => {
      this.#draft = (event.target as HTMLInputElement).value;
      this.#turn += 1;
      this.#host.redraw();
    };
    const key = (event: KeyboardEvent) => {
      if (event.key === "Enter" && !event.isComposing) this.submit(value);
      if (event.key === "Escape" && (this.isEdited || this.isRefused)) {
        event.preventDefault();
        this.clear();
        this.#host.redraw();
      }
    };
    return html`<input id=${this.#id} name=${this.#id} type="text" inputmode=${keyboard}
      aria-label=${label ?? nothing} autocomplete="off" autocapitalize="off" spellcheck="false"
      aria-invalid=${this.#problem ? "true" : nothing} aria-describedby="${this.#id}-problem"
      .value=${live(this.#draft ?? value)} @input=${typed} @keydown=${key}
      @change=${() => this.#onLeaving && this.submit()}>`;
  }

  problem(): TemplateResult {
    return html`<p class="problem" id="${this.#id}-problem" role="alert">${this.#problem}</p>`;
  }
}
