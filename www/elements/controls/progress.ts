import { html, nothing, type TemplateResult } from "lit-html";
import type { Voice } from "../../words/format.js";
import { controlsWords } from "../../words/generated/controls.js";
import { button } from "./button.js";

/** The second half of a double click on what started the work may land on Cancel. */
const SINGLE_CLICKS = {
  capture: true,
  handleEvent: (event: MouseEvent) => event.detail > 1 && event.stopPropagation(),
};

/** Long work, with a way to stop it. With no `fraction` the bar only shows that it goes on. */
export function progressBar(
  voice: Voice,
  label: string,
  fraction: number | undefined,
  cancel: () => void,
): TemplateResult {
  return html`<div class="bar working" @click=${SINGLE_CLICKS}><span>${label}</span>
    <progress aria-label=${label} value=${fraction ?? nothing}></progress>
    ${button(controlsWords(voice).cancel, cancel, { class: "cancel" })}</div>`;
}
