// The `lang` that an element is under, which may be outside its own shadow tree.

import { TRANSLATIONS } from "../../words/generated/embed/translations.js";
import { loadLanguage } from "../../words/language.js";

const hostOf = (node: Node) => (node.getRootNode() as Partial<ShadowRoot>).host;

export const langOf = (element?: Element): string =>
  element ? (element.closest("[lang]")?.getAttribute("lang") ?? langOf(hostOf(element))) : "";

export const languageFor = (lang: string) => loadLanguage(TRANSLATIONS, lang);

export function observeLang(observer: MutationObserver, element?: Element): void {
  if (!element) return;
  observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
  observeLang(observer, hostOf(element));
}
