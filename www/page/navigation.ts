import { find } from "./dom.js";
import { hiddenIn, type Link } from "./link.js";
import { translate } from "./passages.js";

/** What leads away from a pupil's stage, each with a mark to keep its place. */
const exits = ["header nav", "#within", "#language", "#share", "footer"].map(
  (selector) => [find(selector), new Comment()] as const,
);
const places = [...document.querySelectorAll<HTMLAnchorElement>("header nav a")];
const groups = [...document.querySelectorAll<HTMLElement>("#within > div")];

/** Marks where a link is among the four places, and shows that place's own list. Returns its name. */
export function showWhere(link: Link): string {
  const key = link.topic ? `[data-topic="${link.topic}"]` : `[data-view=${link.view}]`;
  const here = groups.map((group) => group.querySelector(key)).find(Boolean);
  const place = places.find(({ dataset }) => dataset.place === (here?.parentElement?.id ?? "play"));
  for (const group of groups) group.hidden = group !== here?.parentElement;
  for (const anchor of [...places, ...groups.flatMap((group) => [...group.children])]) {
    anchor.ariaCurrent = anchor === (here ?? place) ? "page" : anchor === place ? "true" : null;
  }
  // Each place leads back to where it was left.
  if (place && here instanceof HTMLElement)
    for (const name of ["view", "topic"])
      if (here.dataset[name]) place.dataset[name] = here.dataset[name];
  for (const anchor of places)
    anchor.hidden = "topic" in anchor.dataset && hiddenIn(link).length > 0;
  for (const [exit, mark] of exits) {
    translate(exit);
    if (link.attributes.has("pupil")) exit.replaceWith(mark);
    else mark.replaceWith(exit);
  }
  return (here ?? place)?.textContent ?? "";
}
