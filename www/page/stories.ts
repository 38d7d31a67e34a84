// The stories are in the page's HTML. Only the one that is being read stays in the document.

import { keepUntranslated } from "../words/translation.js";
import { find } from "./dom.js";

const holder = find("#stories");
const articles = [...holder.querySelectorAll("article")];
/** How far down each was when it was left. */
const places = new Map<Element, number>();
keepUntranslated(holder);
holder.replaceChildren();

/** The figure that a story opens with, whose game its link holds. */
export const leadOf = (topic: number) =>
  articles[topic - 1]?.querySelector("[data-lead]") as HTMLElement;

/** With no `topic` it shows none. Returns how far down the page should be. */
export function showStory(topic?: number): number {
  const [left, article] = [holder.firstElementChild, articles[(topic ?? 0) - 1]];
  if (left) places.set(left, scrollY);
  if (left !== article) holder.replaceChildren(article ?? "");
  return (article && places.get(article)) ?? 0;
}
