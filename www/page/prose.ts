import { readHidden } from "../elements/shell/hide.js";
import { find } from "./dom.js";
import type { Link } from "./link.js";

/** Writes a view's words round its figure, leaving out those that give away a hidden part. */
export function showProse({ view, attributes }: Link): void {
  const hidden = readHidden(attributes.get("hide") ?? "", () => {});
  for (const place of ["above", "below"]) {
    const template = document.querySelector<HTMLTemplateElement>(`#${view}-${place}`);
    const words = document.importNode(template?.content ?? new DocumentFragment(), true);
    for (const part of hidden) {
      for (const spoiler of words.querySelectorAll(`[data-reveals~="${part}"]`)) spoiler.remove();
    }
    find(`#${place}`).replaceChildren(words);
  }
}
