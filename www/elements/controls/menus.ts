import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { RULES } from "../../engine/core.js";
import type { Rules } from "../../engine/types.js";
import { ruleDetailsWords } from "../../words/generated/ruleDetails.js";
import { settingsWords } from "../../words/generated/settings.js";
import type { Host } from "../shell/figure.js";

export const ruleNames = (host: Host) =>
  Object.fromEntries(RULES.map((rules) => [rules, ruleDetailsWords(host)[rules].name]));

/** It sets the attribute `id`. `options` holds each one's words by its value. */
export function menu(
  host: Host,
  id: string,
  label: string,
  options: Record<string, string>,
  chosen: string,
): TemplateResult {
  const choose = (event: Event) =>
    host.element.setAttribute(id, (event.target as HTMLSelectElement).value);
  const option = ([value, name]: [string, string]) =>
    html`<option value=${value} .selected=${value === chosen}>${name}</option>`;
  return html`<div class="bar"><label for=${id}>${label}</label>
    <select id=${id} @change=${choose}>${Object.entries(options).map(option)}</select></div>`;
}

export const piecesMenu = (host: Host) =>
  menu(host, "pieces", settingsWords(host).pieces, settingsWords(host).pieceSets, host.pieces);

export const rulesMenu = (host: Host, rules: Rules) =>
  menu(host, "rules", settingsWords(host).rules, ruleNames(host), rules);

export const tickBox = (label: string, isTicked: boolean, toggle: () => void) =>
  html`<label class="tick-box"><input type="checkbox" .checked=${live(isTicked)} @change=${toggle}>${label}</label>`;
