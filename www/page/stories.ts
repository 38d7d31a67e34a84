// The stories are in the page's HTML. Only the one that is being read stays in the document.

import { keepUntranslated } from "../words/translation.js";
import { find } from "./dom.js";

const holder = find("#stories");
keepUntranslated(holder);
let articles = [...holder.children];
/** In a document of its own, where no figure comes to life. */
const unread = new Document().importNode(holder, true);

/** The figure that a story opens with, whose game its link holds. */
export const leadOf = (topic: number) =>
  articles[topic - 1]?.querySelector("[data-lead]") as HTMLElement;

/** With no `topic` it shows none. */
export function showStory(topic?: number): void {
  const article = articles[(topic ?? 0) - 1];
  for (const other of articles) if (other !== article) other.remove();
  if (article && !article.isConnected) holder.append(article);
}

/** Puts every figure back as it was written, and folds the spoilers away. */
export function resetStories(): void {
  articles = [...document.importNode(unread, true).children];
}
