import { find } from "./dom.js";
import { hiddenIn, type Link } from "./link.js";
import { translate } from "./passages.js";

/** What leads away from a pupil's stage, each with a mark to keep its place. */
const exits = ["nav", "#language", "#share", "footer"].map(
  (selector) => [find(selector), new Comment()] as const,
);
const anchors = [...document.querySelectorAll<HTMLAnchorElement>("nav a")];
const menus = [...document.querySelectorAll<HTMLDetailsElement>("nav details")];
const storyMenu = find("#story");

export const presentLink = find<HTMLAnchorElement>("#present");

function closeMenus(except?: Element | null): void {
  for (const menu of menus.filter((menu) => menu.open && menu !== except)) {
    if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
    menu.open = false;
  }
}

addEventListener("click", ({ target }) =>
  closeMenus((target as Element).closest("summary")?.parentElement),
);
addEventListener("focusin", ({ target }) => closeMenus((target as Element).closest("details")));
addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus());

/** Marks where a link is in the menus, and returns its name. */
export function showWhere(link: Link): string {
  const key = link.topic ? `[data-topic="${link.topic}"]` : `[data-view=${link.view}]`;
  const here = anchors.find((anchor) => anchor.matches(key)) ?? null;
  for (const anchor of anchors) anchor.ariaCurrent = anchor === here ? "page" : null;
  for (const menu of menus)
    (menu.firstElementChild as Element).ariaCurrent = menu.contains(here) ? "true" : null;
  storyMenu.hidden = hiddenIn(link).length > 0;
  presentLink.hidden = !link.topic;
  for (const [exit, mark] of exits) {
    translate(exit);
    if (link.attributes.has("pupil")) exit.replaceWith(mark);
    else mark.replaceWith(exit);
  }
  return here?.textContent ?? "";
}
