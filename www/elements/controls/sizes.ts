import { html, type TemplateResult } from "lit-html";
import type { Voice } from "../../words/format.js";
import { controlsWords } from "../../words/generated/controls.js";
import { choice } from "./choice.js";

/** Chooses how many stand on each side. */
export function sizePicker(
  voice: Voice,
  sizes: number[],
  chosen: number,
  choose: (size: number) => void,
): TemplateResult {
  const words = controlsWords(voice);
  const options = Object.fromEntries(sizes.map((size) => [size, size]));
  return html`<div class="bar sizes"><span aria-hidden="true">${words.eachSide}</span>
    ${choice(words.sizes, options, `${chosen}`, (size) => choose(Number(size)))}</div>`;
}
