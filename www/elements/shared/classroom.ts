// What the lesson and the worksheets both let a teacher choose.

import { html, type TemplateResult } from "lit-html";
import type { Rules } from "../../engine/types.js";
import type { Host } from "../shell/figure.js";
import { piecesMenu } from "../shell/pieces.js";
import { text } from "./text.js";

/** The rules by which teachers know the puzzle. */
export const CLASSROOM_RULES: Rules = "strict";

export function classroomMenus(host: Host, rules: Rules): TemplateResult {
  const choose = (event: Event) =>
    host.element.setAttribute("rules", (event.target as HTMLSelectElement).value);
  const option = ([value, name]: [string, string]) =>
    html`<option value=${value} .selected=${value === rules}>${name}</option>`;
  return html`<div class="bar"><label for="rules">${text.rules}</label>
      <select id="rules" @change=${choose}>${Object.entries(text.ruleSets).map(option)}</select></div>
    <div class="bar">${piecesMenu(host)}</div>`;
}
