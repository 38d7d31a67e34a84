// The switches, which change the shared copy and leave the page as it is.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Part } from "../../elements/shell/figure.js";
import { readHidden } from "../../elements/shell/hide.js";
import type { Link, View } from "../link.js";
import { text } from "./text.js";

/** The parts that each view has. */
const PARTS: Record<View, Part[]> = {
  play: ["count", "split", "minimum", "solution", "formula", "controls"],
  pell: ["minimum", "formula", "controls"],
  sums: ["formula", "controls"],
};

type Change = (attributes: Record<string, string | undefined>) => void;

const inputOf = (event: Event) => event.target as HTMLInputElement;

function checkbox(label: string, checked: boolean, set: (checked: boolean) => void) {
  return html`<label><input type="checkbox" .checked=${checked}
    @change=${(event: Event) => set(inputOf(event).checked)}> ${label}</label>`;
}

/** `original` is the page's own state, to go back to when a switch is turned off. */
export function options(
  { view, attributes }: Link,
  original: Link,
  change: Change,
): TemplateResult {
  const hidden = readHidden(attributes.get("hide") ?? "", () => {});
  const hideSwitch = (part: Part) =>
    checkbox(text.parts[part], hidden.has(part), (hides) => {
      if (hides) hidden.add(part);
      else hidden.delete(part);
      change({ hide: [...hidden].join() || undefined });
    });
  const autoplay = checkbox(text.autoplay, attributes.has("autoplay"), (plays) => {
    const on = plays ? "" : undefined;
    change({ autoplay: on, loop: on, at: plays ? undefined : original.attributes.get("at") });
  });
  const theme = ([value, name]: [string, string]) =>
    html`<option value=${value} .selected=${value === (attributes.get("theme") ?? "")}>${name}</option>`;
  return html`<fieldset><legend>${text.hide}</legend>${PARTS[view].map(hideSwitch)}</fieldset>
    <div class="row">
      <label>${text.theme} <select @change=${(event: Event) => change({ theme: inputOf(event).value || undefined })}>
        ${Object.entries(text.themes).map(theme)}</select></label>
      ${view === "play" ? autoplay : nothing}
    </div>`;
}
