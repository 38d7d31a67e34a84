import { html, nothing } from "lit-html";
import { Count, readCount } from "../../../engine/small.js";
import { type BruteForce, runTask } from "../../../engine/tasks.js";
import { progressBar } from "../../shared/progress.js";
import { Query } from "../../shared/query.js";
import { button } from "../../shell/button.js";
import { Field } from "../../shell/field.js";
import type { Host } from "../../shell/figure.js";
import { grouped } from "../../shell/text.js";
import type { Page } from "./step.js";
import { text } from "./text.js";

export const USUAL_LAST = 300_000;

export const readLast = (typed: string) => readCount(Count.TriedSizes, typed);

function comparison({ found, fromChains }: BruteForce): unknown {
  const cell = (size?: number) => html`<td>${size === undefined ? nothing : grouped(size)}</td>`;
  const longer = found.length > fromChains.length ? found : fromChains;
  const rows = longer.map(
    (_, row) =>
      html`<tr><th scope="row">${row + 1}</th>${cell(found[row])}${cell(fromChains[row])}</tr>`,
  );
  return html`<table class="comparison"><thead><tr><td></td><th scope="col">${text.check.found}</th>
    <th scope="col">${text.check.fromChains}</th></tr></thead><tbody>${rows}</tbody></table>`;
}

/** The last step: brute force, which the reader runs. */
export class Check {
  readonly query: Query<BruteForce>;
  last = USUAL_LAST;
  readonly #host: Host;
  readonly #field: Field;

  constructor(host: Host, changed: () => void) {
    this.#host = host;
    this.query = new Query(host, (result) => host.announce(text.check.verdict(result)));
    const run = (typed: string) => {
      const last = readLast(typed);
      this.last = last;
      changed();
      this.query.ask((options) => runTask("bruteForce", [last], options)).run();
    };
    this.#field = new Field(host, "upto", run, { onLeaving: false });
  }

  render(): Page {
    const { answer, pending, progress } = this.query;
    const [field, shown, words] = [this.#field, grouped(this.last), text.check];
    const cancel = () => {
      this.query.ask(undefined);
      this.#host.redraw("#upto");
    };
    return {
      says: words.says,
      play: html`<div class="bar">${field.label(words.upTo)} ${field.input(shown)}
          ${button(words.run, () => field.submit(shown), { class: "primary" })} ${field.problem()}</div>
        ${pending ? progressBar(words.running, progress, cancel) : nothing}
        ${this.query.problem()}
        ${answer && html`<p class="result">${words.verdict(answer)}</p>`}`,
      figure: answer && comparison(answer),
    };
  }
}
