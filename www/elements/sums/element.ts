import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { type Facts, loadChains } from "../../engine/chains.js";
import { runNumbers, type WorkOptions } from "../../engine/numbers.js";
import { isRefusal } from "../../engine/refusal.js";
import { brief } from "../../state/huge.js";
import { sentences } from "../../words/format.js";
import { sumsWords } from "../../words/generated/sums.js";
import { button } from "../controls/button.js";
import { typeset, written } from "../controls/count.js";
import { whenIdle } from "../controls/idle.js";
import longNumberStyles from "../controls/long-number.css";
import { everyDigit } from "../controls/number.js";
import numberStyles from "../controls/numbers.css";
import { Query } from "../controls/query.js";
import { NumberBox } from "../controls/text-box.js";
import { asText, type Definition, type Figure, type Host } from "../shell/figure.js";
import { Answer, INSTANT_TERMS } from "./answer.js";
import { Listing } from "./listing.js";
import { model, type SumsState, USUAL_TERMS } from "./state.js";
import styles from "./sums.css";

const EXAMPLES = [1, 6, 100].map((zeros) => `1${"0".repeat(zeros)}`);
/** A longer sum is spoken by its length. */
const SPOKEN_DIGITS = 30;
const TRIAL_TERMS = 200_000;

type Asked = "terms" | "modulus";
/** In decimal. */
type Question = Pick<SumsState, Asked>;

async function readHuge(name: Asked, typed: string): Promise<string> {
  const { readTerms, readModulus } = await loadChains();
  return name === "terms" ? readTerms(typed) : readModulus(typed);
}

/** `<swap-sums>`: the sum of any number of terms. */
class SumsFigure implements Figure<SumsState> {
  readonly styles = [numberStyles, longNumberStyles, styles];
  readonly #facts: Query<Facts & Question>;
  readonly #listing: Listing;
  readonly #boxes: Record<Asked, NumberBox>;
  /** The last that could be read. */
  #question: Question = { terms: USUAL_TERMS };
  #answer?: Answer;
  #announces = false;

  constructor(private readonly host: Host<SumsState, Partial<SumsState>>) {
    this.#listing = new Listing(host, this.#latest);
    this.#facts = new Query(host, (facts) => this.#answered(facts));
    const accept = (name: Asked) => async (typed: string, isLatest: () => boolean) => {
      const value = name === "terms" || typed.trim() ? await readHuge(name, typed) : undefined;
      // A remainder must never be shown for a count that has been typed over.
      if (name === "modulus") await this.#boxes.terms.submitDraft();
      if (!isLatest()) return;
      this.#question = { ...this.#question, [name]: value };
      const { terms, modulus } = this.#question;
      host.act({ terms: brief(terms), modulus: modulus && brief(modulus) });
    };
    this.#boxes = {
      terms: new NumberBox(host, "terms", accept("terms")),
      modulus: new NumberBox(host, "modulus", accept("modulus")),
    };
    // A trial sum fetches and warms all that the first real one needs.
    if (!host.figure && host.shown.settings)
      whenIdle(() => host.visibility.isInSight && runNumbers("sum", [TRIAL_TERMS]).catch(() => {}));
  }

  follow(_: unknown, isAuthored: boolean): unknown {
    const { terms, modulus } = this.host.state;
    if (this.#facts.failure) this.#facts.postpone();
    if (this.#facts.isAbout([terms, modulus])) return this.#facts.pending || this.#list();
    this.#announces = !isAuthored;
    if (isAuthored) for (const box of Object.values(this.#boxes)) box.clear();
    return this.#facts.want([terms, modulus], (options) => this.#ask({ terms, modulus }, options));
  }

  values() {
    const { answer, pending } = this.#facts;
    if (!answer || pending) return {};
    const { terms, last, remainder } = answer;
    return asText({
      terms,
      digits: last.sum.digits,
      sum: Number(terms) <= INSTANT_TERMS && this.#answer?.sum,
      remainder,
    });
  }

  render(): unknown {
    const { figure, shown } = this.host;
    if (figure === "table")
      return html`<div class="sums">${this.#facts.problem()} ${this.#listing.table()} ${this.#listing.pager()}</div>`;
    if (figure) {
      const box = this.#boxes.terms;
      const words = sumsWords(this.host);
      const field = () =>
        html`<div class="bar ask">${box.label(words.count)} ${box.input(this.#count)}</div>${box.problem()}`;
      return html`<div class="sums bare">${shown.settings ? field() : nothing} ${this.#facts.problem()}
        <div aria-busy=${this.#facts.pending}>${this.#answer?.renderSum()} ${this.#remainder()}</div></div>`;
    }
    return html`<div class="sums">
      ${this.host.shown.settings ? this.#asking() : nothing}
      ${this.#facts.problem()}
      <div class="answer" aria-busy=${this.#facts.pending}>${this.#answer?.render(shown.settings ? nothing : this.#remainder())}</div>
      ${this.#answer && this.#more()}
    </div>`;
  }

  /** What few people need is folded away, unless the link has asked for it. */
  #more(): unknown {
    const { state, shown } = this.host;
    const listing = this.#listing;
    const words = sumsWords(this.host);
    const fold = (name: string, asked: unknown, contents: unknown) =>
      html`<details .open=${guard([asked], () => (asked ? live(true) : noChange))}><summary><b>${name}</b></summary>${contents}</details>`;
    return html`${shown.settings ? fold(words.remainders, state.modulus, this.#remainder()) : nothing}
      ${listing.table()} ${fold(words.moreTerms, state.from > 1 && state.from, listing.tools())}`;
  }

  /** The answer for the count in the box, or none if that is refused. */
  readonly #latest = async (): Promise<Answer | undefined> => {
    const isAccepted = await this.#boxes.terms.submitDraft();
    await this.#facts.run();
    return isAccepted && !this.#facts.failure ? this.#answer : undefined;
  };

  /** A count that cannot be read is reported, and stays as it was. */
  async #ask(typed: Question, options: WorkOptions): Promise<Facts & Question> {
    const question = { ...this.#question };
    for (const name of ["terms", "modulus"] as const) {
      const text = typed[name];
      try {
        Object.assign(question, { [name]: text === undefined ? text : await readHuge(name, text) });
      } catch (error) {
        if (!isRefusal(error)) throw error;
        if (!options.signal?.aborted) this.host.notices.report(error);
      }
    }
    options.signal?.throwIfAborted();
    this.#question = question;
    return {
      ...(await loadChains()).sumFacts(question.terms, question.modulus),
      ...question,
    };
  }

  /** Until it has first been read, it is as the page wrote it. */
  get #count(): string {
    return this.#facts.answer ? written(this.host, this.#question.terms) : this.host.state.terms;
  }

  #list(): unknown {
    return (
      this.#answer && this.host.figure !== "sum" && this.#listing.follow(Number(this.#answer.count))
    );
  }

  async #answered({ terms, last, remainder }: Facts & Question): Promise<void> {
    if (terms !== this.#answer?.count) {
      this.#answer?.cancel();
      this.#answer = new Answer(this.host, last, this.#latest);
    }
    const words = sumsWords(this.host);
    const { digits, leading: sum } = last.sum;
    const count = written(this.host, terms);
    const spoken =
      Number(digits) > SPOKEN_DIGITS
        ? words.spokenLength({ count, digits: written(this.host, digits) })
        : words.spokenSum({ count, sum });
    if (this.#announces)
      this.host.notices.announce(
        sentences(spoken, remainder && words.spokenRemainder({ remainder })),
      );
    await Promise.all([this.#list(), Number(terms) <= INSTANT_TERMS && this.#answer.ready]);
  }

  #asking(): TemplateResult {
    const box = this.#boxes.terms;
    const words = sumsWords(this.host);
    const shown = this.#count;
    const example = (count: string) =>
      button(written(this.host, count), () => box.enter(count), { class: "count" });
    return html`<div class="question">
      <div class="bar ask">${box.label(words.count)} ${box.input(shown)}
        ${button(words.submit, () => box.submit(shown), { class: "primary" })}</div>
      ${box.problem()}
      <div class="bar examples"><span class="muted">${words.examples}</span>${EXAMPLES.map(example)}</div>
    </div>`;
  }

  #remainder(): unknown {
    const { modulus, remainder } = this.#facts.answer ?? ({} as Partial<Facts & Question>);
    const words = sumsWords(this.host);
    const result =
      remainder && html`<p>${words.remainder({ remainder: everyDigit(this.host, remainder) })}</p>`;
    if (!this.host.shown.settings || this.host.figure) {
      return (
        modulus &&
        html`<div class="bar modular"><p>${words.modulus} ${typeset(this.host, modulus)}</p>${result}</div>`
      );
    }
    const box = this.#boxes.modulus;
    const asked = this.#question.modulus;
    const isCurrent = box.draft === undefined && asked === modulus && !this.#boxes.terms.isRefused;
    const example = html`<span class="muted">${words.modulusExample}</span>`;
    return html`<div class="bar modular">${box.label(words.modulus)}
      ${box.input(asked ? written(this.host, asked) : "")} ${isCurrent ? (result ?? example) : nothing} ${box.problem()}</div>`;
  }
}

export default {
  model,
  figure: (host) => new SumsFigure(host),
  problems: sumsWords,
} satisfies Definition<SumsState, Partial<SumsState>>;
