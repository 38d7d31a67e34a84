import { html, nothing, type TemplateResult } from "lit-html";
import { text } from "./text.js";

/** `chosen`, and the number that `choose` hears, count from 1. */
export function tabs(
  names: string[],
  chosen: number,
  choose: (number: number) => void,
): TemplateResult {
  const step = (event: KeyboardEvent) => {
    const { length } = names;
    const next = {
      ArrowLeft: chosen - 1 || length,
      ArrowRight: (chosen % length) + 1,
      Home: 1,
      End: length,
    }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    choose(next);
  };
  const tab = (name: string, index: number) =>
    html`<button role="tab" id="tab-${index + 1}" aria-controls="argument" aria-selected=${index + 1 === chosen}
      tabindex=${index + 1 === chosen ? 0 : -1} @click=${() => choose(index + 1)}>${name}</button>`;
  return html`<div class="tabs" role="tablist" aria-label=${text.arguments} @keydown=${step}>${names.map(tab)}</div>`;
}

/** A row of buttons, one of them pressed. `options` holds each one's words by its value. */
export function choice(
  label: string,
  options: Record<string, string>,
  chosen: string,
  choose: (value: string) => void,
  unavailable?: string,
): TemplateResult {
  const option = ([value, name]: [string, string]) =>
    html`<button aria-pressed=${value === chosen} aria-disabled=${value === unavailable ? "true" : nothing}
      @click=${() => value !== chosen && value !== unavailable && choose(value)}>${name}</button>`;
  return html`<div class="choice" role="group" aria-label=${label}>${Object.entries(options).map(option)}</div>`;
}
