import { html, nothing, svg, type TemplateResult } from "lit-html";

export const ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zm6 0h4v12H9z",
  again: "M8 2a6 6 0 1 1-6 6h2a4 4 0 1 0 4-4v2L4 3l4-3z",
  redo: "M9 2l6 5-6 5V8.5C5 8.5 3 10 1 14c0-6 3-8.5 8-8.5z",
  first: "M2 3h2v10H2zm12 0v10L5 8z",
  last: "M12 3h2v10h-2zM2 3l9 5-9 5z",
  back: "M10 2l1.5 1.5L7 8l4.5 4.5L10 14 4 8z",
  forward: "M6 2L4.5 3.5 9 8l-4.5 4.5L6 14l6-6z",
  close:
    "M3.7 2.3L8 6.6l4.3-4.3 1.4 1.4L9.4 8l4.3 4.3-1.4 1.4L8 9.4l-4.3 4.3-1.4-1.4L6.6 8 2.3 3.7z",
  save: "M7 1h2v7l2.6-2.6L13 6.8l-5 5-5-5 1.4-1.4L7 8zM2 13h12v2H2z",
  undo: "M7 2L1 7l6 5V8.5c4 0 6 1.5 8 5.5 0-6-3-8.5-8-8.5z",
  copy: "M1 1h10v3H4v7H1zm4 4h10v10H5z",
  bin: "M6 1h4v1h4v2H2V2h4zM3 5h10l-1 10H4z",
  people:
    "M5.5 2a2.5 2.5 0 1 1 0 5 2.5 2.5 0 0 1 0-5zM0 14c0-8 11-8 11 0zm12-10a2 2 0 1 1 0 4 2 2 0 0 1 0-4zm-1.3 5C14 8 16 10.5 16 14h-3.5c0-2-.6-3.7-1.8-5z",
  less: "M3 7h10v2H3z",
  more: "M3 7h4V3h2v4h4v2H9v4H7V9H3z",
};

export interface ButtonOptions {
  icon?: keyof typeof ICONS;
  /** Shows the icon alone. */
  bare?: boolean;
  enabled?: boolean;
  /** For a button that opens and closes something. */
  expanded?: boolean;
  class?: string;
}

/** These point back or on, and so turn round where the words run right to left. */
const DIRECTED = ["undo", "redo", "first", "last", "back", "forward"];

/** The label of the button that was last pressed. */
let lastPressed = "";

/** It is never `disabled`, which would drop the focus when it runs out of work. */
export function button(
  label: string,
  act: () => void,
  options: ButtonOptions = {},
): TemplateResult {
  const { icon, bare, enabled = true } = options;
  const name = bare ? label : nothing;
  const classes = DIRECTED.includes(`${icon}`) ? `${options.class ?? ""} directed` : options.class;
  const picture =
    icon && svg`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[icon]}/></svg>`;
  function press({ detail }: MouseEvent): void {
    // The second half of a double tap was not meant for whatever has taken the first one's place.
    if (!enabled || (detail > 1 && label !== lastPressed)) return;
    lastPressed = label;
    act();
  }
  return html`<button part="button" class=${classes ?? nothing} aria-label=${name} title=${name}
    aria-expanded=${options.expanded ?? nothing} aria-disabled=${enabled ? nothing : "true"}
    @click=${press}>${picture}${bare ? nothing : label}</button>`;
}
