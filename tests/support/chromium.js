import assert from "node:assert/strict";
import { after } from "node:test";
import { launchChromium } from "./launch.js";
import { hostPage, site } from "./servers.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const browser = await launchChromium();
after(() => browser.close());

/** A blank page. The test fails on an uncaught error, or on a logged one that is not `expected`. */
export async function newPage(t, { expected, before, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  if (before) await context.addInitScript(before);
  if (process.env.PATIENCE) context.setDefaultTimeout(Number(process.env.PATIENCE));
  const errors = [];
  context.on("weberror", (thrown) => errors.push(thrown.error().stack));
  context.on("console", (message) => {
    if (message.type() === "error" && !expected?.test(message.text())) errors.push(message.text());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context.newPage();
}

export async function whenReady(scope) {
  const figures = scope.locator(
    "swap-board, swap-proof, swap-pell, swap-sums, swap-army, swap-table, swap-lesson, swap-worksheet",
  );
  await figures.first().waitFor({ state: "attached" });
  await figures.evaluateAll((all) => Promise.all(all.map((figure) => figure.ready)));
}

export async function open(t, address, options) {
  const page = await newPage(t, options);
  await page.goto(address);
  await whenReady(page);
  return page;
}

export const openSite = (t, fragment = "", options = {}) => open(t, site + fragment, options);

export const openHost = (t, body, { headers, ...options } = {}) =>
  open(t, hostPage(body, headers), options);
