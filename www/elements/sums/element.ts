import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { loadChains } from "../../engine/chains.js";
import { Count, limitOf } from "../../engine/core.js";
import type { WorkOptions } from "../../engine/numbers.js";
import { everyDigitOf, solveBriefly, solveQuestion } from "../../engine/question.js";
import { isRefusal } from "../../engine/refusal.js";
import { isUsual, USUAL_QUESTION } from "../../engine/usual-question.js";
import { brief } from "../../state/huge.js";
import { sentences } from "../../words/format.js";
import { sumsWords } from "../../words/generated/sums.js";
import { shownFormula, storedFormula } from "../../words/marks.js";
import { button } from "../controls/button.js";
import { typeset, written } from "../controls/count.js";
import { whenIdle } from "../controls/idle.js";
import longNumberStyles from "../controls/long-number.css";
import { everyDigit } from "../controls/number.js";
import numberStyles from "../controls/numbers.css";
import { Query } from "../controls/query.js";
import { NumberBox, TextBox } from "../controls/text-box.js";
import { asText, type Definition, type Figure, type Host } from "../shell/figure.js";
import { Answer, type Outline } from "./answer.js";
import { Listing } from "./listing.js";
import { model, questionOf, type SumsState, USUAL_TERMS } from "./state.js";
import styles from "./sums.css";

const EXAMPLES = [1, 6, 100].map((zeros) => `1${"0".repeat(zeros)}`);
/** A longer sum is spoken by its length. */
const SPOKEN_DIGITS = 30;
const TRIAL_TERMS = "200000";

type Asked = "terms" | "modulus";
/** In decimal. */
type Counts = Pick<SumsState, Asked>;
type Facts = Outline & Counts & { question?: string; remainder?: string; lastTerm?: number };

async function readHuge(name: Asked, typed: string): Promise<string> {
  const { readTerms, readModulus } = await loadChains();
  return name === "terms" ? readTerms(typed) : readModulus(typed);
}

/** `<swap-sums>`: the sum of any number of terms. */
class SumsFigure implements Figure<SumsState> {
  readonly styles = [numberStyles, longNumberStyles, styles];
  readonly #facts: Query<Facts>;
  readonly #listing: Listing;
  readonly #boxes: Record<Asked, NumberBox>;
  readonly #questionBox: TextBox;
  /** The last that could be read. */
  #counts: Counts = { terms: USUAL_TERMS };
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
      this.#counts = { ...this.#counts, [name]: value };
      const { terms, modulus } = this.#counts;
      host.act({ terms: brief(terms), modulus: modulus && brief(modulus) });
    };
    this.#boxes = {
      terms: new NumberBox(host, "terms", accept("terms")),
      modulus: new NumberBox(host, "modulus", accept("modulus")),
    };
    const ask = async (typed: string, isLatest: () => boolean) => {
      const question = storedFormula(host, typed).trim() || USUAL_QUESTION;
      if (!isUsual(question)) await solveBriefly(question);
      if (isLatest()) host.act({ question: isUsual(question) ? undefined : question });
    };
    this.#questionBox = new TextBox(host, "question", ask, { isVerbatim: true });
    // A trial sum fetches and warms all that the first real one needs.
    if (!host.figure && host.shown.settings)
      whenIdle(
        () =>
          host.visibility.isInSight && everyDigitOf("sum", undefined, TRIAL_TERMS).catch(() => {}),
      );
  }

  follow(previous: SumsState | undefined, isAuthored: boolean): unknown {
    const { terms, modulus } = this.host.state;
    const question = questionOf(this.host.state);
    const subject = [question, terms, modulus];
    if (this.#facts.failure) this.#facts.postpone();
    if (this.#facts.isAbout(subject)) return this.#facts.pending || this.#list();
    this.#announces = !isAuthored;
    if (isAuthored && previous) {
      // What is being typed in one box outlasts a change to another.
      if (terms !== previous.terms) this.#boxes.terms.clear();
      if (modulus !== previous.modulus) this.#boxes.modulus.clear();
      if (question !== questionOf(previous)) this.#questionBox.clear();
    }
    return this.#facts.want(subject, (options) => this.#ask(question, { terms, modulus }, options));
  }

  values() {
    const { answer, pending, failure } = this.#facts;
    if (!answer || pending || failure) return {};
    const { terms, sum, remainder } = answer;
    return asText({
      terms,
      digits: sum.digits,
      sum: this.#answer?.isInstant && this.#answer.sum,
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
        html`<div class="bar ask">${box.label(words.count)} ${box.input(this.#count)}
          ${button(words.submit, () => box.submit(this.#count))}</div>${box.problem()}`;
      return html`<div class="sums bare">${shown.settings ? field() : nothing} ${this.#problem()}
        <div aria-busy=${this.#facts.pending}>${this.#answer?.renderSum()} ${this.#remainder()}</div></div>`;
    }
    return html`<div class="sums">
      ${this.host.shown.settings ? this.#asking() : nothing}
      ${this.#problem()}
      <div class="answer" aria-busy=${this.#facts.pending}>${this.#answer?.render(shown.settings ? nothing : this.#remainder())}</div>
      ${this.#answer && this.#more()}
    </div>`;
  }

  /** A last answer that stays must not pass for that of the question or the count that was refused. */
  #problem(): unknown {
    const { failure, answer } = this.#facts;
    const earlier = html`<p class="muted">${sumsWords(this.host).earlier}</p>`;
    return [this.#facts.problem(), failure && answer ? earlier : nothing];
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
    const isAccepted =
      (await this.#questionBox.submitDraft()) && (await this.#boxes.terms.submitDraft());
    await this.#facts.run();
    return isAccepted && !this.#facts.failure ? this.#answer : undefined;
  };

  /** A count that cannot be read is reported, and stays as it was. */
  async #readCounts(typed: Counts, options: WorkOptions): Promise<Counts> {
    const counts = { ...this.#counts };
    for (const name of ["terms", "modulus"] as const) {
      const text = typed[name];
      try {
        Object.assign(counts, { [name]: text === undefined ? text : await readHuge(name, text) });
      } catch (error) {
        if (!isRefusal(error)) throw error;
        if (!options.signal?.aborted) this.host.notices.report(error);
      }
    }
    return counts;
  }

  async #ask(question: string | undefined, typed: Counts, options: WorkOptions): Promise<Facts> {
    const counts = await this.#readCounts(typed, options);
    const solved = await solveQuestion(question, options);
    const module = await loadChains();
    options.signal?.throwIfAborted();
    const lastTerm = module.lastTerm(solved);
    // Nobody has asked for the usual count, so a short list is summed whole.
    if (lastTerm && typed.terms === USUAL_TERMS && lastTerm < Number(USUAL_TERMS))
      counts.terms = `${lastTerm}`;
    this.#counts = counts;
    const facts = module.sumFacts(solved, counts.terms, counts.modulus);
    const isListed = Number(counts.terms) <= limitOf(Count.FirstTerm);
    const term = isListed ? module.termEnds(solved, Number(counts.terms)) : undefined;
    return { ...facts, ...counts, question, solved, term, lastTerm };
  }

  /** Until it has first been read, it is as the page wrote it. */
  get #count(): string {
    return this.#facts.answer ? written(this.host, this.#counts.terms) : this.host.state.terms;
  }

  #list(): unknown {
    const facts = this.#facts.answer;
    if (!facts || this.host.figure === "sum") return undefined;
    return this.#listing.follow(facts.solved, Number(facts.terms), facts.lastTerm);
  }

  async #answered(facts: Facts): Promise<void> {
    const { terms, remainder } = facts;
    if (terms !== this.#answer?.count || facts.solved !== this.#answer.outline.solved) {
      this.#answer?.cancel();
      this.#answer = new Answer(this.host, facts, this.#latest);
    }
    const words = sumsWords(this.host);
    const { digits, leading: sum } = facts.sum;
    const count = written(this.host, terms);
    const spoken =
      Number(digits) > SPOKEN_DIGITS
        ? words.spokenLength({ count, digits: written(this.host, digits) })
        : words.spokenSum({ count, sum });
    if (this.#announces)
      this.host.notices.announce(
        sentences(spoken, remainder && words.spokenRemainder({ remainder })),
      );
    await Promise.all([this.#list(), this.#answer.isInstant && this.#answer.ready]);
  }

  #asking(): TemplateResult {
    const box = this.#boxes.terms;
    const words = sumsWords(this.host);
    const shown = this.#count;
    const example = (count: string) =>
      button(written(this.host, count), () => box.enter(count), { class: "count" });
    const question = shownFormula(this.host, questionOf(this.host.state) ?? USUAL_QUESTION);
    const asking = html`<div class="bar ask subject">${this.#questionBox.label(words.question)} ${this.#questionBox.input(question)}</div>
      ${this.#questionBox.problem()}`;
    return html`${this.host.shown.fewestFormula ? asking : nothing}<div class="question">
      <div class="bar ask">${box.label(words.count)} ${box.input(shown)}
        ${button(words.submit, () => box.submit(shown), { class: "primary" })}</div>
      ${box.problem()}
      <div class="bar examples"><span class="muted">${words.examples}</span>${EXAMPLES.map(example)}</div>
    </div>`;
  }

  #remainder(): unknown {
    const { modulus, remainder } = this.#facts.answer ?? ({} as Partial<Facts>);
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
    const asked = this.#counts.modulus;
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
