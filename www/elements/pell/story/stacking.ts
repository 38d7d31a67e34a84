import { html, nothing } from "lit-html";
import { between } from "../../../drawings/between.js";
import { stackedDots } from "../../../drawings/dots.js";
import { loadChains, type Stack, type Stacks } from "../../../engine/chains.js";
import { problem } from "../../../engine/message.js";
import { solveQuestion } from "../../../engine/question.js";
import { sentences } from "../../../words/format.js";
import { pellWords } from "../../../words/generated/pell.js";
import { Motion } from "../../controls/motion.js";
import { Query } from "../../controls/query.js";
import { withheld } from "../../controls/withheld.js";
import { asText, type Film } from "../../shell/figure.js";
import { squareOfTriangles } from "../drawings/squares.js";
import type { PellHost } from "../plot.js";
import { isOwnEquation, MOST_STACKED } from "../state.js";
import { Collection } from "./collection.js";

const FILM_SECONDS = 3;

/** A question's left side as dots: in the polygon of its right side, or as eight triangles in a square. */
export class Stacking {
  readonly #query: Query<Stacks>;
  readonly #motion: Motion;
  readonly #collection: Collection;

  constructor(private readonly host: PellHost) {
    this.#collection = new Collection(host);
    this.#query = new Query(host, (stacks) => this.#collection.follow(stacks));
    this.#motion = new Motion(host);
  }

  follow(): unknown {
    const { question } = this.host.state;
    if (!this.#suits) return this.host.notices.report(problem("own_equation_only"));
    this.#collection.follow(this.#query.isAbout([question]) ? this.#query.answer : undefined);
    return this.#query.want([question], async (options) => {
      const solved = await solveQuestion(question, options);
      return (await loadChains()).stacks(solved, MOST_STACKED);
    });
  }

  postpone(): void {
    this.#query.postpone();
  }

  values() {
    const { state, shown } = this.host;
    const stack = this.#stackAt(state.n);
    if (!stack) return {};
    const { n, moves, k, leftover, x, y } = stack;
    const isOwn = isOwnEquation(state);
    return asText({ n, y: isOwn && y, ...(shown.fewest && { moves, k, leftover, x: isOwn && x }) });
  }

  get film(): (() => Film) | undefined {
    const { state, shown } = this.host;
    if (!shown.fewest || !this.#stackAt(state.n)) return undefined;
    return () => ({ seconds: FILM_SECONDS, draw: (progress) => this.#draw(state.n, progress) });
  }

  render(): unknown {
    const { host } = this;
    const { answer, failure, pending } = this.#query;
    const stack = this.#stackAt(host.state.n);
    // The dots can be counted.
    if (!host.shown.fewest) return withheld(host);
    if (!this.#suits) return nothing;
    if (!answer || failure) return this.#query.problem();
    if (!stack)
      return pending
        ? nothing
        : html`<p class="problem" role="alert">${pellWords(host).problems.no_dots}</p>`;
    const { n, progress } = this.#motion.towards({ n: stack.n, progress: host.state.progress });
    return html`<div class="bare" role="img" aria-label=${this.#label(stack)}>${this.#draw(n, progress)}</div>
      ${host.figure === "triangle" ? this.#collection.render(answer) : nothing}`;
  }

  get #suits(): boolean {
    const { figure, state } = this.host;
    return isOwnEquation(state) || (figure === "triangle" && !state.isEquation);
  }

  #stackAt(n: number): Stack | undefined {
    return (this.#suits && this.#query.answer?.[n - 1]) || undefined;
  }

  #label(stack: Stack): string {
    const { host } = this;
    const { story, answer } = pellWords(host);
    if (host.figure === "square")
      return sentences(story.square({ side: stack.x }), story.spare(stack));
    return host.state.question
      ? answer.dots(stack)
      : story.triangle({ ...stack, more: stack.n + 2 });
  }

  /** `n` may be a fraction. */
  #draw(n: number, progress: number): unknown {
    const wanted = this.#stackAt(this.host.state.n) as Stack;
    const stack = this.#stackAt(Math.floor(n)) ?? wanted;
    const next = this.#stackAt(Math.ceil(n)) ?? stack;
    const part = n % 1;
    if (this.host.figure === "triangle") return stackedDots(stack, next, part, progress);
    return squareOfTriangles(
      between(stack.k, next.k, part),
      between(stack.leftover, next.leftover, part),
      progress,
    );
  }
}
