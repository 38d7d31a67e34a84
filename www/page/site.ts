// The site: one element at a time, chosen by the address, which follows the element's state.

import { Address } from "./address.js";
import { find, showProblems } from "./dom.js";
import { applyLink, type Link, linkOf, readLink, withoutGame, writeLink } from "./link.js";
import { showExits, showProse } from "./prose.js";
import { gameIn, isOnUsualLine, withGameOf } from "./proving.js";
import { recall, remember } from "./reloading.js";
import { attributesOf, isView, VIEWS, type View } from "./views.js";
import { words } from "./words.js";

/** These go along from view to view. */
const CARRIED = ["hide", "theme", "pieces"];

const address = new Address();
const memory = recall();
/** A view that is left keeps its element, and so its open panels and its answers. */
const elements = new Map<View, HTMLElement>();
let current: View = "play";
let tab = "";

function elementOf(view: View): HTMLElement {
  const element = elements.get(view) ?? document.createElement(VIEWS[view].tag);
  elements.set(view, element);
  return element;
}

const currentLink = () => linkOf(current, elementOf(current));

function lastLinkOf(view: View): Link {
  const [element, remembered] = [elements.get(view), memory.links[view]];
  if (element) return linkOf(view, element);
  return remembered ? readLink(remembered) : { view, attributes: new Map() };
}

/** The solver is a tab whatever its equation. */
const tabOf = ({ view, attributes }: Link) =>
  [attributes.has("d"), ...(VIEWS[view].tabs ?? []).map((name) => attributes.get(name))].join();

const changes = new MutationObserver(() => {
  const link = currentLink();
  if (tabOf(link) === tab) address.replace(writeLink(link));
  else address.push(writeLink(link));
  tab = tabOf(link);
});

function fragmentFor({ view, attributes }: Link): string {
  for (const name of CARRIED) {
    const value = elementOf(current).getAttribute(name);
    // A view with no pieces has no say in them.
    if (name === "pieces" && (value === null || !attributesOf(view).includes(name))) continue;
    if (value === null) attributes.delete(name);
    else attributes.set(name, value);
  }
  return writeLink({ view, attributes });
}

function updateViewLinks(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-carries]")) {
    link.href = fragmentFor(readLink(link.hash));
  }
  const board = currentLink();
  const hasNewGame =
    current === "play" && isOnUsualLine(board) && gameIn(board) !== (memory.seenByProof ?? "");
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-view]")) {
    const view = link.dataset.view ?? "";
    if (!isView(view)) continue;
    link.href = fragmentFor(
      view === "why" && hasNewGame ? withGameOf(board, lastLinkOf(view)) : lastLinkOf(view),
    );
    const isHere = link.closest("nav") && view === (current === "worksheet" ? "lesson" : current);
    if (isHere) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
}

/** Back and Forward between a view's tabs change the tab alone, and leave what has been played since. */
function turnTab(link: Link): boolean {
  const { tabs = [], withTabs } = VIEWS[link.view];
  tab = tabOf(link);
  if (withTabs) applyLink(link, elementOf(link.view), [...tabs, ...withTabs]);
  return withTabs !== undefined;
}

function show(link: Link & { problems: string[] }): void {
  const element = elementOf(link.view);
  const arrives = !element.isConnected;
  if (link.view === "why") {
    const board = lastLinkOf("play");
    if (current === "play" && !isOnUsualLine(board)) link.problems.push(words.unprovable);
    memory.seenByProof = gameIn(board);
  }
  [current, tab] = [link.view, tabOf(link)];
  changes.disconnect();
  applyLink(link, element);
  changes.observe(element, { attributes: true });

  if (arrives) find("#figure").replaceChildren(element);
  showProblems(link.problems);
  showProse(link);
  showExits(true);
  updateViewLinks();
  document.documentElement.dataset.theme = link.attributes.get("theme")?.trim().toLowerCase() ?? "";
  document.title = words.title({ view: find("nav [aria-current]").textContent });
  showExits(!link.attributes.has("pupil"));
  if (arrives) scrollTo(0, 0);
}

addEventListener("hashchange", () => {
  const focused = document.activeElement;
  const { fragment, isSameVisit } = address.read();
  const link = readLink(fragment);
  if (!(isSameVisit && turnTab(link))) show(link);
  // The link or button that led here may have gone with its view.
  if (!focused?.isConnected) find("#figure").focus({ preventScroll: true });
});

addEventListener("pagehide", () => {
  for (const view of elements.keys()) memory.links[view] = writeLink(lastLinkOf(view));
  remember({ ...memory, pending: address.pending });
});

// The entry that is left in the history must hold the latest state, for Back to return to.
document.addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  if (!link) return;
  if (link.matches("[data-carries]")) scrollTo(0, 0);
  address.flush();
  updateViewLinks();
});

/** Opens as a view what a figure would have opened inside itself. */
function openView(view: View, event: CustomEvent<object>): void {
  event.preventDefault();
  address.flush();
  const values = Object.entries(event.detail).map(([name, value]) => [name, `${value}`] as const);
  location.hash = fragmentFor({ view, attributes: new Map(values) });
}

document.addEventListener("swap-open", (event) => {
  // A table opens its own board, so that a result is seen to go in.
  if (current === "pell") openView("play", event);
});

document.addEventListener("swap-sum", (event) => openView("sums", event));

// The next pupil must not find the last one's games.
document.addEventListener("swap-clear", ({ target }) => {
  if (target !== elementOf(current)) return;
  for (const view of ["play", "why", "grid", "army", "lesson"] as const) {
    if (view === current) continue;
    memory.links[view] = writeLink(withoutGame(lastLinkOf(view)));
    elements.delete(view);
  }
  updateViewLinks();
});

find("#share").addEventListener("click", async () => {
  try {
    (await import("./share/share.js")).openShare(currentLink());
  } catch {
    showProblems([words.missingShare]);
  }
});

for (const part of document.querySelectorAll(".built")) part.removeAttribute("hidden");
const opening = readLink(memory.pending ?? location.hash);
current = opening.view;
address.read();
show(opening);
if (memory.pending) address.replace(memory.pending);
