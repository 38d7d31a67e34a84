// What only the teacher's form of the lesson has.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Rules } from "../../engine/types.js";
import { classroomMenus } from "../shared/classroom.js";
import { steps } from "../shared/steps.js";
import { button } from "../shell/button.js";
import type { Host } from "../shell/figure.js";
import { text } from "./text.js";
import { STAGE_WORDS, type StageWords } from "./words.js";

/** These go along with the teacher's links. */
const KEPT = ["rules", "pieces", "theme"];

/** The site has views to link to, and leaves the whole page's keys to the lesson. */
export const isOnSite = (host: Host) =>
  host.element.parentElement?.hasAttribute("data-swap-site") ?? false;

export function stageList(current: number, turnTo: (number: number) => void): TemplateResult {
  const names = STAGE_WORDS.map(({ title }, index) => text.stageName(index + 1, title));
  return steps(text.stages, names, current, turnTo);
}

export function notes(host: Host, { minutes, ask, mistakes }: StageWords): TemplateResult {
  const list = (heading: string, items: string[]) =>
    html`<div><h3>${heading}</h3><ul>${items.map((item) => html`<li>${host.say(item)}</li>`)}</ul></div>`;
  return html`<div class="notes"><p>${text.timing(minutes)}</p>${list(text.ask, ask)}${list(text.mistakes, mistakes)}</div>`;
}

export function preparation(host: Host, stage: number, rules: Rules): TemplateResult {
  const pair = (name: string) => {
    const value = host.attribute(name);
    return value === null ? "" : `&${name}=${encodeURIComponent(value)}`;
  };
  const pairs = (...names: string[]) => names.map(pair).join("");
  const pupil = `#view=lesson&stage=${stage}${pairs("topic")}&pupil${pairs(...KEPT, "hide")}`;
  const links = html`<a href=${pupil} target="_blank">${text.pupilLink}</a>
    <a href="#view=worksheet${pairs(...KEPT)}">${text.worksheets}</a>`;
  return html`<div class="bar preparation">
    ${classroomMenus(host, rules)}${isOnSite(host) ? links : nothing}</div>`;
}

export function keyList(close: () => void): TemplateResult {
  return html`<section class="keys" aria-label=${text.keys}><h3>${text.keys}</h3>
    <dl>${text.keyList.map(([keys, meaning]) => html`<dt>${keys}</dt><dd>${meaning}</dd>`)}</dl>
    <p class="muted">${text.keyNote}</p>${button(text.closeKeys, close)}</section>`;
}
