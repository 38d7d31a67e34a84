import { html, nothing, type TemplateResult } from "lit-html";
import { Count, readCount } from "../../engine/small.js";
import { runTask } from "../../engine/tasks.js";
import numberStyles from "../shared/numbers.css";
import { Query } from "../shared/query.js";
import { button } from "../shell/button.js";
import { Field } from "../shell/field.js";
import type { Figure, Host } from "../shell/figure.js";
import { grouped } from "../shell/text.js";
import { Answer, type Sum } from "./answer.js";
import { Listing } from "./listing.js";
import styles from "./sums.css";
import { text } from "./text.js";

/** Project Euler gives this sum away itself, so the figure spoils nothing. */
const DEFAULT_TERMS = 5;
const EXAMPLES = [10, 100, 1_000, 1_000_000];
/** Up to here a sum takes no time, so `ready` waits for it. */
const INSTANT_TERMS = 10_000;

const readTerms = (value: string) => readCount(Count.SummedTerms, value);

/** `<swap-sums>`: the exact sum of any number of terms. */
export class SumsFigure implements Figure {
  readonly styles = [numberStyles, styles];
  readonly #host: Host;
  readonly #query: Query<Sum>;
  readonly #listing: Listing;
  readonly #field: Field;
  #answer?: Answer;
  #count = DEFAULT_TERMS;
  #from = 1;
  #announces = false;
  #listed?: Promise<void>;

  constructor(host: Host) {
    this.#host = host;
    this.#listing = new Listing(host, (term) => {
      this.#from = term;
      host.reflect({ from: term === 1 ? null : term });
    });
    this.#query = new Query(host, (sum) => this.#answered(sum));
    this.#field = new Field(host, "terms", (value) => this.#choose(readTerms(value)));
  }

  async configure(changed: ReadonlySet<string>): Promise<void> {
    const host = this.#host;
    const count = host.read("terms", readTerms, this.#count) ?? DEFAULT_TERMS;
    if (count !== this.#count && host.reflected("from")) host.reflect({ from: null });
    const from = host.read("from", (value) => readCount(Count.FirstTerm, value, count));
    if (this.#answer && !changed.has("terms") && !changed.has("from")) return;
    this.#announces = false;
    this.#field.clear();
    this.#ask(count, from ?? 1);
    const shown = host.visible && this.#query.run().then(() => this.#listed);
    if (count <= INSTANT_TERMS) await shown;
  }

  setVisible(visible: boolean): void {
    if (visible) for (const query of [this.#query, this.#listing.query]) query.run();
  }

  removed(): void {
    for (const query of [this.#query, this.#listing.query]) query.suspend();
  }

  render(): TemplateResult {
    const { pending, failure } = this.#query;
    return html`<div class="sums">
      ${this.#host.shows("controls") ? this.#question() : nothing}
      <p class="problem" role="alert">${failure}</p>
      <div class="answer" aria-busy=${pending}>
        ${this.#answer?.render()} ${pending ? this.#progress() : nothing}
      </div>
      ${this.#listing.render()}
    </div>`;
  }

  #choose(count: number): void {
    if (count === this.#count && !this.#query.failure) return;
    this.#announces = true;
    this.#host.reflect({ terms: count, from: null });
    this.#ask(count, 1);
    if (count > INSTANT_TERMS) this.#host.announce(text.working(count));
    this.#query.run();
  }

  #ask(count: number, from: number): void {
    this.#count = count;
    this.#from = from;
    if (count === this.#answer?.sum.count) {
      this.#query.ask(undefined);
      this.#list();
    } else {
      this.#query.ask(async (options) => ({
        count,
        digits: await runTask("sum", [count], options),
      }));
    }
  }

  #answered(sum: Sum): void {
    this.#answer = new Answer(this.#host, sum);
    if (this.#announces) this.#host.announce(text.spoken(sum.count, sum.digits));
    this.#list();
  }

  #list(): void {
    this.#listed = this.#listing.ask(this.#count, this.#from).run();
  }

  #question(): TemplateResult {
    const field = this.#field;
    const shown = grouped(this.#count);
    const example = (count: number) => button(grouped(count), () => field.enter(String(count)));
    return html`<div class="question">
      <div class="bar ask">${field.label(text.count)} ${field.input(shown)}
        ${button(text.submit, () => field.submit(shown), { class: "primary" })}</div>
      ${field.problem()}
      <div class="bar examples"><span class="muted">${text.examples}</span>${EXAMPLES.map(example)}</div>
    </div>`;
  }

  #progress(): TemplateResult {
    const label = text.working(this.#count);
    const cancel = () => {
      this.#choose(this.#answer?.sum.count ?? DEFAULT_TERMS);
      this.#host.announce(text.cancelled);
      this.#host.redraw("#terms");
    };
    return html`<div class="bar working"><span>${label}</span>
      <progress aria-label=${label}></progress>${this.#host.shows("controls") ? button(text.cancel, cancel) : nothing}</div>`;
  }
}
