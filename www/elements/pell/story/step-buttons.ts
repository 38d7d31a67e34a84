import { html, nothing, type TemplateResult } from "lit-html";

/** A numbered button for each of `names`. `current`, and the number that `go` hears, count from 1. */
export function stepButtons(
  label: string,
  names: string[],
  current: number,
  go: (number: number) => void,
): TemplateResult {
  const step = (name: string, index: number) =>
    html`<button aria-label=${name} title=${name} aria-current=${index + 1 === current ? "step" : nothing}
      @click=${() => go(index + 1)}>${index + 1}</button>`;
  return html`<div class="steps" role="group" aria-label=${label}>${names.map(step)}</div>`;
}
