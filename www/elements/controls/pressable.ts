// A button, with only the icons of a bare figure. The first script has no room for the rest.

import { html, nothing, svg, type TemplateResult } from "lit-html";

export const CORNER_ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zm6 0h4v12H9z",
  again: "M8 2a6 6 0 1 1-6 6h2a4 4 0 1 0 4-4v2L4 3l4-3z",
};

export interface Look {
  /** The outline of an icon. */
  path?: string;
  /** Shows the icon alone. */
  bare?: boolean;
  enabled?: boolean;
  /** For a button that opens and closes something. */
  expanded?: boolean;
  class?: string;
}

/** The label of the button that was last pressed. */
let lastPressed = "";

/** A button that is never `disabled`, which would drop the focus when it runs out of work. */
export function pressable(label: string, act: () => void, options: Look = {}): TemplateResult {
  const { path, bare, enabled = true } = options;
  const name = bare ? label : nothing;
  function press({ detail }: MouseEvent): void {
    // The second half of a double tap was not meant for whatever has taken the first one's place.
    if (!enabled || (detail > 1 && label !== lastPressed)) return;
    lastPressed = label;
    act();
  }
  return html`<button part="button" class=${options.class ?? nothing} aria-label=${name} title=${name}
    aria-expanded=${options.expanded ?? nothing} aria-disabled=${enabled ? nothing : "true"} @click=${press}>${
      path && svg`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${path}/></svg>`
    }${bare ? nothing : label}</button>`;
}
