import { html, nothing, type TemplateResult } from "lit-html";
import { type RecipeFacts, runTask } from "../../../engine/tasks.js";
import { Query } from "../../shared/query.js";
import type { Host } from "../../shell/figure.js";
import { grouped } from "../../shell/text.js";
import { text } from "./text.js";

function table({ table }: RecipeFacts, sides: number[]): TemplateResult {
  const isHere = (side: number, place: number) =>
    sides.length === place + 1 && sides.every((other) => other === side);
  const row = ([side, lengths]: RecipeFacts["table"][0]) =>
    html`<tr><th scope="row">${side}</th>${lengths.map(
      (length, place) =>
        html`<td aria-current=${isHere(side, place) ? "true" : nothing}>${grouped(length)}</td>`,
    )}</tr>`;
  const headings = table[0]?.[1].map(
    (_, place) => html`<th scope="col">${text.dimensions(place + 1)}</th>`,
  );
  return html`<div class="table" role="group" aria-label=${text.table} tabindex="0"><table>
    <thead><tr><th scope="col">${text.side}</th>${headings}</tr></thead><tbody>${table.map(row)}</tbody></table></div>`;
}

function workings(facts: RecipeFacts, sides: number[]): TemplateResult {
  const [name, general, filled] = text.formula(sides) ?? [];
  const formula = html`<p>${name} ${text.takes} <b>${general}</b>. Here that is
    <b>${filled} = ${grouped(facts.length)}</b>.</p>`;
  return html`<p>${text.eachLine} ${text.sum(sides, facts.parts, facts.length)}</p>
    ${name ? formula : nothing} ${table(facts, sides)}`;
}

/** The recipe's length, worked out with the board's own numbers. It is fetched when opened. */
export class Formula {
  readonly #host: Host;
  readonly #query: Query<{ facts: RecipeFacts; sides: number[] }>;
  #open = false;
  #asked = "";

  constructor(host: Host) {
    this.#host = host;
    this.#query = new Query(host);
  }

  render(puzzle: string, sides: number[]): unknown {
    if (!this.#host.shows("formula") || !this.#host.shows("minimum")) return nothing;
    if (this.#open && this.#asked !== puzzle) {
      this.#asked = puzzle;
      this.#query
        .ask(async (options) => ({ sides, facts: await runTask("recipeFacts", [puzzle], options) }))
        .run();
    }
    const { answer } = this.#query;
    const toggled = (event: Event) => {
      this.#open = (event.target as HTMLDetailsElement).open;
      this.#host.redraw();
    };
    return html`<details class="how-long" @toggle=${toggled}><summary><b>${text.howLong}</b></summary>
      ${this.#query.problem()}${answer && workings(answer.facts, answer.sides)}</details>`;
  }
}
