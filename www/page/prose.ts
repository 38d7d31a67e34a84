import { keepUntranslated } from "../words/translation.js";
import { find } from "./dom.js";
import { hiddenIn, type Link } from "./link.js";
import { translate } from "./passages.js";

// They hold answers, so they do not stay in the document.
const templates = [...document.querySelectorAll("template")];
for (const template of templates) template.remove();

/** Writes a view's words round its figure, leaving out those that give away a hidden part. */
export function showProse(link: Link): void {
  const hidden = hiddenIn(link);
  for (const place of ["above", "below"]) {
    const template = templates.find(({ id }) => !link.topic && id === `${link.view}-${place}`);
    const words = document.importNode(template?.content ?? new DocumentFragment(), true);
    translate(words);
    for (const part of hidden) {
      for (const spoiler of words.querySelectorAll(`[data-topic], [data-reveals~="${part}"]`))
        spoiler.remove();
    }
    keepUntranslated(words);
    find(`#${place}`).replaceChildren(words);
  }
}
