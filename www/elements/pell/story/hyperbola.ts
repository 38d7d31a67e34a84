import { html, nothing } from "lit-html";
import { clamp } from "../../../drawings/clamp.js";
import { loadChains, type Sliding } from "../../../engine/chains.js";
import { solveQuestion } from "../../../engine/question.js";
import { pellWords } from "../../../words/generated/pell.js";
import { handle } from "../../controls/handle.js";
import { Motion } from "../../controls/motion.js";
import { Query } from "../../controls/query.js";
import type { Film } from "../../shell/figure.js";
import { drawHyperbola } from "../drawings/hyperbola.js";
import { equationOf } from "../equation.js";
import type { PellHost } from "../plot.js";

const FILM_SECONDS = 4;
/** In ems. */
const WIDEST = 40;
const HEIGHT = 19;
const FILM_WIDTH = 24;

/** The whole curve on its lattice, sliding along itself by one step. */
export class Hyperbola {
  readonly #query: Query<Sliding>;
  readonly #motion: Motion;

  constructor(private readonly host: PellHost) {
    this.#query = new Query(host);
    this.#motion = new Motion(host);
  }

  follow(): unknown {
    const { question, d, rhs } = this.host.state;
    return this.#query.want([question, d, rhs], async (options) => {
      const module = await loadChains();
      const equation = question
        ? module.summary(await solveQuestion(question, options)).equation
        : { d, rhs };
      return module.sliding(BigInt(equation.d), BigInt(equation.rhs));
    });
  }

  postpone(): void {
    this.#query.postpone();
  }

  values() {
    return this.#query.answer ? { progress: `${this.host.state.progress}` } : {};
  }

  get film(): (() => Film) | undefined {
    const { answer, failure } = this.#query;
    if (!answer || failure) return undefined;
    return () => ({
      seconds: FILM_SECONDS,
      draw: (progress) => this.#draw(answer, progress, FILM_WIDTH),
    });
  }

  render(): unknown {
    const { host } = this;
    const { answer, failure } = this.#query;
    if (!answer || failure) return this.#query.problem();
    const { progress } = this.#motion.towards({ progress: host.state.progress });
    const slide = (to: number) => host.act({ progress: Number(clamp(to, 0, 1).toFixed(2)) });
    const ems = clamp(host.size.width / host.size.font, 16, WIDEST);
    const label = pellWords(host).story.hyperbola({ count: answer.chains });
    return html`<div class="bare">${host.size.width ? handle(label, host.state.progress, slide, this.#draw(answer, progress, ems)) : nothing}</div>`;
  }

  #draw(sliding: Sliding, progress: number, ems: number): unknown {
    const { host } = this;
    const em = host.size.font;
    const title = pellWords(host).plainEquation(equationOf(host, `${sliding.d}`, sliding.rhs));
    return drawHyperbola(
      sliding,
      progress,
      { width: ems * em, height: HEIGHT * em, em },
      host.shown.formulas ? title : undefined,
    );
  }
}
