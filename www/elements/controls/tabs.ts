import { html, type TemplateResult } from "lit-html";

/** `chosen`, and the number that `choose` hears, count from 1. The panel's id must be `panel`. */
export function tabs(
  label: string,
  names: string[],
  chosen: number,
  choose: (number: number) => void,
): TemplateResult {
  const step = (event: KeyboardEvent) => {
    const { length } = names;
    const isRtl = getComputedStyle(event.target as Element).direction === "rtl";
    const next = {
      [isRtl ? "ArrowRight" : "ArrowLeft"]: chosen - 1 || length,
      [isRtl ? "ArrowLeft" : "ArrowRight"]: (chosen % length) + 1,
      Home: 1,
      End: length,
    }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    choose(next);
  };
  const tab = (name: string, index: number) =>
    html`<button role="tab" id="tab-${index + 1}" aria-controls="panel" aria-selected=${index + 1 === chosen}
      tabindex=${index + 1 === chosen ? 0 : -1} @click=${() => choose(index + 1)}>${name}</button>`;
  return html`<div class="tabs" role="tablist" aria-label=${label} @keydown=${step}>${names.map(tab)}</div>`;
}
