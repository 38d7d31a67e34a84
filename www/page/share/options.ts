// The switches, which change the shared copy and leave the page as it is.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Part } from "../../state/hide.js";
import { storedList } from "../../words/marks.js";
import { hiddenIn } from "../link.js";
import { attributesOf, canUse, figuresOf, VIEWS } from "../views.js";
import { voice } from "../words.js";
import type { Choices, Switches } from "./choices.js";
import { words } from "./words.js";

const changing = (choices: Choices, redraw: () => void) => (switches: Switches) => {
  choices.set(switches);
  redraw();
};

const inputOf = (event: Event) => event.target as HTMLInputElement;

function checkbox(
  label: string,
  checked: boolean,
  set: (checked: boolean) => void,
  locked = false,
) {
  return html`<label><input type="checkbox" .checked=${live(checked)} ?disabled=${locked}
    @change=${(event: Event) => set(inputOf(event).checked)}> ${label}</label>`;
}

/** Which picture, its marks and its caption. */
export function look(choices: Choices, redraw: () => void): TemplateResult {
  const { view, attributes } = choices.link;
  const change = changing(choices, redraw);
  const setCaption = (event: Event) => {
    choices.caption = inputOf(event).value;
    redraw();
  };
  const names: Record<string, string> = words().figures;
  const hasRows = /[/x]/i.test(attributes.get("board") ?? "");
  const sides = hasRows ? 2 : (attributes.get("shape")?.match(/\d+/g)?.length ?? 1);
  const isQuestion = !attributes.has("d") && !attributes.has("rhs");
  const isOwnEquation = isQuestion && !attributes.has("question");
  const conditions: Record<string, boolean> = {
    strip: sides === 1,
    picture: sides === 1,
    cube: sides === 3,
    triangle: isQuestion,
    square: isOwnEquation,
    check: isOwnEquation,
    // The sharer's own results do not go with it.
    plot: view !== "table" || attributes.has("given"),
    counts: attributes.has("given"),
  };
  const suits = (figure: string) =>
    figure === attributes.get("figure") || (conditions[figure] ?? true);
  const figures = ["", ...figuresOf(view).filter(suits)];
  const option = (figure: string) =>
    html`<option value=${figure} .selected=${figure === (attributes.get("figure") ?? "")}>${names[figure]}</option>`;
  const set = (name: string) => (event: Event) =>
    change({ [name]: storedList(voice, inputOf(event).value).trim() || undefined });
  const figure = html`<label for="share-figure">${words().figure}</label>
    <select id="share-figure" @change=${set("figure")}>${figures.map(option)}</select>`;
  const marks = html`<label for="share-mark">${words().marks}</label>
    <input id="share-mark" dir="ltr" type="text" autocomplete="off" placeholder=${view === "army" ? "-1,0 0,0" : view === "pell" ? words().markTerms : words().markSquares}
      value=${attributes.get("mark") ?? ""} @input=${set("mark")}>`;
  return html`<div class="look">${figures.length > 1 ? figure : nothing} ${attributesOf(view).includes("mark") && canUse(view, "mark", attributes.get("figure")) ? marks : nothing}
    <label for="share-caption">${words().caption}</label>
    <input id="share-caption" dir="auto" type="text" autocomplete="off" value=${choices.caption} @input=${setCaption}></div>`;
}

export function options(choices: Choices, redraw: () => void): TemplateResult {
  const { link, original } = choices;
  const change = changing(choices, redraw);
  const { view, attributes } = link;
  const hidden = new Set(hiddenIn(link));
  // What this page hides stays hidden, or the preview would give it away.
  const locked = hiddenIn(original);
  const plays = attributes.has("moves") && !attributes.has("solution") ? "moves" : "solution";
  const hideSwitch = (part: Part) =>
    checkbox(
      words().parts[part],
      hidden.has(part),
      (hides) => {
        if (hides) hidden.add(part);
        else hidden.delete(part);
        change({ hide: [...hidden].join() || undefined });
      },
      locked.includes(part),
    );
  const autoplay = checkbox(words().autoplay[plays], attributes.has("autoplay"), (checked) => {
    choices.setAutoplay(checked);
    redraw();
  });
  const pupil = (label: string) =>
    checkbox(label, attributes.has("pupil"), (checked) =>
      change({ pupil: checked ? "" : undefined }),
    );
  const theme = ([value, name]: [string, string]) =>
    html`<option value=${value} .selected=${value === (attributes.get("theme") ?? "")}>${name}</option>`;
  return html`<fieldset><legend>${words().hide}</legend>${VIEWS[view].parts.map(hideSwitch)}</fieldset>
    ${hidden.size > 0 ? html`<p class="aside">${words().noLock}</p>` : nothing}
    ${["table", "lesson", "levels", "class"].includes(view) ? html`<p class="aside">${words().noWork}</p>` : nothing}
    <div class="row">
      <label>${words().theme} <select @change=${(event: Event) => change({ theme: inputOf(event).value || undefined })}>
        ${Object.entries(words().themes).map(theme)}</select></label>
      ${attributesOf(view).includes("autoplay") ? autoplay : nothing}${view === "lesson" || view === "levels" ? pupil(words().pupil[view]) : nothing}
    </div>`;
}
