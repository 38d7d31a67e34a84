// The site: one story or one element at a time, chosen by the address, which follows the element's state.

import { Address } from "./address.js";
import { find, showProblems } from "./dom.js";
import { nameHomeLink } from "./home-screen.js";
import { readInLanguage, whenLanguageChanges } from "./language.js";
import { keepGamesLeft } from "./left-games.js";
import {
  applyLink,
  inStory,
  type Link,
  linkOf,
  readLink,
  STORY_KEYS,
  without,
  withoutGame,
  writeLink,
} from "./link.js";
import { presentLink, showWhere } from "./navigation.js";
import { keepOffline, showOffline } from "./offline/registering.js";
import { translate } from "./passages.js";
import { showSlides, slideShown } from "./presenting.js";
import { drawAhead } from "./printing.js";
import { showProse } from "./prose.js";
import { gameIn, isOnUsualLine, withGameOf } from "./proving.js";
import { type Memory, recall, remember } from "./reloading.js";
import { findings, leadOf, resetStories, restoreFindings, showStory } from "./stories.js";
import { attributesOf, isView, STORIES, VIEWS, type View } from "./views.js";
import { words } from "./words.js";

/** These go along from view to view. */
const CARRIED = ["hide", "theme", "pieces", "lang"];

/** What a link may ask for, but a reader cannot take off again. The menus lead to a view without them. */
const PASSING = ["figure", "mark", "pupil", "code"];

const CLASS_VIEWS: View[] = ["lesson", "levels", "class"];

/** The views whose wins go in the reader's own table, or that have a game like theirs. */
const READERS_GAMES: View[] = ["play", "why", "grid", "draw", "army"];

/** The first story’s, as the other views write over the real one. */
const head = document.createElement("head");
head.append(find("title").cloneNode(true));
find("title").removeAttribute("data-words");

const address = new Address();
const memory = recall();
restoreFindings(memory.findings);
/** A view that is left keeps its element, and so its open panels and its answers. */
const elements = new Map<View, HTMLElement>();
let current: Pick<Link, "view" | "topic"> = { view: "play" };
let tab = "";
/** How far down each story or view was when it was left. */
const places = new Map<number | View, number>();
/** The element's link when the address last followed it. */
let followed = "";
/** A link whose language is on its way. */
let awaited: string | undefined;
/** Those of the last view that had any, which outlast a visit to one that has none. */
let pieces: string | null = null;

function elementOf({ view, topic }: typeof current): HTMLElement {
  if (topic) return leadOf(topic);
  const element = elements.get(view) ?? document.createElement(VIEWS[view].tag);
  elements.set(view, element);
  return element;
}

function lastLinkOf(view: View, topic?: number): Link {
  if (topic) return inStory(linkOf(view, leadOf(topic)), topic);
  const element = elements.get(view);
  const remembered = memory.links[view];
  if (element) return linkOf(view, element);
  return remembered ? readLink(remembered) : { view, attributes: new Map() };
}

const currentLink = () => ({ ...lastLinkOf(current.view, current.topic), present: slideShown() });

const tabOf = ({ view, attributes }: Link) =>
  (VIEWS[view].tabs ?? []).map((name) => attributes.get(name)).join();

/** The address follows the element's changes. It stays as it was typed until there is one. */
function followElement(): void {
  if (awaited !== undefined) return;
  const link = currentLink();
  const fragment = writeLink(link);
  if (fragment === followed) return;
  if (tabOf(link) === tab) address.replace(fragment);
  else address.push(fragment);
  followed = fragment;
  tab = tabOf(link);
  nameHomeLink(link);
}

document.addEventListener("swap-change", followElement);

function fragmentFor(link: Link): string {
  const { view, attributes, topic } = link;
  for (const name of CARRIED) {
    const value = name === "pieces" ? pieces : elementOf(current).getAttribute(name);
    // A view with no pieces has no say in them.
    if (name === "pieces" && (value === null || !attributesOf(view).includes(name))) continue;
    if (value === null) attributes.delete(name);
    else attributes.set(name, value);
  }
  return writeLink(topic ? inStory(link, topic) : link);
}

const isNewToProof = (board: Link) => gameIn(board) !== (memory.seenByProof ?? "");

/** A reader's own question goes with them between its chains and its sums. */
function withQuestion(link: Link): Link {
  const question = currentLink().attributes.get("question");
  const isNew = question && question !== link.attributes.get("question");
  if (!isNew || !attributesOf(link.view).includes("question")) return link;
  return { view: link.view, attributes: new Map([["question", question]]) };
}

function updateViewLinks(): void {
  if (!current.topic && attributesOf(current.view).includes("pieces"))
    pieces = elementOf(current).getAttribute("pieces");
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-carries]")) {
    link.href = fragmentFor(readLink(link.hash));
  }
  presentLink.href = writeLink({ ...currentLink(), present: 1 });
  const board = lastLinkOf("play");
  const hasNewGame = isOnUsualLine(board) && isNewToProof(board);
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-view], a[data-topic]")) {
    const topic = Number(link.dataset.topic) || undefined;
    const view = (topic ? STORIES[topic - 1] : link.dataset.view) ?? "";
    if (!isView(view)) continue;
    const last = withQuestion(without(lastLinkOf(view, topic), PASSING));
    link.href = fragmentFor(view === "why" && hasNewGame ? withGameOf(board, last) : last);
  }
}

/** Back and Forward between a view's tabs change the tab alone, and leave what has been played since. */
function turnTab(link: Link): boolean {
  const { tabs = [], withTabs } = VIEWS[link.view];
  if (link.topic) return false;
  tab = tabOf(link);
  if (withTabs) applyLink(link, elementOf(link), [...tabs, ...withTabs]);
  return withTabs !== undefined;
}

function showWords(link: Link & { problems: string[] }): void {
  showProblems(link.problems);
  showProse(link);
  const name = showWhere(link);
  for (const part of [head, document.body]) translate(part);
  updateViewLinks();
  nameHomeLink(link);
  showOffline(CLASS_VIEWS.includes(link.view));
  drawAhead();
  document.title = link.topic === 1 ? head.textContent : words().title({ view: name });
}

function show(link: Link & { problems: string[] }, isReturn: boolean): void {
  const element = elementOf(link);
  const arrives = !element.isConnected;
  if (link.view === "why") {
    const board = lastLinkOf("play");
    if (isNewToProof(board) && !isOnUsualLine(board)) link.problems.push(words().unprovable);
    memory.seenByProof = gameIn(board);
  }
  const kept = link.attributes.get("kept");
  keepGamesLeft(link, lastLinkOf(link.view));
  current = link;
  applyLink(link, element, link.topic ? STORY_KEYS : undefined);
  followed = writeLink(currentLink());
  tab = tabOf(currentLink());
  if (link.attributes.get("kept") !== kept) address.replace(followed);

  showStory(link.topic);
  if (arrives) find("#figure").replaceChildren(link.topic ? "" : element);
  showWords(link);
  showSlides(link);
  followed = writeLink(currentLink());
  document.documentElement.dataset.theme = link.attributes.get("theme")?.trim().toLowerCase() ?? "";
  const resumes = link.topic || isReturn;
  if (arrives) scrollTo(0, (resumes && places.get(link.topic ?? link.view)) || 0);
}

/** Shows a link once its language has come. Until then the old view has no say in the address. */
async function arrive(fragment: string, isReturn = false): Promise<void> {
  awaited = fragment;
  const link = await readInLanguage(fragment, isReturn);
  if (!link) return;
  awaited = undefined;
  document.documentElement.className = "scripted";
  show(link, isReturn);
  const named = readLink(fragment).attributes.get("lang");
  if (named && named !== link.attributes.get("lang")) address.replace(writeLink(currentLink()));
}

// By the time of `hashchange`, Back has already scrolled to where the next view was.
addEventListener("popstate", () => places.set(current.topic ?? current.view, scrollY));

addEventListener("hashchange", async () => {
  const focused = document.activeElement;
  const { fragment, isSameVisit, isReturn } = address.read();
  if (!(isSameVisit && turnTab(readLink(fragment)))) await arrive(fragment, isReturn);
  // The link or button that led here may have gone with its view.
  if (!focused?.isConnected) find("main").focus({ preventScroll: true });
});

whenLanguageChanges(async () => {
  if (awaited !== undefined) return arrive(awaited);
  const link = await readInLanguage(writeLink(currentLink()));
  if (!link) return;
  applyLink(link, elementOf(current), ["lang"]);
  followElement();
  showWords(link);
});

addEventListener("pagehide", () => {
  for (const view of elements.keys()) memory.links[view] = writeLink(lastLinkOf(view));
  remember({ ...memory, findings: findings(), pending: address.pending });
});

// The entry that is left in the history must hold the latest state, for Back to return to.
document.addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  if (!link) return;
  if (link.matches("#below [data-carries]")) scrollTo(0, 0);
  if (link.matches("main [data-topic]")) places.delete(Number(link.dataset.topic));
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
  if (current.view === "pell") openView(event.detail.board ? "draw" : "play", event);
});

document.addEventListener("swap-ask", (event) => openView("pell", event));
document.addEventListener("swap-sum", (event) => openView("sums", event));

/** Takes the games off these views and off the stories. Returns their links as they were. */
function dropGames(views: View[]): Memory["links"] {
  const dropped: Memory["links"] = {};
  for (const view of views.filter((view) => view !== current.view)) {
    dropped[view] = writeLink(lastLinkOf(view));
    memory.links[view] = writeLink(withoutGame(lastLinkOf(view)));
    elements.delete(view);
  }
  resetStories();
  memory.findings = undefined;
  places.clear();
  updateViewLinks();
  return dropped;
}

// The next pupil must not find the last one's games.
document.addEventListener("swap-clear", () => {
  if (current.view === "table") memory.cleared = dropGames(READERS_GAMES);
});

document.addEventListener("swap-unclear", () => {
  if (current.view !== "table") return;
  for (const [view, link] of Object.entries(memory.cleared ?? {})) {
    const hasNewGame = isView(view) && lastLinkOf(view).attributes.has("moves");
    if (hasNewGame) continue;
    memory.links[view] = link;
    elements.delete(view as View);
  }
  updateViewLinks();
});

document.addEventListener("swap-erase", () => {
  dropGames([...READERS_GAMES, ...CLASS_VIEWS]);
  memory.cleared = undefined;
  remember(memory);
});

const lacksShare = () => showProblems([words().missingShare]);

find("#share").addEventListener("click", () => {
  const link = () => ({ ...linkOf(current.view, elementOf(current)), topic: current.topic });
  const loading = Promise.all([
    import("./share/share.js"),
    customElements.whenDefined("swap-board"),
  ]);
  loading.then(([{ openShare }]) => openShare(link()), lacksShare);
});

document.addEventListener("swap-solved", ({ target }) => {
  const winner = elementOf(current);
  const won = currentLink();
  if (target !== winner || !READERS_GAMES.includes(won.view)) return;
  // Nobody has asked for it yet, so a failure to fetch it is not reported.
  import("./share/challenge.js").then(
    ({ offerChallenge }) => offerChallenge(winner, won),
    () => {},
  );
});

find("#figure").addEventListener("click", (event) => {
  const [link] = event.composedPath().filter((part) => part instanceof HTMLAnchorElement);
  if (!link?.matches("[data-qr]")) return;
  event.preventDefault();
  import("./share/qr.js").then(({ projectQr }) => projectQr(link.hash), lacksShare);
});

for (const part of document.querySelectorAll(".built")) part.removeAttribute("hidden");
// The elements' script may have come first, and the reader have made a move.
const opening = memory.pending ?? (location.hash || writeLink(lastLinkOf("play", 1)));
const { isReturn } = address.read();
// No English shows on the way to another language. A host's policy may have stopped the page's own script.
document.documentElement.className = "scripted opening";
arrive(opening, isReturn).then(() => {
  if (memory.pending && awaited === undefined) address.replace(memory.pending);
  keepOffline();
});
