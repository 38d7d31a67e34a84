import { find } from "./dom.js";
import { hiddenIn, type Link } from "./link.js";

const SPOILT_BY_ARTICLE = ["minimum", "formula", "solution"] as const;

/** Writes a view's words round its figure, leaving out those that give away a hidden part. */
export function showProse(link: Link): void {
  const hidden = hiddenIn(link);
  for (const place of ["above", "below"]) {
    const template = document.querySelector<HTMLTemplateElement>(`#${link.view}-${place}`);
    const words = document.importNode(template?.content ?? new DocumentFragment(), true);
    for (const part of hidden) {
      for (const spoiler of words.querySelectorAll(`[data-reveals~="${part}"]`)) spoiler.remove();
    }
    find(`#${place}`).replaceChildren(words);
  }
  find("#article").hidden = SPOILT_BY_ARTICLE.some((part) => hidden.has(part));
}
