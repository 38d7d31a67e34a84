import { html, nothing, type TemplateResult } from "lit-html";
import type { Chains } from "../../../engine/chains.js";
import { pellWords } from "../../../words/generated/pell.js";
import { button } from "../../controls/button.js";
import type { Host } from "../../shell/figure.js";
import { formula } from "./data.js";

/** The way from a question to its Pell equation, a line at a time. */
export class Working {
  #shown = 1;
  #question = "";

  constructor(private readonly host: Host) {}

  /** `more` is what else is known of the equation, which follows the last line. */
  render(question: string, found: Chains, more: unknown): TemplateResult {
    const { host } = this;
    const words = pellWords(host).working;
    if (question !== this.#question) this.#shown = 1;
    this.#question = question;
    const [cleared, completed, equation] = found.working;
    const [x, y] = found.unknowns.map((unknown, place) =>
      formula(`${unknown} = ${found.meanings[place]}`),
    );
    const [n, k] = found.letters.map(formula);
    const everyLine = [
      [words.question, question],
      [words.cleared, cleared],
      [words.completed, completed],
      [words.named({ x, y }), equation],
      [words.counts({ n, k }), ""],
    ] as const;
    const asTyped = question.replaceAll(" ", "").replaceAll("^2", "²");
    const isCleared = asTyped === cleared.replaceAll(" ", "");
    const lines = everyLine.filter(([reason]) => !isCleared || reason !== words.cleared);
    const line = ([reason, text]: (typeof lines)[number]) =>
      html`<li><span class="muted">${reason}</span>${text ? formula(text) : nothing}</li>`;
    const isDone = this.#shown >= lines.length;
    const next = () => {
      this.#shown += 1;
      host.redraw();
    };
    return html`<details class="steps-of-working"><summary><b>${words.heading}</b></summary>
      <ol aria-live="polite">${lines.slice(0, this.#shown).map(line)}</ol>
      ${isDone ? more : button(words.next, next, { class: "primary" })}</details>`;
  }
}
