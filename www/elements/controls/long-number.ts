import { html, nothing, type TemplateResult } from "lit-html";
import type { Abridged } from "../../engine/chains.js";
import type { WorkOptions } from "../../engine/workers/protocol.js";
import { sentences } from "../../words/format.js";
import { controlsWords } from "../../words/generated/controls.js";
import type { Host } from "../shell/figure.js";
import { button } from "./button.js";
import { typeset } from "./count.js";
import { download } from "./download.js";
import { elided, isLong } from "./number.js";
import { progressBar } from "./progress.js";
import { Query } from "./query.js";

export interface Description {
  /** Its class, and that of its container after `of-`. */
  kind: string;
  ends: Abridged;
  file: string;
  names(): Record<"fetch" | "copy" | "save" | "showAll" | "allDigits", string>;
  /** Gives every digit, unless there are too many. */
  work?(options: WorkOptions): Promise<string>;
  /** Whether that is quick enough to do unasked. */
  isQuick: boolean;
  /** The number that is in its place once whatever has been typed is taken up. */
  latest(): Promise<LongNumber | undefined>;
}

/** The length of a number no longer than this can be seen at a glance. */
const GLANCED_DIGITS = 6;
const INSTANT_DIGITS = 10_000;
/** More would make the page crawl. */
const MOST_SHOWN_DIGITS = 500_000;

function selectAll(event: Event): void {
  const box = event.target as HTMLTextAreaElement;
  box.setSelectionRange(0, box.value.length, "backward");
  box.scrollTop = 0;
}

/** A long number: its two ends at once, then every digit, and the ways to take those away. */
export class LongNumber {
  readonly query: Query<string>;
  readonly ready: unknown;
  #asked = false;
  #note = "";
  #showsAll = false;

  constructor(
    private readonly host: Host,
    private readonly number: Description,
  ) {
    const { ends, work, isQuick, file } = number;
    this.query = new Query(host, () => this.#arrived());
    this.query.isCostly = this.#length > INSTANT_DIGITS;
    if (ends.leading.length === this.#length) this.query.answer = ends.leading;
    else if (work && isQuick) this.ready = this.query.want(file, work);
  }

  render(): TemplateResult {
    const { answer } = this.query;
    const { digits } = this.number.ends;
    const length =
      digits.length > 9
        ? this.#words.hasDigits({ count: typeset(this.host, digits) })
        : controlsWords(this.host).digits({ count: this.#length });
    const all = () => html`<textarea readonly rows="6" aria-label=${this.#words.allDigits}
      .value=${answer} @focus=${selectAll}></textarea>`;
    const number = html`<p class="${this.number.kind} ${this.#length > 21 ? "long" : ""}">${elided(this.host, this.number.ends, this.#kept)}</p>`;
    if (this.host.figure)
      return html`${number}${isLong(this.#length, this.#kept) ? html`<p class="muted">${length}</p>` : nothing}`;
    return html`${number}
      <div class="bar actions">
        ${this.#length > GLANCED_DIGITS ? html`<span class="length muted">${length}</span>` : nothing}${this.#actions()}
      </div>
      ${this.query.problem()}
      <p class="note muted">${this.#note}</p>
      ${this.#showsAll ? all() : nothing}`;
  }

  get #length(): number {
    return Number(this.number.ends.digits);
  }

  /** Groups of three to keep at each end, for at least twenty digits. */
  get #kept(): number {
    return BigInt(this.number.ends.digits) % 3n === 1n ? 8 : 7;
  }

  get #words() {
    return { ...controlsWords(this.host).whole, ...this.number.names() };
  }

  /** Whether there are digits that only the box can show, and few enough for it. */
  get #hasBox(): boolean {
    return isLong(this.#length, this.#kept) && this.#length <= MOST_SHOWN_DIGITS;
  }

  #actions(): unknown {
    const { answer, pending, progress } = this.query;
    const words = this.#words;
    if (pending) return progressBar(this.host, words.working, progress, () => this.#cancel());
    if (answer) {
      const toggle = () => this.#showAll(!this.#showsAll);
      return html`${button(words.copy, () => this.#take((number, digits) => number.#copy(digits)), { class: "copy" })}
        ${isLong(this.#length, this.#kept) ? button(words.save, () => this.#take((number, digits) => number.#save(digits))) : nothing}
        ${this.#hasBox ? button(words.showAll, toggle, { expanded: this.#showsAll }) : nothing}`;
    }
    if (!this.number.work) return nothing;
    return button(words.fetch, () => this.#fetch(), { class: "fetch" });
  }

  async #take(use: (number: LongNumber, digits: string) => void): Promise<void> {
    const number = await this.number.latest();
    await number?.query.run();
    if (number?.query.answer) use(number, number.query.answer);
  }

  #fetch(): void {
    this.#asked = true;
    this.query.ask(this.number.work);
    this.host.notices.announce(this.#words.working);
    this.#focus(".cancel");
  }

  #arrived(): void {
    if (this.#asked) this.#say(this.#words.ready({ digits: this.#length }));
    if (this.host.root.activeElement?.matches(`.of-${this.number.kind} .cancel`)) {
      this.#focus(".copy");
    }
  }

  #cancel(): void {
    this.query.cancel();
    this.host.notices.announce(controlsWords(this.host).cancelled);
    this.#focus(".fetch");
  }

  #focus(selector: string): void {
    this.host.redraw(`.of-${this.number.kind} ${selector}`);
  }

  #say(note: string): void {
    this.#note = note;
    this.host.notices.announce(note);
  }

  #showAll(shown: boolean): void {
    this.#showsAll = shown;
    this.#focus("textarea");
  }

  async #copy(digits: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(digits);
      this.#say(this.#words.copied({ digits: digits.length }));
    } catch {
      const fits = digits.length <= MOST_SHOWN_DIGITS;
      this.#say(fits ? this.#words.notCopied : this.#words.notCopiedOrShown);
      this.#showAll(fits);
    }
  }

  #save(digits: string): void {
    const words = this.#words;
    const { file } = this.number;
    download(file, new Blob([digits, "\n"], { type: "text/plain" }));
    // A sandboxed frame drops the download without a word.
    this.#say(
      sentences(words.saving({ file }), this.#hasBox && words.copyInstead({ box: words.showAll })),
    );
  }
}
