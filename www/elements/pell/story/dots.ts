import { html, nothing } from "lit-html";
import { stackedDots } from "../../../drawings/dots.js";
import { type Dots, loadChains } from "../../../engine/chains.js";
import { problem } from "../../../engine/message.js";
import { solveQuestion } from "../../../engine/question.js";
import { pellWords } from "../../../words/generated/pell.js";
import { Query } from "../../controls/query.js";
import { asText } from "../../shell/figure.js";
import type { PellHost } from "../plot.js";

/** The dots figure for a reader's question: its left side, in the polygon of its right. */
export class QuestionDots {
  readonly #query: Query<Dots>;

  constructor(private readonly host: PellHost) {
    this.#query = new Query(host);
  }

  follow(): unknown {
    const { question, n } = this.host.state;
    return this.#query.want([question, n], async (options) => {
      const solved = await solveQuestion(question, options);
      const dots = (await loadChains()).dots(solved, n);
      if (!dots) throw Object.assign(problem("no_dots"), { code: "invalid-input" });
      return dots;
    });
  }

  postpone(): void {
    this.#query.postpone();
  }

  values() {
    const { state, shown } = this.host;
    const { moves, k, leftover } = this.#query.answer ?? {};
    return asText({ n: state.n, ...(shown.fewest && { moves, k, leftover }) });
  }

  render(): unknown {
    const { answer, failure } = this.#query;
    const drawing = (dots: Dots) =>
      html`<div class="bare" role="img" aria-label=${pellWords(this.host).answer.dots(dots)}>${stackedDots(dots, dots.sides)}</div>`;
    return [answer && !failure ? drawing(answer) : nothing, this.#query.problem()];
  }
}
