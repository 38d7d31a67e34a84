// What only the teacher's form of the lesson has.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { lessonWords } from "../../words/generated/lesson.js";
import { langPair, pairs, qrLink } from "../controls/links.js";
import { piecesMenu, rulesMenu } from "../controls/menus.js";
import { isOnSite } from "../controls/on-site.js";
import type { Host } from "../shell/figure.js";
import { type LessonAction, type LessonState, topicOf } from "./state/lesson.js";
import { STAGES } from "./state/stages.js";

type Lesson = Host<LessonState, LessonAction>;

/** These go along with the teacher's links. */
const CARRIED = ["rules", "pieces", "theme"];

export function stageMenu(host: Lesson): TemplateResult {
  const words = lessonWords(host);
  const option = (stage: number) => {
    const name = words.stageName({
      ...words.script[topicOf({ stage, topic: 1 }).name],
      number: stage,
    });
    return html`<option value=${stage} .selected=${live(stage === host.state.stage)}>${name}</option>`;
  };
  const go = ({ target }: Event) =>
    host.act({ type: "go", stage: Number((target as HTMLSelectElement).value) });
  return html`<select class="stages" aria-label=${words.stages} @change=${go}>${STAGES.map((_, place) => option(place + 1))}</select>`;
}

export function notes(host: Lesson): TemplateResult {
  const words = lessonWords(host);
  const topic = topicOf(host.state);
  const list = (kind: "ask" | "mistakes") =>
    html`<div><h3>${words[kind]}</h3><ul>${words.script[topic.name][kind].map((item) => html`<li>${item}</li>`)}</ul></div>`;
  return html`<div class="notes"><p>${words.timing(topic)}</p>${list("ask")}${list("mistakes")}</div>`;
}

export const pupilsLink = (host: Lesson) =>
  qrLink(
    host,
    lessonWords(host).pupilLink,
    `#view=lesson&stage=${host.state.stage}${pairs(host, "topic")}&pupil${pairs(host, ...CARRIED, "hide")}${langPair(host)}`,
    true,
  );

export function preparation(host: Lesson): TemplateResult {
  const link = html`<a href="#view=worksheet${pairs(host, ...CARRIED)}${langPair(host)}">${lessonWords(host).worksheets}</a>`;
  return html`<div class="bar preparation">
    ${rulesMenu(host, host.state.rules)} ${piecesMenu(host)} ${isOnSite(host.element) ? link : nothing}</div>`;
}
