import { html, nothing } from "lit-html";
import chainStyles from "../../drawings/chains.css";
import { clamp } from "../../drawings/clamp.js";
import { type EndToEnd, loadChains } from "../../engine/chains.js";
import { problem } from "../../engine/message.js";
import { solveQuestion } from "../../engine/question.js";
import { sumsWords } from "../../words/generated/sums.js";
import { Motion } from "../controls/motion.js";
import { Query } from "../controls/query.js";
import { asText, type Definition, type Figure, type Film, type Host } from "../shell/figure.js";
import { drawStack } from "./drawings/stack.js";
import styles from "./stack.css";
import { model, questionOf, type SumsState, USUAL_TERMS } from "./state.js";

/** In ems. */
const WIDEST = 40;
const FILM_WIDTH = 20;
const TERM_SECONDS = 0.6;
const LONGEST_SECONDS = 10;

interface Stack {
  laid: EndToEnd;
  count: number;
}

const refusal = (...given: Parameters<typeof problem>) =>
  Object.assign(problem(...given), { code: "invalid-input" });

/** A sum as each chain's terms laid end to end. */
class StackFigure implements Figure<SumsState> {
  readonly styles = [chainStyles, styles];
  readonly #query: Query<Stack>;
  readonly #motion: Motion;

  constructor(private readonly host: Host<SumsState>) {
    this.#query = new Query(host);
    this.#motion = new Motion(host);
  }

  follow(): unknown {
    const { terms } = this.host.state;
    const question = questionOf(this.host.state);
    return this.#query.want([question, terms], async (options) => {
      const solved = await solveQuestion(question, options);
      const module = await loadChains();
      const laid = module.endToEnd(solved);
      const most = laid.terms.length;
      const last = module.lastTerm(solved);
      const asked = Number(module.readTerms(terms));
      const count = terms === USUAL_TERMS && most > 0 ? Math.min(asked, most) : asked;
      if (last !== undefined && count > last) throw refusal("few_terms", { count: last });
      if (count > most) throw refusal("long_stack", { most });
      return { laid, count };
    });
  }

  values() {
    const { answer, failure, pending } = this.#query;
    const { sum = "" } = answer?.laid.terms[answer.count - 1] ?? {};
    return answer && !failure && !pending
      ? asText({ terms: answer.count, digits: sum.length, sum })
      : {};
  }

  get film(): (() => Film) | undefined {
    const { answer } = this.#query;
    if (!answer) return undefined;
    const draw = (part: number) =>
      this.#draw(answer.laid, 1 + part * (answer.count - 1), 1, FILM_WIDTH);
    return () => ({ seconds: Math.min(TERM_SECONDS * answer.count, LONGEST_SECONDS), draw });
  }

  render(): unknown {
    const { host } = this;
    const { answer } = this.#query;
    if (!answer) return this.#query.problem();
    const { laid } = answer;
    const { sum = "", working } = laid.terms[answer.count - 1] ?? {};
    const { count, progress } = this.#motion.towards({
      count: answer.count,
      progress: host.state.progress,
    });
    const ems = clamp(host.size.width / host.size.font, 16, WIDEST);
    const added = html`<p class="added" dir="ltr" translate="no">${working && host.shown.formulas ? `${working} = ` : nothing}<b>${sum}</b></p>`;
    return html`${this.#query.problem()}<div class="stacked" role="img" aria-label=${sumsWords(host).stack({ count: answer.count, sum })}>
      ${this.#draw(laid, Math.min(count, laid.terms.length), progress, ems)}${added}</div>`;
  }

  #draw(laid: EndToEnd, count: number, progress: number, ems: number): unknown {
    const { size, shown } = this.host;
    return drawStack(laid, {
      count,
      progress,
      width: ems * size.font,
      em: size.font,
      hasHeights: shown.formulas,
    });
  }
}

export default {
  model,
  figure: (host) => new StackFigure(host),
  problems: sumsWords,
} satisfies Definition<SumsState, Partial<SumsState>>;
