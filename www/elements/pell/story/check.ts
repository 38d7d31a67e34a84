import { html, nothing } from "lit-html";
import { type BruteForce, runSearch } from "../../../engine/search.js";
import { grouped, type Voice } from "../../../words/format.js";
import { pellWords } from "../../../words/generated/pell.js";
import { button } from "../../controls/button.js";
import { progressBar } from "../../controls/progress.js";
import { Query } from "../../controls/query.js";
import { NumberBox } from "../../controls/text-box.js";
import type { PellHost } from "../plot.js";
import { readUpto } from "../state.js";
import type { Page, Story } from "./step.js";

const verdict = (voice: Voice, result: BruteForce) =>
  pellWords(voice).story.check.verdict({ ...result, count: result.found.length });

function comparison(voice: Voice, { found, fromChains }: BruteForce): unknown {
  const words = pellWords(voice).story.check;
  const cell = (size?: number) =>
    html`<td>${size === undefined ? nothing : grouped(voice, size)}</td>`;
  const longer = found.length > fromChains.length ? found : fromChains;
  const rows = longer.map(
    (_, row) =>
      html`<tr><th scope="row">${row + 1}</th>${cell(found[row])}${cell(fromChains[row])}</tr>`,
  );
  return html`<table class="comparison"><thead><tr><td></td><th scope="col">${words.found}</th>
    <th scope="col">${words.fromChains}</th></tr></thead><tbody>${rows}</tbody></table>`;
}

/** The last step: brute force, which the reader runs. */
export class Check {
  readonly query: Query<BruteForce>;
  readonly #box: NumberBox;

  constructor(host: PellHost) {
    this.query = new Query(host, (result) => host.notices.announce(verdict(host, result)));
    const run = (typed: string) => {
      const upto = readUpto(typed);
      host.act({ upto });
      this.query.ask((options) => runSearch("bruteForce", [upto], options));
    };
    this.#box = new NumberBox(host, "upto", run, { onLeaving: false });
  }

  render({ host, words: { check: words } }: Story): Page {
    const { answer, pending, progress } = this.query;
    const box = this.#box;
    const shown = grouped(host, host.state.upto);
    const cancel = () => {
      this.query.cancel();
      host.redraw("#upto");
    };
    return {
      says: words.says,
      play: html`<div class="bar">${box.label(words.upTo)} ${box.input(shown)}
          ${button(words.run, () => box.submit(shown), { class: "primary" })} ${box.problem()}</div>
        ${pending ? progressBar(host, words.running, progress, cancel) : nothing}
        ${this.query.problem()}
        ${answer && html`<p class="result">${verdict(host, answer)}</p>`}`,
      figure: answer && comparison(host, answer),
    };
  }
}
