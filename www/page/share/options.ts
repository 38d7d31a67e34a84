// The switches, which change the shared copy and leave the page as it is.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Part } from "../../elements/shell/figure.js";
import { hiddenIn, type Link, VIEWS, type View } from "../link.js";
import { text } from "./text.js";

/** The parts that each view has. */
const PARTS: Record<View, Part[]> = {
  play: ["count", "split", "minimum", "hints", "solution", "formula", "controls"],
  why: ["count", "split", "minimum", "solution", "formula", "controls"],
  pell: ["minimum", "hints", "solution", "formula", "controls"],
  sums: ["formula", "controls"],
  grid: ["count", "split", "minimum", "hints", "solution", "formula", "controls"],
  army: ["count", "minimum", "hints", "solution", "formula", "controls"],
  table: ["split", "minimum", "hints", "formula", "controls"],
  lesson: ["controls"],
  worksheet: ["solution", "controls"],
};

type Change = (attributes: Record<string, string | undefined>) => void;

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

/** `original` is the page's own state, to go back to when a switch is turned off. */
export function options(link: Link, original: Link, change: Change): TemplateResult {
  const { view, attributes } = link;
  const hidden = hiddenIn(link);
  // What this page hides stays hidden, or the preview would give it away.
  const locked = hiddenIn(original);
  // Parts of other views, hidden earlier, which the link still carries.
  const carried = [...hidden].filter((part) => !locked.has(part));
  const plays = attributes.has("moves") && !attributes.has("solution") ? "moves" : "solution";
  const hideSwitch = (part: Part) =>
    checkbox(
      text.parts[part],
      hidden.has(part),
      (hides) => {
        if (hides) hidden.add(part);
        else hidden.delete(part);
        change({ hide: [...hidden].join() || undefined });
      },
      locked.has(part),
    );
  const autoplay = checkbox(text.autoplay[plays], attributes.has("autoplay"), (checked) => {
    const on = checked ? "" : undefined;
    change({ autoplay: on, loop: on, at: checked ? undefined : original.attributes.get("at") });
  });
  const pupil = checkbox(text.pupil, attributes.has("pupil"), (checked) =>
    change({ pupil: checked ? "" : undefined }),
  );
  const theme = ([value, name]: [string, string]) =>
    html`<option value=${value} .selected=${value === (attributes.get("theme") ?? "")}>${name}</option>`;
  return html`<fieldset><legend>${text.hide}</legend>${[...new Set([...PARTS[view], ...carried])].map(hideSwitch)}</fieldset>
    ${hidden.size > 0 ? html`<p class="aside">${text.noLock}</p>` : nothing}
    <div class="row">
      <label>${text.theme} <select @change=${(event: Event) => change({ theme: inputOf(event).value || undefined })}>
        ${Object.entries(text.themes).map(theme)}</select></label>
      ${VIEWS[view] === "swap-board" ? autoplay : nothing}${view === "lesson" ? pupil : nothing}
    </div>`;
}
