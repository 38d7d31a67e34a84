import { html, nothing, type TemplateResult } from "lit-html";
import { type Exploration, runNumbers } from "../../../engine/numbers.js";
import { grouped } from "../../../words/format.js";
import { controlsWords } from "../../../words/generated/controls.js";
import { pellWords } from "../../../words/generated/pell.js";
import { button } from "../../controls/button.js";
import { download } from "../../controls/download.js";
import type { LongNumber } from "../../controls/long-number.js";
import { wholeOf } from "../../controls/number.js";
import { progressBar } from "../../controls/progress.js";
import { Query } from "../../controls/query.js";
import { reveal } from "../../controls/reveal.js";
import { type Format, tableFile } from "../../controls/spreadsheet.js";
import { NumberBox } from "../../controls/text-box.js";
import { asText } from "../../shell/figure.js";
import { type Chart, columnWidth } from "../chart.js";
import { equationOf } from "../equation.js";
import type { PellHost } from "../plot.js";
import { MOST_TERMS, OWN, readD, readRhs, readTerms, USUAL_TERMS } from "../state.js";
import { table } from "../table.js";
import { chainsIn, columnsOf, legendOf, plotOf } from "./data.js";
import { csvOf, least, selection, verdict, workings } from "./facts.js";
import { longNumbersOf } from "./long-numbers.js";

const CATTLE = "410286423278424";
const PRESETS = [
  [2, "2", 1],
  [61, "61", 1],
  [991, "991", 1],
  ["cattle", CATTLE, 1],
  ["many", "2", 7 * 17 * 23 * 31 * 41],
  ["ellipse", "-3", 2548],
  ["none", "3", -1],
] as const;
const READERS = { d: readD, rhs: readRhs };

/** Three of each chain, but ten at least. Where they are finitely many, all of them. */
function usualCount(found: Exploration): number {
  const wanted = chainsIn(found) ? Math.max(3 * chainsIn(found), USUAL_TERMS) : found.points.length;
  return Math.min(wanted, MOST_TERMS);
}

/** Any equation x² − Dy² = N. */
export class SolverPanel {
  readonly #query: Query<Exploration>;
  readonly #boxes: Record<"d" | "rhs" | "terms", NumberBox>;
  /** What one box has accepted, while the other is still to be put right. */
  #typed: Partial<typeof OWN> = {};
  #announces = false;
  /** Those of the selected solution, which is at `place`. */
  #long?: { found: Exploration; place: number; longNumbers?: LongNumber[] };

  constructor(
    private readonly host: PellHost,
    private readonly chart: Chart,
  ) {
    this.#query = new Query(host, (found) => {
      this.#followSelection();
      if (this.#announces) host.notices.announce(verdict(host, found));
    });
    // Half an equation is never solved: each box goes on to the other, if that has been edited.
    const box = (id: "d" | "rhs", otherId: "d" | "rhs") => {
      const accept = (typed: string) => {
        const other = this.#boxes[otherId];
        this.#typed = { ...this.#typed, [id]: READERS[id](typed) };
        if (other.draft === undefined || otherId in this.#typed)
          this.#solve({ ...host.state, ...this.#typed });
        else other.submit();
      };
      return new NumberBox(host, id, accept, { onLeaving: false });
    };
    const terms = new NumberBox(host, "terms", (typed) => host.act({ terms: readTerms(typed) }));
    this.#boxes = { d: box("d", "rhs"), rhs: box("rhs", "d"), terms };
  }

  follow(afresh: boolean): unknown {
    const { d, rhs } = this.host.state;
    if (afresh) this.#clear();
    const { answer } = this.#query;
    this.#followSelection();
    if (answer?.d === d && answer.n === rhs) return this.#query.postpone();
    return this.#query.want([d, rhs], (options) =>
      runNumbers("explore", [d, `${rhs}`, MOST_TERMS + 1], options),
    );
  }

  postpone(): void {
    this.#query.postpone();
  }

  values() {
    const { answer, pending } = this.#query;
    const term = answer && !pending && this.#plotOf(answer).selected + 1;
    const point = term ? answer.points[term - 1] : undefined;
    return point ? asText({ term, x: wholeOf(point.x), y: wholeOf(point.y) }) : {};
  }

  render(): unknown {
    const { host } = this;
    const query = this.#query;
    const { solver: words, equation } = pellWords(this.host);
    const { answer, failure, pending, progress } = query;
    if (host.figure) return [answer && this.#bare(answer), query.problem()];
    return html`<div class="head">${host.shown.settings ? this.#question() : nothing}
        ${query.problem()}
        <div class="bar found"><div aria-busy=${pending}>${failure && answer ? html`<p class="muted">${words.earlier}</p>` : nothing}
          <p class="equation">${answer && host.shown.formulas ? equation(equationOf(host, answer.d, answer.n)) : nothing}</p>
          <p class="verdict">${answer && verdict(host, answer)}</p>${answer && least(host, answer)}
          ${answer?.d === CATTLE && answer.n === 1 ? html`<p class="muted">${words.cattle}</p>` : nothing}</div>
          ${pending ? progressBar(host, words.solving, progress, () => this.#cancel()) : nothing}</div></div>
      ${answer ? this.#solutions(answer) : html`<div class="waiting"></div>`}`;
  }

  /** Without these, near misses would pass for solutions. */
  #bare(found: Exploration): TemplateResult {
    const { host } = this;
    const data = this.#plotOf(found);
    const isEmpty = found.points.length === 0;
    const legend = [
      ...(isEmpty ? [verdict(host, found)] : []),
      ...(data.chains === 1 ? [] : legendOf(host, data)),
    ];
    return this.chart.render(data, legend);
  }

  #plotOf(found: Exploration) {
    const { state } = this.host;
    return plotOf(this.host, found, state.terms ?? usualCount(found), state);
  }

  #followSelection(): void {
    const found = this.#query.answer;
    const place = found ? this.#plotOf(found).selected : 0;
    if (!found || (found === this.#long?.found && place === this.#long.place)) return;
    for (const whole of this.#long?.longNumbers ?? []) whole.query.cancel();
    const isCurrent = async () => (await this.#latest()) === found;
    this.#long = { found, place, longNumbers: longNumbersOf(this.host, found, place, isCurrent) };
  }

  /** The answer to the equation in the boxes, or none if that is refused. */
  async #latest(): Promise<Exploration | undefined> {
    const isAccepted = (await this.#boxes.d.submitDraft()) && (await this.#boxes.rhs.submitDraft());
    await this.#query.run();
    return isAccepted && !this.#query.failure ? this.#query.answer : undefined;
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
    this.#typed = {};
    for (const box of Object.values(this.#boxes)) box.clear();
  }

  #solve({ d, rhs }: typeof OWN): void {
    this.#clear();
    this.#announces = true;
    this.host.notices.dismiss();
    if (this.#query.failure) this.#query.postpone();
    this.host.act({ d, rhs, camera: undefined });
    reveal(this.host, ".found", this.#query.run());
  }

  #cancel(): void {
    const { answer } = this.#query;
    this.#solve(answer ? { d: answer.d, rhs: answer.n } : OWN);
    this.host.notices.announce(controlsWords(this.host).cancelled);
    this.host.redraw("#d");
  }

  #question(): TemplateResult {
    const { d, rhs } = this.#boxes;
    const state = { ...this.host.state, ...this.#typed };
    const words = pellWords(this.host).solver;
    // The two boxes are one question, which is asked on leaving them both.
    const leave = ({ currentTarget, relatedTarget }: FocusEvent) => {
      const stays = (currentTarget as Element).contains(relatedTarget as Node | null);
      if (!stays && document.hasFocus()) (d.draft === undefined ? rhs : d).submit();
    };
    // A phone's number pad has no minus key, so the boxes take text.
    return html`<div class="bar ask" @focusout=${leave}><p class="general">${words.general}</p>
        <div class="bar">${d.label("D")} ${d.input(grouped(this.host, BigInt(state.d)))}</div>
        <div class="bar">${rhs.label("N")} ${rhs.input(grouped(this.host, state.rhs))}</div>
        ${button(words.solve, () => d.submit(state.d), { class: "primary" })}</div>
      ${d.problem()} ${rhs.problem()}
      <div class="bar examples"><span class="muted">${words.examples}</span>
        ${PRESETS.map(([name, d, rhs]) => button(words.presets[name], () => this.#solve({ d, rhs })))}</div>`;
  }

  #solutions(found: Exploration): TemplateResult {
    const { host, chart } = this;
    const box = this.#boxes.terms;
    const { state, shown } = host;
    const { solver: words, plainEquation } = pellWords(host);
    const count = state.terms ?? usualCount(found);
    const equation = plainEquation(equationOf(host, found.d, found.n));
    const title = found.misses.length > 0 ? words.missesTitle({ equation }) : equation;
    const data = {
      ...this.#plotOf(found),
      title: shown.formulas ? title : undefined,
    };
    const step = data.chains && shown.formulas ? [words.step] : [];
    const isCounted = data.chains > 0 || data.dots.length < found.solutions.seeds.length;
    const counting = html`<div class="bar counting">${box.label(words.count)}
      ${box.input(grouped(host, count), "numeric")} ${box.problem()}</div>`;
    const columns = columnsOf(host, found, columnWidth(host) / host.size.font);
    return html`${chart.render(data, [...legendOf(host, data), ...step], [chart.scaleChoice(data), isCounted ? counting : nothing])}
      ${selection(host, found, data, this.#long?.longNumbers)} ${table(host, chart.plot, data, columns)} ${workings(host, found, (format) => this.#save(format))}`;
  }
}
