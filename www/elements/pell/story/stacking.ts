// The first two steps, which share a slider for n.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { stackedDots } from "../../../drawings/dots.js";
import type { Stack } from "../../../engine/chains.js";
import { signed } from "../../../words/format.js";
import { button } from "../../controls/button.js";
import { spareCells, squareOfMoves, squareOfTriangles } from "../drawings/squares.js";
import type { Page, Story } from "./step.js";

function slider({ host, words, numbers: { stacks } }: Story): TemplateResult {
  const { n } = host.state;
  const setN = (n: number) => host.act({ n });
  const slide = (event: Event) => setN((event.target as HTMLInputElement).valueAsNumber);
  const closing = (stack: Stack) =>
    html`<button aria-pressed=${stack.n === n} @click=${() => setN(stack.n)}>${stack.n}</button>`;
  return html`<div class="sizing"><label for="n">${words.counters({ n })}</label>
    <div class="bar slider">${button(words.fewer, () => setN(n - 1), { icon: "less", bare: true, enabled: n > 1 })}
      <input id="n" type="range" min="1" max=${stacks.length} .value=${live(String(n))} @input=${slide}>
      ${button(words.more, () => setN(n + 1), { icon: "more", bare: true, enabled: n < stacks.length })}</div>
    <div class="bar closings" role="group" aria-label=${words.closes}><span class="muted">${words.closes}</span>
      ${stacks.filter((stack) => stack.leftover === 0).map(closing)}</div></div>`;
}

export const stackOf = ({ numbers, host }: Story) => numbers.stacks[host.state.n - 1] as Stack;

/** One of the two pictures alone, with its numbers for those who cannot see it. */
export function bareStack(story: Story): TemplateResult {
  const stack = stackOf(story);
  const { words, host } = story;
  const side = words.squares.triangles({ side: stack.x });
  const [label, drawing] =
    host.figure === "triangle"
      ? [words.stack.result({ ...stack, more: stack.n + 2 }), stackedDots(stack)]
      : [
          `${side}. ${words.squares.spare(stack)}`,
          html`<div class="squares">${squareOfTriangles(stack, side)}${spareCells(stack)}</div>`,
        ];
  return html`<div class="bare" role="img" aria-label=${label}>${drawing}</div>`;
}

export function stacking(story: Story): Page {
  const stack = stackOf(story);
  const { says, result } = story.words.stack;
  return {
    says,
    figure: stackedDots(stack),
    play: html`${slider(story)}<p class="result" aria-live="polite">${result({ ...stack, more: stack.n + 2 })}</p>`,
  };
}

export function squaring(story: Story): Page {
  const stack = stackOf(story);
  const words = story.words.squares;
  const lines = [
    words.ofMoves(stack),
    words.ofTriangles({ ...stack, triangle: stack.moves - stack.leftover }),
    words.norm({ ...stack, norm: signed(story.host, stack.norm) }),
  ];
  return {
    says: words.says,
    figure: html`<div class="squares">${squareOfMoves(stack, words.moves({ side: stack.y }))} ${squareOfTriangles(stack, words.triangles({ side: stack.x }))}</div>`,
    play: html`${slider(story)}<div class="result" aria-live="polite">
      ${lines.map((line) => html`<p class="sum">${line}</p>`)} <p>${words.result(stack)}</p></div>`,
  };
}
