import { applyLink, type Link } from "../link.js";
import { VIEWS } from "../views.js";

/** The figure as others will see it. */
export function previewOf(link: Link) {
  const element = document.createElement(VIEWS[link.view].tag);
  applyLink(link, element);
  element.toggleAttribute("data-swap-preview");
  // It must act as it would in a post, where there is no site to go to.
  for (const type of [
    "swap-open",
    "swap-sum",
    "swap-ask",
    "swap-clear",
    "swap-unclear",
    "swap-erase",
  ])
    element.addEventListener(type, (event) => event.stopPropagation());
  element.addEventListener("swap-played", (event) => event.preventDefault());
  // Asking for its values has it drawn even while it is out of sight.
  element.values;
  return element;
}

export const hasProblems = (preview: Element) => !!preview.shadowRoot?.querySelector(".notice");

export type Preview = ReturnType<typeof previewOf>;
