// The first two steps, which share a slider for n.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Stack } from "../../../engine/tasks.js";
import { stackedDots } from "../../shared/dots.js";
import { button } from "../../shell/button.js";
import { completedSquares } from "./pictures.js";
import type { Step, Tale } from "./step.js";
import { text } from "./text.js";

function slider({ numbers: { stacks }, n, setN }: Tale): TemplateResult {
  const slide = (event: Event) => setN((event.target as HTMLInputElement).valueAsNumber);
  const closing = (stack: Stack) =>
    html`<button aria-pressed=${stack.n === n} @click=${() => setN(stack.n)}>${stack.n}</button>`;
  return html`<div class="sizing"><label for="n">${text.counters}: <b>${n}</b></label>
    <div class="bar slider">${button(text.fewer, () => setN(n - 1), { icon: "less", bare: true, enabled: n > 1 })}
      <input id="n" type="range" min="1" max=${stacks.length} .value=${live(String(n))} @input=${slide}>
      ${button(text.more, () => setN(n + 1), { icon: "more", bare: true, enabled: n < stacks.length })}</div>
    <div class="bar closings" role="group" aria-label=${text.closes}><span class="muted">${text.closes}</span>
      ${stacks.filter((stack) => stack.leftover === 0).map(closing)}</div></div>`;
}

const stackOf = ({ numbers, n }: Tale) => numbers.stacks[n - 1] as Stack;

export const stacking: Step = (tale) => ({
  says: text.stack.says,
  figure: stackedDots(stackOf(tale)),
  play: html`${slider(tale)}<p class="result" aria-live="polite">${text.stack.result(stackOf(tale))}</p>`,
});

export const squaring: Step = (tale) => {
  const stack = stackOf(tale);
  const { lines, open, closed, says } = text.squares;
  return {
    says,
    figure: completedSquares(stack),
    play: html`${slider(tale)}<div class="result" aria-live="polite">
      ${lines(stack).map((line) => html`<p class="sum">${line}</p>`)}
      <p>${stack.leftover ? open(stack.leftover) : closed}</p></div>`,
  };
};
