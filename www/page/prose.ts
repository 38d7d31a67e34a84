import { shownWith } from "../state/hide.js";
import { keepUntranslated } from "../words/translation.js";
import { find } from "./dom.js";
import { hiddenIn, type Link } from "./link.js";

// They hold answers, so they do not stay in the document.
const templates = [...document.querySelectorAll("template")];
for (const template of templates) template.remove();

const article = find("#article");
/** What leads away from a pupil's stage, each with a mark to keep its place. */
const exits = ["nav", "#share", "footer"].map(
  (selector) => [find(selector), new Comment()] as const,
);

export function showExits(shown: boolean): void {
  for (const [exit, mark] of exits) {
    if (shown) mark.replaceWith(exit);
    else exit.replaceWith(mark);
  }
}

let shown: Link;
let hasRest = false;

/** The words round the other views would count against the first board's download. */
async function fetchRest(): Promise<void> {
  const { default: markup } = await import("../words/en/prose.html");
  if (hasRest) return;
  hasRest = true;
  templates.push(
    ...new DOMParser().parseFromString(markup, "text/html").querySelectorAll("template"),
  );
  showProse(shown);
}

/** Writes a view's words round its figure, leaving out those that give away a hidden part. */
export function showProse(link: Link): void {
  shown = link;
  // If they cannot be loaded, nor can the figure, which says so.
  if (link.view !== "play" && !hasRest) fetchRest().catch(() => {});
  const hidden = hiddenIn(link);
  for (const place of ["above", "below"]) {
    // A pupil's link has the stage alone.
    const template = link.attributes.has("pupil")
      ? undefined
      : templates.find(({ id }) => id === `${link.view}-${place}`);
    const words = document.importNode(template?.content ?? new DocumentFragment(), true);
    for (const part of hidden) {
      for (const spoiler of words.querySelectorAll(`[data-reveals~="${part}"]`)) spoiler.remove();
    }
    keepUntranslated(words);
    find(`#${place}`).replaceChildren(words);
  }
  article.hidden = !shownWith(hidden).explanation;
}
