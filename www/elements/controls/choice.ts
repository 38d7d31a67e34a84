import { html, type TemplateResult } from "lit-html";

/** A row of buttons, one of them pressed. `options` holds each one's words by its value. */
export function choice(
  label: string,
  options: Record<string, unknown>,
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  const option = ([value, name]: [string, unknown]) =>
    html`<button aria-pressed=${value === chosen}
      @click=${() => value !== chosen && choose(value)}>${name}</button>`;
  return html`<div class="choice" role="group" aria-label=${label}>${Object.entries(options).map(option)}</div>`;
}
