// The stories are in the page's HTML. Only the one that is being read stays in the document.

import { keepUntranslated } from "../words/translation.js";
import { find } from "./dom.js";
import { GAME } from "./link.js";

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

export const unreadStory = (topic: number) =>
  unread.children[topic - 1]?.cloneNode(true) as Element;

/** Puts every figure back as it was written, and folds the spoilers away. */
export function resetStories(): void {
  articles = [...document.importNode(unread, true).children];
}

/** By each part's `id`, the attributes that the reader has changed. One that has gone is null. */
export type Findings = Record<string, Record<string, string | null>>;

/** The page sets these. */
const NOT_FOUND = /^(loading|lang|theme|style|data-.*)$/;

/** A figure that has steps goes by its step. */
const keptParts = () =>
  articles.flatMap((article) =>
    [...article.querySelectorAll(":is([figure], details, swap-steps)[id]")].filter(
      ({ id }) => !article.querySelector(`swap-steps[for="${id}"]`),
    ),
  );

export function changesTo(part: Element): Findings[string] {
  const written = unread.querySelector(`[id="${part.id}"]`) ?? part;
  const names = [...written.getAttributeNames(), ...part.getAttributeNames()].filter(
    (name) => !NOT_FOUND.test(name) && part.getAttribute(name) !== written.getAttribute(name),
  );
  return Object.fromEntries(names.map((name) => [name, part.getAttribute(name)]));
}

export const findings = (): Findings =>
  Object.fromEntries(keptParts().map((part) => [part.id, changesTo(part)]));

export function restoreFindings(found: Findings = {}): void {
  for (const part of keptParts()) {
    const changes = found[part.id] ?? {};
    const isPlayed = "moves" in changes;
    // A slider must find the author's game on its board.
    const isScrubbed = part.hasAttribute("at");
    for (const [name, value] of Object.entries(changes)) {
      if (isPlayed && isScrubbed && GAME.includes(name)) continue;
      if (value === null) part.removeAttribute(name);
      else part.setAttribute(name, value);
    }
    if (isPlayed && !isScrubbed) Object.assign(part, { history: { played: true } });
  }
}
