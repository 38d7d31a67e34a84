// What is said of a question's answer, above its plot.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Chains } from "../../../engine/chains.js";
import { sentences } from "../../../words/format.js";
import { pellWords } from "../../../words/generated/pell.js";
import type { Host } from "../../shell/figure.js";
import { classOf, styleOf } from "../drawings/marker.js";
import { chainOf, formula } from "./data.js";

/** The line of terms takes so many digits, and at least one term. A list that ends may take more. */
const LISTED_DIGITS = { endless: 12, finite: 200 };

export function verdictOn(
  host: Host,
  { summary, ending = "fallOut", early, irregular, spacing = "0" }: Chains,
): string {
  const words = pellWords(host).answer;
  if (summary.kind === "finite")
    return sentences(words.finite({ count: early }), words.ending({ ending, count: early }));
  const pattern =
    summary.kind === "line"
      ? words.line({ spacing: BigInt(spacing) })
      : words.endless({ count: summary.chains ?? 0 });
  return sentences(pattern, irregular > 0 && words.early({ count: irregular }));
}

function firstTerms({ points, summary, letters, early }: Chains): unknown {
  const doesEnd = summary.kind === "finite";
  let room = doesEnd ? LISTED_DIGITS.finite : LISTED_DIGITS.endless;
  const listed = points.filter(({ term }) => {
    if (term.index === 0) return false;
    room -= term.n.length;
    return term.index === 1 || room >= 0;
  });
  if (listed.length === 0) return nothing;
  const chains = summary.chains ?? 0;
  const terms = listed.map((point, place) => {
    const colour = chains > 0 ? classOf(styleOf(chainOf(point), chains)) : "";
    return html`${place > 0 ? ", " : ""}<b class=${colour}>${formula(point.term.n)}</b>`;
  });
  const more = doesEnd && listed.length === early ? "" : ", …";
  return html`<p class="first-terms"><span dir="ltr">${formula(`${letters[0]} = `)}${terms}${more}</span></p>`;
}

export function answerTo(host: Host, found: Chains): TemplateResult {
  const hasRule = found.summary.kind === "chains" && host.shown.formulas;
  const [n] = found.letters;
  const rule = () =>
    pellWords(host).answer.rule({
      three: formula(`${n}, ${n}′, ${n}″`),
      rule: formula(found.rule),
    });
  return html`${firstTerms(found)}
    <p><span class="verdict">${verdictOn(host, found)}</span> ${hasRule ? html`<span class="muted">${rule()}</span>` : nothing}</p>`;
}
