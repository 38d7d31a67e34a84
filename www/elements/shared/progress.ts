import { html, nothing, type TemplateResult } from "lit-html";
import { button } from "../shell/button.js";
import { text } from "./text.js";

/** The second half of a double click on what started the work may land on Cancel. */
const SINGLE_CLICKS = {
  capture: true,
  handleEvent: (event: MouseEvent) => event.detail > 1 && event.stopPropagation(),
};

/** Long work, with a way to stop it. With no `fraction` the bar only shows that it goes on. */
export function progressBar(
  label: string,
  fraction: number | undefined,
  cancel: () => void,
): TemplateResult {
  return html`<div class="bar working" @click=${SINGLE_CLICKS}><span>${label}</span>
    <progress aria-label=${label} value=${fraction ?? nothing}></progress>
    ${button(text.cancel, cancel, { class: "cancel" })}</div>`;
}
