// The site: one element at a time, chosen by the address, which follows the element's state.

import { ATTRIBUTES } from "../elements/attributes.js";
import { explain } from "../elements/shell/failure.js";
import { Address } from "./address.js";
import { find, showProblems } from "./dom.js";
import type { Files } from "./files.js";
import {
  applyLink,
  isView,
  type Link,
  linkOf,
  readLink,
  VIEWS,
  type View,
  writeLink,
} from "./link.js";
import { showExits, showProse } from "./prose.js";
import { gameIn, gameToProve } from "./proving.js";
import { text } from "./text.js";

/** These go along from view to view. */
const CARRIED = ["hide", "theme", "pieces"];

/** In the offline file, every file of the site. */
const inlined = (document.currentScript as { files?: Files } | null)?.files;
const address = new Address();
/** A view that is left keeps its element, and so its state. */
const elements = new Map<View, HTMLElement>();
const changes = new MutationObserver(() => address.replace(writeLink(currentLink())));
let current: View = "play";
/** The board's game when the proofs were last opened. They take it up again only once it changes. */
let seenByProof = "";

function elementOf(view: View): HTMLElement {
  const element = elements.get(view) ?? document.createElement(VIEWS[view]);
  elements.set(view, element);
  return element;
}

const currentLink = () => linkOf(current, elementOf(current));

function fragmentFor({ view, attributes }: Link): string {
  for (const name of CARRIED) {
    const value = elementOf(current).getAttribute(name);
    // A view with no pieces has no say in them.
    if (name === "pieces" && (value === null || !ATTRIBUTES[VIEWS[view]].includes(name))) continue;
    if (value === null) attributes.delete(name);
    else attributes.set(name, value);
  }
  return writeLink({ view, attributes });
}

function updateViewLinks(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-carries]")) {
    link.href = fragmentFor(readLink(link.hash));
  }
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-view]")) {
    const view = link.dataset.view ?? "";
    if (!isView(view)) continue;
    const visited = elements.get(view);
    const left = visited ? linkOf(view, visited) : { view, attributes: new Map() };
    const game = view === "why" && current === "play" && gameToProve(currentLink(), left);
    link.href = fragmentFor(game && gameIn(currentLink()) !== seenByProof ? game : left);
    const isHere = link.closest("nav") && view === (current === "worksheet" ? "lesson" : current);
    if (isHere) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
}

function followAddress(): void {
  const link = readLink(address.read());
  const element = elementOf(link.view);
  const arrives = !element.isConnected;
  if (link.view === "why") seenByProof = gameIn(linkOf("play", elementOf("play")));
  current = link.view;
  changes.disconnect();
  applyLink(link, element);
  changes.observe(element, { attributes: true });

  if (arrives) find("#figure").replaceChildren(element);
  showProblems(link.problems);
  showProse(link);
  showExits(true);
  updateViewLinks();
  document.documentElement.dataset.theme = link.attributes.get("theme")?.trim().toLowerCase() ?? "";
  document.title = text.title(find("nav [aria-current]").textContent);
  showExits(!link.attributes.has("pupil"));
  if (arrives) scrollTo(0, 0);
}

addEventListener("hashchange", () => {
  const focused = document.activeElement;
  followAddress();
  // The link or button that led here may have gone with its view.
  if (!focused?.isConnected) find("#figure").focus({ preventScroll: true });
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

find("#share").addEventListener("click", async () => {
  try {
    (await import("./share/share.js")).openShare(currentLink(), inlined);
  } catch (error) {
    showProblems([explain(error)]);
  }
});

for (const part of document.querySelectorAll(".built")) part.removeAttribute("hidden");
followAddress();
