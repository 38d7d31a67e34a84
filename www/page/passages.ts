// The page's own HTML in the reader's language. The build has numbered each passage and label.

import { keepUntranslated } from "../words/translation.js";
import { voice } from "./words.js";

const PASSAGES = "[data-words], [data-label]";

/** Each translated element's English, and the passages that it now shows. */
const translated = new WeakMap<Element, { html: string; label: string; from?: string[] }>();

/** Brings whatever is in `root` up to the page's language. */
export function translate(root: Element | DocumentFragment): void {
  const { passages } = voice.language;
  for (const part of root.querySelectorAll<HTMLElement>(PASSAGES)) {
    if (translated.get(part)?.from === passages) continue;
    const { words, label } = part.dataset;
    const attribute = part.matches("optgroup") ? "label" : "aria-label";
    const english = translated.get(part) ?? {
      html: part.innerHTML,
      label: part.getAttribute(attribute) ?? "",
    };
    translated.set(part, { ...english, from: passages });
    if (words) part.innerHTML = passages?.[+words] ?? english.html;
    if (label) part.setAttribute(attribute, passages?.[+label] ?? english.label);
    keepUntranslated(part);
  }
}
