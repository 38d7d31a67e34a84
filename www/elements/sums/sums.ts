import { html, nothing, type TemplateResult } from "lit-html";
import { type Facts, runTask } from "../../engine/tasks.js";
import { brief, readHuge, typeset, written } from "../shared/count.js";
import { everyDigit } from "../shared/number.js";
import numberStyles from "../shared/numbers.css";
import progressStyles from "../shared/progress.css";
import { type Job, Query } from "../shared/query.js";
import { Reading } from "../shared/reading.js";
import { button } from "../shell/button.js";
import { Field } from "../shell/field.js";
import type { Figure, Host } from "../shell/figure.js";
import { Answer } from "./answer.js";
import { Listing, readFirstTerm } from "./listing.js";
import styles from "./sums.css";
import { text } from "./text.js";

/** Project Euler gives this sum away itself, so the figure spoils nothing. */
const DEFAULT_TERMS = "5";
const EXAMPLES = [1, 6, 100].map((zeros) => `1${"0".repeat(zeros)}`);
/** Up to here every digit takes no time, so `ready` waits for them. */
const INSTANT_TERMS = 10_000;

interface Question {
  count: string;
  modulus?: string;
}

/** `<swap-sums>`: the sum of any number of terms. */
export class SumsFigure implements Figure {
  readonly styles = [numberStyles, progressStyles, styles];
  readonly #host: Host;
  readonly #facts: Query<Facts & Question>;
  readonly #listing: Listing;
  readonly #countField: Field;
  readonly #modulusField: Field;
  readonly #count = new Reading(DEFAULT_TERMS, (typed) => readHuge("readTerms", typed));
  readonly #modulus = new Reading<string | undefined>(undefined, async (typed) =>
    typed.trim() ? readHuge("readModulus", typed) : undefined,
  );
  #answer?: Answer;
  #announces = false;
  /** The table's first term, if the table is to be drawn afresh. */
  #from?: number;

  constructor(host: Host) {
    this.#host = host;
    this.#listing = new Listing(host);
    this.#facts = new Query(host, (facts) => this.#answered(facts));
    // Leaving the box by pressing Copy or Save must not change what they take.
    this.#countField = new Field(host, "terms", (typed) => this.#enter("terms", typed), {
      onLeaving: false,
    });
    this.#modulusField = new Field(host, "modulus", (typed) => this.#enter("modulus", typed));
  }

  async configure(changed: ReadonlySet<string>): Promise<void> {
    const host = this.#host;
    const before = this.#count.value;
    const read = await Promise.all([
      this.#count.follow(host, "terms"),
      this.#modulus.follow(host, "modulus"),
    ]);
    if (read.includes(false)) return;
    const recounted = this.#count.value !== before;
    if (recounted && host.reflected("from")) host.reflect({ from: null });
    const from = host.read("from", readFirstTerm) ?? 1;
    if (this.#answer && !["terms", "modulus", "from"].some((name) => changed.has(name))) return;
    this.#announces = false;
    for (const field of [this.#countField, this.#modulusField]) field.clear();
    this.#from = from;
    this.#ask();
    if (!host.visible) return;
    await this.#facts.run();
    const instant = Number(this.#count.value) <= INSTANT_TERMS;
    await Promise.all((instant ? this.#queries : this.#listing.queries).map((one) => one.run()));
  }

  setVisible(visible: boolean): void {
    if (visible) this.#resume();
  }

  removed(): void {
    for (const query of this.#queries) query.suspend();
  }

  render(): TemplateResult {
    const { pending } = this.#facts;
    return html`<div class="sums">
      ${this.#host.shows("controls") ? this.#asking() : nothing}
      ${this.#facts.problem()}
      <div class="answer" aria-busy=${pending}>${this.#answer?.render(this.#remainder())}</div>
      ${this.#listing.render()}
    </div>`;
  }

  get #queries(): Job[] {
    return [this.#facts, ...this.#listing.queries, ...(this.#answer?.queries ?? [])];
  }

  #resume(): void {
    for (const query of this.#queries) query.run();
  }

  async #enter(name: "terms" | "modulus", typed: string): Promise<void> {
    const [reading, before] = [name === "terms" ? this.#count : this.#modulus, this.#count.value];
    if (!(await reading.take(typed))) return;
    if (this.#count.value !== before) {
      this.#from = 1;
      this.#host.reflect({ from: null });
    }
    this.#host.reflect({ [name]: reading.value ? brief(reading.value) : null });
    this.#announces = true;
    this.#ask().run();
  }

  #ask(): Query<Facts & Question> {
    const question = { count: this.#count.value, modulus: this.#modulus.value };
    return this.#facts.ask(async (options) => ({
      ...(await runTask("sumFacts", [question.count, question.modulus], options)),
      ...question,
    }));
  }

  #answered({ count, last, remainder }: Facts & Question): void {
    if (count !== this.#answer?.count) {
      for (const query of this.#answer?.queries ?? []) query.suspend();
      this.#answer = new Answer(this.#host, last);
    }
    if (this.#from) this.#listing.ask(Number(count), this.#from);
    this.#from = undefined;
    if (this.#announces) this.#host.announce(text.spoken(count, last.sum, remainder));
    this.#resume();
  }

  #asking(): TemplateResult {
    const field = this.#countField;
    const shown = written(this.#count.value);
    const example = (count: string) => button(written(count), () => field.enter(count));
    return html`<div class="question">
      <div class="bar ask">${field.label(text.count)} ${field.input(shown)}
        ${button(text.submit, () => field.submit(shown), { class: "primary" })}</div>
      ${field.problem()}
      <div class="bar examples"><span class="muted">${text.examples}</span>${EXAMPLES.map(example)}</div>
    </div>`;
  }

  #remainder(): unknown {
    const { modulus, remainder } = this.#facts.answer ?? {};
    const result =
      remainder &&
      html`<p>${text.remainderIs} <b class="remainder">${everyDigit(remainder)}</b></p>`;
    if (!this.#host.shows("controls")) {
      const given = modulus && html`<p>${text.modulus} ${typeset(modulus)}</p>`;
      return given && html`<div class="bar modular">${given}${result}</div>`;
    }
    const field = this.#modulusField;
    const asked = this.#modulus.value;
    const isCurrent = !field.isEdited && asked === modulus;
    const example = html`<span class="muted">${text.modulusExample}</span>`;
    return html`<div class="bar modular">${field.label(text.modulus)}
      ${field.input(asked ? written(asked) : "")} ${isCurrent ? (result ?? example) : nothing} ${field.problem()}</div>`;
  }
}
