// A scope is a page, a frame or a locator.

import assert from "node:assert/strict";
import { expect } from "@playwright/test";

export async function whenReady(scope) {
  const figures = scope.locator(
    "swap-board, swap-proof, swap-pell, swap-sums, swap-army, swap-table, swap-lesson, swap-levels, swap-class, swap-worksheet, swap-input, swap-steps",
  );
  await figures.first().waitFor({ state: "attached" });
  await figures.evaluateAll((all) => Promise.all(all.map((figure) => figure.ready)));
}

/** Loads an address anew, even if only its fragment differs. This is quicker than a new page. */
export async function reopen(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  await whenReady(page);
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** By its number from 0, as in the API. */
export const square = (scope, index) =>
  scope.getByRole("button", { name: new RegExp(`^Square ${index + 1},`) });

export const positionOf = (scope) =>
  scope.locator("swap-board").evaluate((board) => board.position);

export const seePosition = (scope, expected) => eventually(() => positionOf(scope), expected);

/** Notices and refusals. A field's alert is always there, and empty until it has something to say. */
export const alerts = (scope) => scope.locator("[role=alert]", { hasText: /\S/ });

export const seeNoAlert = (scope) => expect(alerts(scope)).toHaveCount(0);

/** Waits until the board's `values` include these. */
export const seeValues = (scope, expected) =>
  expect
    .poll(() => scope.locator("swap-board").evaluate((board) => board.values), {
      intervals: [25, 50, 100],
    })
    .toMatchObject(expected);

export const textOf = async (scope, selector) =>
  (await scope.locator(selector).textContent()).replace(/\s+/g, " ").trim();

export async function play(scope, moves) {
  for (const from of moves) await square(scope, from).click();
}

export async function enter(scope, label, value) {
  await scope.getByLabel(label, { exact: true }).fill(value);
  await scope.getByLabel(label, { exact: true }).press("Enter");
}

/** Reads until the value equals or matches what is expected. */
export async function eventually(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  await expect(async () => check(await read(), expected)).toPass({ intervals: [25, 50, 100] });
}

/** Unlike `toHaveText`, this folds white space before a pattern is matched too. */
export const seeText = (scope, selector, expected) =>
  eventually(() => textOf(scope, selector), expected);

export const frames = (page, count) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** Returns a function that gives the details of the events heard so far. */
export async function listen(page, type) {
  const heard = await page.evaluateHandle((type) => {
    const details = [];
    document.addEventListener(type, (event) => details.push(event.detail));
    return details;
  }, type);
  return () => heard.jsonValue();
}

export const setAttributes = (scope, selector, attributes) =>
  scope.locator(selector).evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  }, attributes);

/** Runs in the page before its scripts. A job is abandoned if its worker is ended mid-task. */
export function watchWorkers() {
  window.jobs = { running: 0, abandoned: 0 };
  window.Worker = class extends Worker {
    #busy = 0;
    postMessage(request) {
      this.#setBusy(1);
      this.addEventListener("message", ({ data }) => "result" in data && this.#setBusy(0));
      super.postMessage(request);
    }
    terminate() {
      window.jobs.abandoned += this.#busy;
      this.#setBusy(0);
      super.terminate();
    }
    #setBusy(busy) {
      window.jobs.running += busy - this.#busy;
      this.#busy = busy;
    }
  };
}

export const seeJobs = (page, jobs) => eventually(() => page.evaluate(() => window.jobs), jobs);

export const FIGURES =
  '<swap-board red="1" blue="1"></swap-board><swap-sums></swap-sums><swap-pell></swap-pell>';

/** Uses each of `FIGURES`, so the lazy parts, the calling thread's modules and a worker all run. */
export async function useFigures(scope) {
  await play(scope, [0, 2, 1]);
  await seePosition(scope, "B.R");
  const sums = scope.locator("swap-sums:not([figure])");
  await enter(sums, "Number of terms", "10");
  await seeText(sums, ".sum", "8108");
  await enter(sums, "Number of terms", "2e6");
  await sums.locator(".of-sum .copy ~ button").waitFor();
  await scope.locator("swap-pell").scrollIntoViewIfNeeded();
  await button(scope, "Term 3").click();
  await seeText(scope, ".verdict", "2 endless chains.");
  await seeText(scope, ".detail .name", "Term 3, on chain B");
}

/** Runs in the page. All text, labels and values in a part and its figures, whether shown or not. */
export function wordsIn(selector) {
  const childrenOf = (node) => [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])];
  const words = (node) => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element) || node.matches("script, style")) return "";
    const labels = [...node.attributes].filter(({ name }) =>
      /^(aria-(?!describedby)|title|max$|value)/.test(name),
    );
    const inside = childrenOf(node.content ?? node)
      .map(words)
      .join("");
    const own = [...labels.map(({ value }) => value), node.matches("input") ? node.value : ""]
      .join(" ")
      .trim();
    return own || !node.matches("var, span, b") ? ` ${own} ${inside} ` : inside;
  };
  return words(document.querySelector(selector)).replace(/\s+/g, " ");
}

export const everythingSaid = (page, selector = "body") => page.evaluate(wordsIn, selector);

/** Presses a button, and gives the path of the file that it saves. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return download.path();
}

/** With the mouse, from one button to another. */
export async function drag(page, from, to) {
  const [start, end] = await Promise.all([from.boundingBox(), to.boundingBox()]);
  await page.mouse.move(start.x + 15, start.y + 15);
  await page.mouse.down();
  await page.mouse.move(end.x + 15, end.y + 15, { steps: 8 });
  await page.mouse.up();
}

/** With a finger, from a point and by an offset, each `[x, y]`. */
export async function swipe(page, [x, y], [across, down]) {
  const input = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (let part = 0; part <= 1; part += 1 / 8) {
    await send(part ? "touchMove" : "touchStart", [{ x: x + across * part, y: y + down * part }]);
    await frames(page, 2);
  }
  await send("touchEnd", []);
}

/** With a finger, from one button to another. */
export async function dragByTouch(page, from, to) {
  const [start, end] = await Promise.all([from.boundingBox(), to.boundingBox()]);
  await swipe(page, [start.x + 15, start.y + 15], [end.x - start.x, end.y - start.y]);
}

/** The text that Share gives in one form. If it asks for an address, it gets `hostedAt` or an example. */
export async function shared(page, form, hostedAt) {
  await button(page.locator(".forms"), form).click();
  const address = "Address where the files will be hosted";
  const isAsked = await page.getByLabel(address).evaluateAll(([box]) => box?.value === "");
  if (hostedAt || isAsked) await enter(page, address, hostedAt ?? "https://example.org/counters/");
  const box = page.getByRole("textbox", { name: form, exact: true });
  await expect(box).not.toHaveValue("");
  return box.inputValue();
}

/** Goes to a view, a story or the slides by the menus. */
export async function visit(page, name) {
  const link = page.locator("nav a").getByText(name, { exact: true }).last();
  await follow(link);
}

/** Follows a link in the menus, opening its menu first if it is in one. */
export async function follow(link) {
  const menu = link.locator("xpath=ancestor::details[not(@open)]/summary");
  if (await menu.count()) await menu.click();
  await link.click();
}

/** Opens Share with the author's tools. */
export async function openShare(page) {
  await button(page, "Share").click();
  await page.getByRole("dialog").waitFor();
  const tools = button(page, "Embed it, or hide answers");
  if (await tools.count()) await tools.click();
}

/** Opens a folded part by the start of its name, unless it is open. */
export async function unfold(scope, name) {
  const summary = scope.locator("summary", { hasText: name });
  if (!(await summary.evaluate(({ parentElement }) => parentElement.open))) await summary.click();
}

export const tryFamous = (scope, label) =>
  scope.getByLabel("Try a famous one").selectOption({ label });

/** A board and an army keep this button among their settings. */
export async function offerPictures(scope) {
  for (const summary of await scope.locator(".settings:not([open]) > summary").all())
    await summary.click();
  await button(scope, "Save a picture").click();
}

/** Scrolls to each figure of a story that is not folded away, and waits until it is drawn. */
export async function readThrough(page) {
  for (const figure of await page.locator("article [figure]:visible").all()) {
    await figure.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await figure.locator(":is(svg, .sum, .counts, .check):visible").first().waitFor();
  }
}
