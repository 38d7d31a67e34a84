import { html, nothing, type TemplateResult } from "lit-html";
import { Count, limitOf, readCount } from "../../../engine/small.js";
import { type Exploration, runTask } from "../../../engine/tasks.js";
import { progressBar } from "../../shared/progress.js";
import { Query } from "../../shared/query.js";
import { Reading } from "../../shared/reading.js";
import { text as sharedText } from "../../shared/text.js";
import { button } from "../../shell/button.js";
import { Field } from "../../shell/field.js";
import type { Attributes, Host } from "../../shell/figure.js";
import { grouped } from "../../shell/text.js";
import { Chart, columnWidth, readScale } from "../chart.js";
import type { Panel } from "../panel.js";
import type { Scale } from "../plot/scene.js";
import { table } from "../table.js";
import { text as pellText } from "../text.js";
import { selection, workings } from "./facts.js";
import { chainsIn, columnsOf, legendOf, sceneOf, usualScale } from "./scene.js";
import { text } from "./text.js";

const OWN = { d: 8, rhs: -7 };
const PRESETS: [keyof typeof text.presets, d: number, rhs: number][] = [
  [2, 2, 1],
  [61, 61, 1],
  [991, 991, 1],
  ["many", 2, 7 * 17 * 23 * 31 * 41],
  ["ellipse", -3, 2548],
  ["none", 3, -1],
];

const readCounted = (value: string) => readCount(Count.PlottedTerms, value);

/** Three of each chain, but ten at least. Where they are finitely many, all of them. */
function usualCount(found: Exploration): number {
  const wanted = chainsIn(found) ? Math.max(3 * chainsIn(found), 10) : found.points.length;
  return Math.min(wanted, limitOf(Count.PlottedTerms));
}

/** Any equation x² − Dy² = N. */
export class SolverPanel implements Panel {
  readonly queries: [Query<Exploration>];
  readonly #host: Host;
  readonly #chart: Chart;
  readonly #d = new Reading(OWN.d, (typed) => runTask("readD", [typed]));
  readonly #rhs = new Reading(OWN.rhs, (typed) => runTask("readN", [typed]));
  readonly #fields: Record<"d" | "rhs" | "terms", Field>;
  /** The equation that is being solved, or was last. A box may be ahead of it. */
  #asked?: typeof OWN;
  #announces = false;
  #count?: number;
  #scale?: Scale;
  #selected = 0;

  constructor(host: Host) {
    this.#host = host;
    this.queries = [
      new Query(host, (found) => this.#announces && host.announce(text.verdict(found))),
    ];
    this.#chart = new Chart(host);
    // Half an equation is never solved: each box goes on to the other, if that has been edited.
    const field = (id: "d" | "rhs", reading: Reading<number>) => {
      const accept = async (typed: string) => {
        if (!(await reading.take(typed))) return;
        const other = this.#fields[id === "d" ? "rhs" : "d"];
        if (other.isEdited) other.submit();
        else this.#entered();
      };
      return new Field(host, id, accept, { onLeaving: false });
    };
    const terms = new Field(host, "terms", (typed) => {
      this.#count = readCounted(typed);
      this.#selected = Math.min(this.#selected, this.#count - 1);
      this.#chart.plot.fit();
      this.#reflect();
    });
    this.#fields = { d: field("d", this.#d), rhs: field("rhs", this.#rhs), terms };
  }

  get attributes(): Attributes {
    const { d, rhs } = this.#asked ?? OWN;
    return {
      d,
      rhs,
      solver: d === OWN.d && rhs === OWN.rhs ? "" : null,
      terms: this.#count ?? null,
      scale: this.#scale ?? null,
      selected: this.#selected ? this.#selected + 1 : null,
      camera: this.#chart.plot.camera,
    };
  }

  async configure(): Promise<void> {
    const host = this.#host;
    this.#count = host.read("terms", readCounted, this.#count);
    this.#scale = host.read("scale", readScale, this.#scale);
    const readSelected = (value: string) => readCount(Count.SelectedTerm, value);
    this.#selected = Math.max((host.read("selected", readSelected) ?? 1) - 1, 0);
    this.#chart.plot.configure();
    this.#announces = false;
    for (const field of Object.values(this.#fields)) field.clear();
    const read = await Promise.all([this.#d.follow(host, "d"), this.#rhs.follow(host, "rhs")]);
    if (!read.includes(false)) this.#ask();
    host.redraw();
  }

  render(): TemplateResult {
    const [query] = this.queries;
    const { answer, failure, pending, progress } = query;
    const working = pending ? progressBar(text.solving, progress, () => this.#cancel()) : nothing;
    const equation =
      answer && this.#host.shows("formula") ? pellText.equation(answer.d, answer.n) : nothing;
    return html`<div class="head">${this.#host.shows("controls") ? this.#question() : nothing}
        ${query.problem()}
        <div class="bar found"><div aria-busy=${pending}>${failure && answer ? html`<p class="muted">${text.earlier}</p>` : nothing}<p class="equation">${equation}</p>
          <p class="verdict">${answer && text.verdict(answer)}</p></div>${working}</div></div>
      ${answer ? this.#solutions(answer) : html`<div class="waiting"></div>`}`;
  }

  #reflect(): void {
    this.#host.reflect(this.attributes);
    this.#host.redraw();
  }

  /** Returns whether the equation is another than was last asked. */
  #ask(): boolean {
    const [query] = this.queries;
    const [d, n] = [this.#d.value, this.#rhs.value];
    if (d === this.#asked?.d && n === this.#asked.rhs && !query.failure) return false;
    this.#asked = { d, rhs: n };
    const known = query.answer?.d === d && query.answer.n === n;
    query.ask(known ? undefined : (options) => runTask("explore", [`${d}`, `${n}`], options));
    return true;
  }

  #entered(): void {
    if (this.#ask()) [this.#count, this.#scale, this.#selected] = [undefined, undefined, 0];
    this.#chart.plot.fit();
    this.#announces = true;
    this.#reflect();
    this.queries[0].run();
  }

  #choose(d: number, rhs: number): void {
    this.#d.set(d);
    this.#rhs.set(rhs);
    for (const field of Object.values(this.#fields)) field.clear();
    this.#host.dismiss();
    this.#entered();
  }

  #cancel(): void {
    const [{ answer }] = this.queries;
    this.#choose(answer?.d ?? OWN.d, answer?.n ?? OWN.rhs);
    this.#host.announce(sharedText.cancelled);
    this.#host.redraw("#d");
  }

  #question(): TemplateResult {
    const { d, rhs } = this.#fields;
    const [shownD, shownRhs] = [grouped(this.#d.value), grouped(this.#rhs.value)];
    const solve = () => d.submit(shownD);
    // A phone's number pad has no minus key, so the fields take text.
    return html`<div class="bar ask"><p class="general">${text.general}</p>
        <div class="bar">${d.label("D")} ${d.input(shownD)}</div>
        <div class="bar">${rhs.label("N")} ${rhs.input(shownRhs)}</div>
        ${button(text.solve, solve, { class: "primary" })}</div>
      ${d.problem()} ${rhs.problem()}
      <div class="bar examples"><span class="muted">${text.examples}</span>
        ${PRESETS.map(([name, d, rhs]) => button(text.presets[name], () => this.#choose(d, rhs)))}</div>`;
  }

  #solutions(found: Exploration): TemplateResult {
    const count = this.#count ?? usualCount(found);
    const select = (place: number) => {
      this.#selected = place;
      this.#reflect();
    };
    const scale = this.#scale ?? usualScale(found);
    const equation = pellText.plainEquation(found.d, found.n);
    const title = this.#host.shows("formula")
      ? text.title(equation, found.misses.length > 0)
      : undefined;
    const scene = { ...sceneOf(found, count, { scale, selected: this.#selected, select }), title };
    const scales = this.#chart.scaleChoice(scene, (scale) => {
      this.#scale = scale;
      this.#reflect();
    });
    const step = scene.chains && this.#host.shows("formula") ? [text.step] : [];
    const field = this.#fields.terms;
    const isCounted = scene.chains > 0 || scene.dots.length < found.solutions.seeds.length;
    const counting = html`<div class="bar counting">${field.label(text.count)}
      ${field.input(grouped(count), "numeric")} ${field.problem()}</div>`;
    const ems = columnWidth(this.#host) / this.#host.size.font;
    const settings = [scales, isCounted ? counting : nothing];
    return html`${this.#chart.render(scene, [...legendOf(scene), ...step], settings)}
      ${selection(found, scene)} ${table(scene, columnsOf(found, ems))} ${workings(found)}`;
  }
}
