import { html, nothing, type TemplateResult } from "lit-html";
import { type Chains, loadChains } from "../../engine/chains.js";
import { type Exploration, runNumbers, type WorkOptions } from "../../engine/numbers.js";
import { solveQuestion } from "../../engine/question.js";
import { USUAL_QUESTION } from "../../engine/usual-question.js";
import { grouped } from "../../words/format.js";
import { controlsWords } from "../../words/generated/controls.js";
import { pellWords } from "../../words/generated/pell.js";
import { download } from "../controls/download.js";
import type { LongNumber } from "../controls/long-number.js";
import { wholeOf } from "../controls/number.js";
import { progressBar } from "../controls/progress.js";
import { Query } from "../controls/query.js";
import { reveal } from "../controls/reveal.js";
import { type Format, tableFile } from "../controls/spreadsheet.js";
import { NumberBox } from "../controls/text-box.js";
import { asText, type Film } from "../shell/figure.js";
import { QuestionForm } from "./chains/asking.js";
import { Terms } from "./chains/terms.js";
import { answerTo, verdictOn } from "./chains/verdict.js";
import { Working } from "./chains/working.js";
import { type Chart, columnWidth } from "./chart.js";
import type { PlotData } from "./drawings/data.js";
import { equationOf } from "./equation.js";
import { CATTLE, famous } from "./famous.js";
import type { PellHost } from "./plot.js";
import { EquationForm } from "./solver/asking.js";
import { chainsIn, columnsOf, legendOf, plotOf } from "./solver/data.js";
import { csvOf, least, selection, verdict, workings } from "./solver/facts.js";
import { longNumbersOf } from "./solver/long-numbers.js";
import {
  MOST_TERMS,
  type PellAction,
  type PellState,
  readTerms,
  STORY,
  USUAL_TERMS,
} from "./state.js";
import { Descent } from "./story/descent.js";
import { table } from "./table.js";
import { termValues } from "./values.js";

type Subject = Pick<PellState, "question" | "isEquation" | "d" | "rhs">;

/** A question has its terms, and an equation its solutions. Most questions have an equation too. */
type Found = { subject: Subject } & (
  | { terms: Chains; equation?: Exploration }
  | { terms?: undefined; equation: Exploration }
);

/** Of a question's equation, to draw those that fall out. */
const EXPLORED_POINTS = 300;

/** Three of each chain, but ten at least. Where there are no chains and they end, all of them. */
const usualCount = (chains: number, ends: boolean) =>
  Math.min(ends ? MOST_TERMS : Math.max(3 * chains, USUAL_TERMS), MOST_TERMS);

async function find(
  subject: Subject,
  count: number | undefined,
  options: WorkOptions,
): Promise<Found> {
  const explore = (d: string, rhs: string, points: number) =>
    runNumbers("explore", [d, rhs, points], options);
  if (subject.isEquation)
    return { subject, equation: await explore(subject.d, `${subject.rhs}`, MOST_TERMS + 1) };
  const [solved, module] = await Promise.all([
    solveQuestion(subject.question, options),
    loadChains(),
  ]);
  const { kind, chains = 0, equation } = module.summary(solved);
  const terms = module.chains(solved, count ?? usualCount(chains, kind === "finite"));
  // Nothing falls out of the usual question, so it needs no solver.
  if (!solved || equation.rhs === "0") return { subject, terms };
  return { subject, terms, equation: await explore(equation.d, equation.rhs, EXPLORED_POINTS) };
}

/** Any question or Pell equation: its answer, its plot, and for a question its sum. */
export class AnswerPanel {
  readonly #query: Query<Found>;
  readonly #forms: { question: QuestionForm; equation: EquationForm };
  readonly #count: NumberBox;
  readonly #terms: Terms;
  readonly #working: Working;
  readonly #descent: Descent;
  #announces = false;
  /** Those of an equation's selected solution, which is at `place`. */
  #long?: { equation: Exploration; place: number; longNumbers?: LongNumber[] };

  constructor(
    private readonly host: PellHost,
    private readonly chart: Chart,
  ) {
    this.#query = new Query(host, (found) => {
      this.#followSelection();
      if (this.#announces) host.notices.announce(this.#verdict(found));
      this.#announces = false;
    });
    this.#forms = {
      question: new QuestionForm(host, this.#ask),
      equation: new EquationForm(host, this.#ask),
    };
    this.#count = new NumberBox(host, "terms", (typed) => host.act({ terms: readTerms(typed) }));
    this.#terms = new Terms(host);
    this.#working = new Working(host);
    this.#descent = new Descent(host, chart);
  }

  follow(afresh: boolean): unknown {
    const { question, isEquation, d, rhs } = this.host.state;
    const subject = { question, isEquation, d, rhs };
    if (afresh) this.#clear();
    this.#followSelection();
    const last = this.#query.answer?.subject;
    if (isEquation && last?.isEquation && last.d === d && last.rhs === rhs)
      return this.#query.postpone();
    const count = isEquation ? undefined : this.#plotted;
    return this.#query.want([subject, count], (options) => find(subject, count, options));
  }

  postpone(): void {
    this.#query.postpone();
  }

  values() {
    const { answer, pending } = this.#query;
    if (!answer || pending) return {};
    const place = this.#plotOf(answer).selected;
    if (answer.terms) return termValues(this.host, answer.terms.points[place]);
    const point = answer.equation.points[place];
    return point ? asText({ term: place + 1, x: wholeOf(point.x), y: wholeOf(point.y) }) : {};
  }

  render(): unknown {
    const { host } = this;
    const query = this.#query;
    const words = pellWords(host).solver;
    const { answer, failure, pending, progress } = query;
    if (host.figure && host.figure !== "question")
      return [answer && this.#bare(answer), query.problem()];
    // A question is answered too soon for a bar that would only flash.
    const isSlow = pending && (host.state.isEquation || progress !== undefined);
    return html`<div class="head">${host.shown.settings ? this.#form() : nothing}
        ${query.problem()}
        <div class="bar found"><div aria-busy=${pending}>${failure && answer ? html`<p class="muted">${words.earlier}</p>` : nothing}
          ${answer && this.#answer(answer)}</div>
          ${isSlow ? progressBar(host, words.solving, progress, () => this.#cancel()) : nothing}</div></div>
      ${answer ? (host.figure ? this.#inBrief(answer) : this.#solutions(answer)) : failure ? nothing : html`<div class="waiting"></div>`}`;
  }

  get film(): (() => Film) | undefined {
    const { answer } = this.#query;
    const data = this.host.state.descends && answer && this.#plotOf(answer);
    return data && data.chains > 0 ? () => this.#descent.film(data) : undefined;
  }

  /** How many points the page has asked for, if it has. A descent reaches the one that it starts from. */
  get #plotted(): number | undefined {
    const { terms, descends, selected } = this.host.state;
    return terms ?? (descends ? Math.max(STORY.terms, selected) : undefined);
  }

  #form(): unknown {
    const { host } = this;
    const { question, equation } = this.#forms;
    const terms = this.#query.answer?.terms;
    // The question has the formula for the fewest moves in it.
    const asking = () =>
      host.shown.fewestFormula ? question.render(terms ? terms.sides : 3) : nothing;
    return [host.state.isEquation ? equation.render() : asking(), famous(host, this.#ask)];
  }

  #verdict(found: Found): string {
    return found.terms ? verdictOn(this.host, found.terms) : verdict(this.host, found.equation);
  }

  #answer(found: Found): unknown {
    const { host } = this;
    const words = pellWords(host);
    if (found.terms) return answerTo(host, found.terms);
    const { d, n } = found.equation;
    return html`<p class="equation">${host.shown.formulas ? words.equation(equationOf(host, d, n)) : nothing}</p>
      <p class="verdict">${this.#verdict(found)}</p>${least(host, found.equation)}
      ${d === CATTLE && n === 1 ? html`<p class="muted">${words.solver.cattle}</p>` : nothing}`;
  }

  /** A question whose equation has no solutions shows that one's near misses. */
  #plotOf(found: Found): PlotData {
    const { host } = this;
    const { terms, equation } = found;
    if (terms && !equation?.misses.length) return this.#terms.plot(terms, equation);
    const solved = equation as Exploration;
    const count = this.#plotted ?? usualCount(chainsIn(solved), chainsIn(solved) === 0);
    const words = pellWords(host);
    const written = terms?.working[2] ?? words.plainEquation(equationOf(host, solved.d, solved.n));
    const title =
      solved.misses.length > 0 ? words.solver.missesTitle({ equation: written }) : written;
    const isTitled = host.shown.formulas && !host.figure;
    return {
      ...plotOf(host, solved, count, host.state),
      unknowns: terms?.unknowns,
      title: isTitled ? title : undefined,
    };
  }

  #legend(found: Found, data: PlotData): unknown[] {
    return found.terms && !data.misses
      ? this.#terms.legend(found.terms, data)
      : legendOf(this.host, data);
  }

  /** Without these words, near misses would pass for solutions. */
  #bare(found: Found): unknown {
    const data = this.#plotOf(found);
    const isEmpty = (found.terms ?? found.equation).points.length === 0;
    const keys = data.chains === 1 && !data.fallen?.length ? [] : this.#legend(found, data);
    if (this.host.state.descends) return this.#descent.render(data, keys);
    return this.chart.render(data, [...(isEmpty ? [this.#verdict(found)] : []), ...keys]);
  }

  #inBrief(found: Found): unknown {
    const { terms, subject } = found;
    return [this.#bare(found), terms && this.#terms.sum(terms, subject.question)];
  }

  #solutions(found: Found): TemplateResult {
    const { host, chart } = this;
    const { terms, equation, subject } = found;
    const words = pellWords(host);
    const data = this.#plotOf(found);
    const all = terms ? terms.early : equation.solutions.seeds.length;
    const isEndless = terms ? terms.summary.kind !== "finite" : data.chains > 0;
    const box = this.#count;
    const count = host.state.terms ?? usualCount(data.chains, !isEndless);
    const counting = html`<div class="bar counting">${box.label(terms ? words.chains.count : words.solver.count)}
      ${box.input(grouped(host, count), "numeric")} ${box.problem()}</div>`;
    const tools = [
      chart.scaleChoice(data),
      isEndless || data.dots.length < all ? counting : nothing,
    ];
    const step = !terms && data.chains && host.shown.formulas ? [words.solver.step] : [];
    const columns =
      terms && !data.misses
        ? this.#terms.columns(terms)
        : columnsOf(host, equation as Exploration, columnWidth(host) / host.size.font);
    const facts = equation && workings(host, equation, (format) => this.#save(format));
    const reason = equation?.misses.length ? html`<p>${verdict(host, equation)}</p>` : nothing;
    const question = subject.question ?? USUAL_QUESTION;
    return html`${chart.render(data, [...this.#legend(found, data), ...step], tools)}
      ${terms ? this.#terms.detail(terms, data.selected) : selection(host, equation, data, this.#long?.longNumbers)}
      ${terms && host.shown.settings ? this.#terms.sum(terms, subject.question) : nothing}
      ${data.dots.length > 0 ? table(host, chart.plot, data, columns) : nothing}
      ${terms ? (host.shown.fewestFormula ? this.#working.render(question, terms, [reason, facts]) : nothing) : facts}`;
  }

  #followSelection(): void {
    const found = this.#query.answer;
    if (!found || found.terms) return;
    const { equation } = found;
    const place = this.#plotOf(found).selected;
    if (equation === this.#long?.equation && place === this.#long.place) return;
    for (const whole of this.#long?.longNumbers ?? []) whole.query.cancel();
    const isCurrent = async () => (await this.#latest()) === equation;
    this.#long = {
      equation,
      place,
      longNumbers: longNumbersOf(this.host, equation, place, isCurrent),
    };
  }

  /** The answer to the equation in the boxes, or none if that is refused. */
  async #latest(): Promise<Exploration | undefined> {
    const isAccepted = await this.#forms.equation.submitDrafts();
    await this.#query.run();
    return isAccepted && !this.#query.failure ? this.#query.answer?.equation : undefined;
  }

  async #save(format: Format): Promise<void> {
    const found = await this.#latest();
    try {
      if (found)
        download(
          `pell_${found.d}_${found.n}.${format}`,
          await tableFile(this.host, csvOf(found), format),
        );
    } catch (error) {
      this.host.notices.report(error);
    }
  }

  #clear(): void {
    this.#announces = false;
    for (const typed of [...Object.values(this.#forms), this.#count]) typed.clear();
  }

  readonly #ask = (changes: PellAction): void => {
    this.#clear();
    this.#announces = true;
    this.host.notices.dismiss();
    if (this.#query.failure) this.#query.postpone();
    this.host.act({ ...changes, camera: undefined });
    reveal(this.host, ".found", this.#query.run());
  };

  #cancel(): void {
    this.#ask({ question: undefined, isEquation: false, ...this.#query.answer?.subject });
    this.#announces = false;
    this.host.notices.announce(controlsWords(this.host).cancelled);
    this.host.redraw("#d, #count");
  }
}
