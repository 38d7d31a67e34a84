import { html, nothing, type TemplateResult } from "lit-html";
import { Count, limitOf } from "../../engine/small.js";
import { type Abridged, runTask, type WorkOptions } from "../../engine/tasks.js";
import { sentences } from "../../words/format.js";
import { controlsWords } from "../../words/generated/controls.js";
import { sumsWords } from "../../words/generated/sums.js";
import { button } from "../controls/button.js";
import { typeset } from "../controls/count.js";
import { download } from "../controls/download.js";
import { elided, isLong } from "../controls/number.js";
import { progressBar } from "../controls/progress.js";
import { Query } from "../controls/query.js";
import type { Host } from "../shell/figure.js";

type Kind = "sum" | "term";

/** The last index at which every digit is fetched unasked. */
const UNASKED = 10_000_000;
/** More would make the page crawl. */
const MOST_SHOWN_DIGITS = 500_000;

function selectAll(event: Event): void {
  const box = event.target as HTMLTextAreaElement;
  box.setSelectionRange(0, box.value.length, "backward");
  box.scrollTop = 0;
}

/** A sum or a term: its two ends at once, then every digit, and the ways to take those away. */
export class Whole {
  readonly query: Query<string>;
  readonly ready: unknown;
  readonly #host: Host;
  readonly #kind: Kind;
  readonly #index: number;
  readonly #ends: Abridged;
  #asked = false;
  #note = "";
  #showsAll = false;

  constructor(host: Host, kind: Kind, index: string, ends: Abridged) {
    this.#host = host;
    this.#kind = kind;
    this.#index = Number(index);
    this.#ends = ends;
    this.query = new Query(host, () => this.#arrived());
    if (ends.leading.length === this.#length) this.query.answer = ends.leading;
    else if (this.#index <= UNASKED) this.ready = this.query.want(index, this.#work);
  }

  render(): TemplateResult {
    const { answer } = this.query;
    const { digits } = this.#ends;
    const length =
      digits.length > 9
        ? this.#words.hasDigits({ count: typeset(digits) })
        : controlsWords(this.#host).digits({ count: this.#length });
    const all = () => html`<textarea readonly rows="6" aria-label=${this.#words.allDigits}
      .value=${answer} @focus=${selectAll}></textarea>`;
    return html`<p class="${this.#kind} ${this.#length > 21 ? "long" : ""}">${elided(this.#ends, this.#kept)}</p>
      <div class="bar actions">
        <span class="length muted">${length}</span>${this.#actions()}
      </div>
      ${this.query.problem()}
      <p class="note muted">${this.#note}</p>
      ${this.#showsAll ? all() : nothing}`;
  }

  get #length(): number {
    return Number(this.#ends.digits);
  }

  /** Groups of three to keep at each end, for at least twenty digits. */
  get #kept(): number {
    return BigInt(this.#ends.digits) % 3n === 1n ? 8 : 7;
  }

  get #words() {
    const words = sumsWords(this.#host);
    return { ...words, ...words[this.#kind] };
  }

  /** Whether there are digits that only the box can show, and few enough for it. */
  get #hasBox(): boolean {
    return isLong(this.#length, this.#kept) && this.#length <= MOST_SHOWN_DIGITS;
  }

  #actions(): unknown {
    const { answer, pending, progress } = this.query;
    const words = this.#words;
    if (pending) return progressBar(this.#host, words.working, progress, () => this.#cancel());
    if (answer) {
      const toggle = () => this.#showAll(!this.#showsAll);
      return html`${button(words.copy, () => this.#copy(answer), { class: "copy" })}
        ${button(words.save, () => this.#save(answer))}
        ${this.#hasBox ? button(words.showAll, toggle, { expanded: this.#showsAll }) : nothing}`;
    }
    if (this.#index > limitOf(Count.SummedTerms)) return nothing;
    return button(words.fetch, () => this.#fetch(), { class: "fetch" });
  }

  readonly #work = (options: WorkOptions) => runTask(this.#kind, [this.#index], options);

  #fetch(): void {
    this.#asked = true;
    this.query.ask(this.#work);
    this.#host.announce(this.#words.working);
    this.#focus(".cancel");
  }

  #arrived(): void {
    if (this.#asked) this.#say(this.#words.ready({ digits: this.#length }));
    if (this.#host.root.activeElement?.matches(`.of-${this.#kind} .cancel`)) {
      this.#focus(".copy");
    }
  }

  #cancel(): void {
    this.query.cancel();
    this.#host.announce(controlsWords(this.#host).cancelled);
    this.#focus(".fetch");
  }

  #focus(selector: string): void {
    this.#host.redraw(`.of-${this.#kind} ${selector}`);
  }

  #say(note: string): void {
    this.#note = note;
    this.#host.announce(note);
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
    const [words, file] = [
      this.#words,
      this.#kind === "sum" ? `sum-of-${this.#index}-terms.txt` : `term-${this.#index}.txt`,
    ];
    download(file, new Blob([digits, "\n"], { type: "text/plain" }));
    // A sandboxed frame drops the download without a word.
    this.#say(
      sentences(words.saving({ file }), this.#hasBox && words.copyInstead({ box: words.showAll })),
    );
  }
}
