import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { loadChains } from "../../../engine/chains.js";
import { readWhole } from "../../../engine/core.js";
import { isMessage, problem } from "../../../engine/message.js";
import { solveBriefly } from "../../../engine/question.js";
import { isUsual, USUAL_QUESTION } from "../../../engine/usual-question.js";
import { grouped } from "../../../words/format.js";
import { pellWords } from "../../../words/generated/pell.js";
import { shownFormula, storedFormula } from "../../../words/marks.js";
import { button } from "../../controls/button.js";
import { NumberBox, TextBox } from "../../controls/text-box.js";
import type { PellHost } from "../plot.js";
import type { PellAction } from "../state.js";

/** A polygon with a name goes by its sides. */
const SHAPES = ["3", "4", "5", "6", "more", "formula"] as const;
type Shape = (typeof SHAPES)[number];

const FEWEST_UNNAMED = 7;
const MOST_SIDES = 1_000_000;
const EQUALS = /[=\uff1d]+/;

/** "When is ___ a ___?" A question that cannot be read stays in its box, and the last answer stays too. */
export class QuestionForm {
  readonly #boxes: Record<"count" | "sides" | "formula", TextBox>;
  /** What the menu shows, once a person has chosen. */
  #chosen?: Shape;
  /** Those of the polygon in the last question that was answered. */
  #sides?: number;

  constructor(
    private readonly host: PellHost,
    private readonly ask: (changes: PellAction) => void,
  ) {
    const options = { onLeaving: false, isVerbatim: true };
    this.#boxes = {
      count: new TextBox(host, "count", (_, isLatest) => this.#offer(isLatest), options),
      formula: new TextBox(host, "formula", (_, isLatest) => this.#offer(isLatest), options),
      sides: new NumberBox(host, "sides", (typed, isLatest) => this.#offer(isLatest, typed)),
    };
  }

  clear(): void {
    this.#chosen = undefined;
    for (const box of Object.values(this.#boxes)) box.clear();
  }

  render(sides?: number): TemplateResult {
    this.#sides = sides;
    const { host } = this;
    const boxes = this.#boxes;
    const words = pellWords(host).asking;
    const [left, right] = this.#halves.map((half) => shownFormula(host, half)) as [string, string];
    const choose = (event: Event) => {
      this.#chosen = (event.target as HTMLSelectElement).value as Shape;
      if (this.#chosen === "formula") host.redraw("#formula");
      else boxes.count.submit(left);
    };
    const option = (shape: Shape) =>
      html`<option value=${shape} .selected=${live(shape === this.#shape)}>${words.shapes[shape]}</option>`;
    const menu = html`<select aria-label=${words.shape} @change=${choose}>${SHAPES.map(option)}</select>`;
    const more = {
      more: () =>
        html`<div class="bar">${boxes.sides.label(words.sides)} ${boxes.sides.input(grouped(host, this.#manySides), "numeric")}</div>`,
      formula: () => boxes.formula.input(right, "text", words.formula),
    };
    const shape = this.#shape;
    return html`<div class="bar question">${words.when({ count: boxes.count.input(left, "text", words.count), shape: menu })}
        ${shape === "more" || shape === "formula" ? more[shape]() : nothing}
        ${button(words.ask, () => boxes.count.submit(left), { class: "primary" })}</div>
      ${Object.values(boxes).map((box) => box.problem())}`;
  }

  get #halves(): [left: string, right: string] {
    const [left = "", ...right] = (this.host.state.question ?? USUAL_QUESTION).split(EQUALS);
    return [left.trim(), right.join("=").trim()];
  }

  get #shape(): Shape {
    if (this.#chosen) return this.#chosen;
    if (!this.#sides) return "formula";
    return this.#sides < FEWEST_UNNAMED ? (`${this.#sides}` as Shape) : "more";
  }

  get #manySides(): number {
    return Math.max(this.#sides ?? 0, FEWEST_UNNAMED);
  }

  async #rightSide(left: string, typedSides?: string): Promise<string> {
    const shape = this.#shape;
    const draft = this.#boxes.formula.draft;
    if (shape === "formula")
      return draft === undefined ? this.#halves[1] : storedFormula(this.host, draft);
    const sides =
      shape === "more" ? (typedSides ?? this.#boxes.sides.draft ?? `${this.#manySides}`) : shape;
    const letter = /k/i.test(left.normalize("NFKC")) ? "j" : "k";
    return (await loadChains()).polygon(readWhole("sides", sides, 3, MOST_SIDES), letter);
  }

  /** The first box also takes a whole question. */
  async #offer(isLatest: () => boolean, typedSides?: string): Promise<void> {
    const draft = this.#boxes.count.draft;
    const [before] = this.#halves;
    const left = draft === undefined ? before : storedFormula(this.host, draft).trim();
    const isWhole = EQUALS.test(left);
    const question = isWhole ? left : `${left} = ${await this.#rightSide(left, typedSides)}`;
    const hasUnseenLetter = !isWhole && this.#shape !== "formula";
    try {
      if (!isUsual(question)) await solveBriefly(question);
    } catch (error) {
      const isMiscounted = isMessage(error) && error.reason === "not_two_letters";
      throw isMiscounted && hasUnseenLetter ? problem("not_one_letter") : error;
    }
    if (!isLatest()) return;
    const chosen = isWhole ? undefined : this.#chosen;
    this.ask({
      question: isUsual(question) ? undefined : question,
      family: left === before ? this.host.state.family : undefined,
    });
    this.#chosen = chosen;
  }
}
