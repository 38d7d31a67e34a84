import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { pellWords } from "../../words/generated/pell.js";
import type { PellHost } from "./plot.js";
import { OWN, type PellAction } from "./state.js";

export const CATTLE = "410286423278424";

const QUESTIONS = {
  counters: undefined,
  gaps: "n(n+4) = k(k+1)/2",
  squares: "n(n+1)/2 = k²",
  hexagons: "n(n+1)/2 = k(2k−1)",
  triples: "n² + (n+1)² = k²",
  discs: "2b(b−1) = t(t−1)",
  nuggets: "5n² + 2n + 1 = k²",
};
const EQUATIONS = {
  2: { d: "2", rhs: 1 },
  61: { d: "61", rhs: 1 },
  991: { d: "991", rhs: 1 },
  cattle: { d: CATTLE, rhs: 1 },
  many: { d: "2", rhs: 7 * 17 * 23 * 31 * 41 },
  ellipse: { d: "-3", rhs: 2548 },
  none: { d: "3", rhs: -1 },
};

/** A menu of questions and equations to start from. It goes back to its own name once one is chosen. */
export function famous(host: PellHost, ask: (changes: PellAction) => void): TemplateResult {
  const words = pellWords(host).famous;
  const choose = (event: Event) => {
    const name = (event.target as HTMLSelectElement).value;
    const equation = Reflect.get(EQUATIONS, name);
    const question = Reflect.get(QUESTIONS, name);
    ask({ ...(equation ?? OWN), isEquation: !!equation, question, family: undefined });
  };
  const group = (label: string, names: Record<string, string>) =>
    html`<optgroup label=${label}>${Object.entries(names).map(([name, text]) => html`<option value=${name}>${text}</option>`)}</optgroup>`;
  return html`<select class="famous" aria-label=${words.menu} @change=${choose}>
    <option value="" disabled .selected=${live(true)}>${words.menu}</option>
    ${host.shown.fewestFormula ? group(words.ofQuestions, words.questions) : ""} ${host.figure ? "" : group(words.ofEquations, words.equations)}</select>`;
}
