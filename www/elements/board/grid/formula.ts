import { html, nothing, type TemplateResult } from "lit-html";
import { type RecipeFacts, runSearch } from "../../../engine/search.js";
import { grouped, type Voice } from "../../../words/format.js";
import { gridWords } from "../../../words/generated/grid.js";
import { Query } from "../../controls/query.js";
import type { Host } from "../../shell/figure.js";
import type { BoardState } from "../state.js";
import { shapeName } from "./layout.js";

type Facts = RecipeFacts & { sides: number[] };

function table(voice: Voice, { table, sides }: Facts): TemplateResult {
  const words = gridWords(voice);
  const isHere = (side: number, place: number) =>
    sides.length === place + 1 && sides.every((other) => other === side);
  const row = ([side, lengths]: RecipeFacts["table"][0]) =>
    html`<tr><th scope="row">${side}</th>${lengths.map(
      (length, place) =>
        html`<td aria-current=${isHere(side, place) ? "true" : nothing}>${grouped(voice, length)}</td>`,
    )}</tr>`;
  const headings = table[0]?.[1].map(
    (_, place) => html`<th scope="col">${words.dimensions({ count: place + 1 })}</th>`,
  );
  return html`<div class="table" role="group" aria-label=${words.table} tabindex="0"><table>
    <thead><tr><th scope="col">${words.side}</th>${headings}</tr></thead><tbody>${table.map(row)}</tbody></table></div>`;
}

function workings(voice: Voice, facts: Facts): TemplateResult {
  const words = gridWords(voice);
  const { formula, parts, length, sides } = facts;
  const [a, b, c, d, e] = formula?.numbers ?? [];
  const lines = parts
    .map(([lines, each]) => words.lines({ lines, each }))
    .reduceRight((rest, first) => words.moreLines({ first, rest }));
  return html`<p>${words.eachLine} ${words.sum({ shape: shapeName(sides), lines, length })}</p>
    ${formula && html`<p>${words.formulas[formula.kind]({ a, b, c, d, e, length })}</p>`} ${table(voice, facts)}`;
}

/** The recipe's length, worked out with the board's own numbers. It is fetched when opened. */
export class Formula {
  readonly #query: Query<Facts>;
  #isOpen = false;

  constructor(private readonly host: Host<BoardState>) {
    this.#query = new Query(host);
  }

  follow(): void {
    const { puzzle, sides } = this.host.state.game.setup;
    if (this.#isOpen)
      this.#query.want(sides, async (options) => ({
        sides,
        ...(await runSearch("recipeFacts", [puzzle.written], options)),
      }));
  }

  render(): unknown {
    if (!this.host.shown.fewestFormula) return nothing;
    const { answer } = this.#query;
    const words = gridWords(this.host);
    const toggled = (event: Event) => {
      this.#isOpen = (event.target as HTMLDetailsElement).open;
      this.follow();
    };
    return html`<details class="how-long" @toggle=${toggled}><summary><b>${words.howLong}</b></summary>
      ${this.#query.problem()}${answer && workings(this.host, answer)}</details>`;
  }
}
