import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { explain, type Problems } from "../../words/explain.js";
import type { Voice } from "../../words/format.js";
import { asKeyed, asKeyedRows } from "../../words/keyed.js";
import { exchangeMarks } from "../../words/marks.js";
import type { Host } from "../shell/figure.js";

/** What `act` changes could move whatever is being pressed, so it waits for the end of that press. */
function afterAnyPress(act: () => void): void {
  if (!document.documentElement.matches(":active")) return void act();
  const waiting = new AbortController();
  const end = () => {
    waiting.abort();
    act();
  };
  for (const type of ["click", "auxclick", "contextmenu", "pointercancel"])
    addEventListener(type, end, { capture: true, signal: waiting.signal });
}

interface Options {
  /** Whether leaving the box offers its draft, as Enter and `submit` do. */
  onLeaving?: boolean;
  problems?: Problems;
  /** Words, which may run right to left as numbers and notation never do. */
  isProse?: boolean;
  /** For what is stored as it was typed, and not in the signs of a Latin keyboard. */
  isVerbatim?: boolean;
  /** What a pasted line end becomes. A browser would make it a space. */
  lineEnd?: string;
  /** Hears the draft at each key. */
  onTyping?(draft: string): void;
}

/**
 * What is typed stays a draft until Enter or leaving the box, and stays in the box with a message if
 * `accept` fails, until Escape. There is no form, because forms never submit in a sandbox.
 */
export class TextBox {
  #draft?: string;
  #refusal?: unknown;
  /** For the last offer, whose language may since have been changed. */
  #asTyped?: (read: string) => string;
  /** Rises with each edit and offer, as the answer to an earlier offer may come late. */
  #turn = 0;
  #lastOffer = 0;
  #offer?: Promise<void>;

  constructor(
    private readonly host: Host,
    private readonly id: string,
    private readonly accept: (text: string, isLatest: () => boolean) => unknown,
    private readonly options: Options = {},
  ) {}

  get draft(): string | undefined {
    return this.#draft;
  }

  get hasFocus(): boolean {
    return this.host.root.activeElement?.id === this.id;
  }

  get isRefused(): boolean {
    return this.#refusal !== undefined;
  }

  /** From what is typed to what is read, and back again for a refusal. */
  protected asRead(_: Voice, text: string): string {
    return text;
  }

  /** Offers the draft, or else `text`. */
  submit(text?: string): void {
    const offered = this.#draft ?? text;
    if (offered !== undefined) this.enter(offered);
  }

  /** For an action that depends on the box: takes up its draft, and says whether that was accepted. */
  async submitDraft(): Promise<boolean> {
    if (this.#turn !== this.#lastOffer) this.submit();
    await this.#offer;
    // The message may be out of sight, and the action would seem to have done nothing.
    if (this.isRefused) this.host.redraw(`#${this.id}`);
    return !this.isRefused;
  }

  enter(text: string): void {
    this.#lastOffer = ++this.#turn;
    this.#offer = this.#make(text, this.#turn);
  }

  async #make(text: string, turn: number): Promise<void> {
    const voice = { pieces: this.host.pieces, language: this.host.language };
    this.#asTyped = (read) => this.asRead(voice, read);
    const { isProse, isVerbatim = isProse, lineEnd } = this.options;
    const unkey = lineEnd ? asKeyedRows : asKeyed;
    const keyed = isVerbatim ? text : unkey(text);
    try {
      const accepted = this.accept(this.asRead(voice, keyed), () => turn === this.#lastOffer);
      if (accepted instanceof Promise) await accepted;
      if (turn === this.#turn) this.clear();
      this.host.notices.dismiss();
    } catch (error) {
      if (turn === this.#turn) this.#refusal = error;
    }
    this.host.redraw();
  }

  clear(): void {
    this.#draft = undefined;
    this.#refusal = undefined;
    this.#lastOffer = 0;
  }

  label(name: unknown): TemplateResult {
    return html`<label for=${this.id}>${name}</label>`;
  }

  input(value: string, keyboard: "numeric" | "text" = "text", label?: string): TemplateResult {
    const typed = (event: Event) => {
      this.#draft = (event.target as HTMLInputElement).value;
      this.#turn += 1;
      this.options.onTyping?.(this.#draft);
      this.host.redraw();
    };
    const key = (event: KeyboardEvent) => {
      if (event.key === "Enter") {
        // The box may go, and the key would then press whatever takes the focus.
        event.preventDefault();
        this.submit(value);
      }
      if (event.key === "Escape" && (this.#draft !== undefined || this.isRefused)) {
        event.preventDefault();
        this.clear();
        this.host.redraw();
      }
    };
    const paste = (event: ClipboardEvent) => {
      const { lineEnd } = this.options;
      const box = event.target as HTMLInputElement;
      const lines =
        event.clipboardData
          ?.getData("text")
          .trim()
          .split(/[\r\n]+/) ?? [];
      if (!lineEnd || lines.length < 2) return;
      event.preventDefault();
      box.setRangeText(lines.join(lineEnd), box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
      typed(event);
    };
    return html`<input id=${this.id} name=${this.id} type="text" dir=${this.options.isProse ? "auto" : "ltr"} inputmode=${keyboard}
      aria-label=${label ?? nothing} autocomplete="off" autocapitalize="off" spellcheck="false"
      aria-invalid=${this.isRefused ? "true" : nothing} aria-describedby="${this.id}-problem"
      .value=${live(this.#draft ?? value)} @input=${typed} @keydown=${key} @paste=${paste}
      @change=${() => (this.options.onLeaving ?? true) && afterAnyPress(() => this.submit())}>`;
  }

  problem(): TemplateResult {
    const message = this.isRefused
      ? explain(this.#refusal, this.host, this.options.problems, this.#asTyped)
      : nothing;
    return html`<p class="problem" id="${this.id}-problem" role="alert">${message}</p>`;
  }

  /** The usual arrangement. */
  row(label: unknown, value: string, keyboard?: "numeric"): TemplateResult {
    return html`<div class="bar">${this.label(label)} ${this.input(value, keyboard)}</div>${this.problem()}`;
  }
}

/** For one number, as the reader's language writes it. */
export class NumberBox extends TextBox {
  protected override asRead(voice: Voice, text: string): string {
    return exchangeMarks(voice, text);
  }
}
