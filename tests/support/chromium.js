import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { root } from "../../scripts/run.js";
import { serve } from "../../scripts/serve.js";
import { findChromium } from "../../scripts/setup/chromium.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const { server, url } = await serve(join(root, "dist"), 0);
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});

export const dist = url;
/** The site is tested from a sub-path. */
export const site = `${dist}site/`;

after(async () => {
  await browser.close();
  server.close();
});

/** A blank page. The test fails on an uncaught error, or on a logged one that is not `expected`. */
export async function newPage(t, { expected, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on("console", (message) => {
    if (message.type() === "error" && !expected?.test(message.text())) errors.push(message.text());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

export const whenReady = (scope) =>
  scope
    .locator("swap-board, swap-pell, swap-sums")
    .first()
    .evaluate((element) => element.ready);

export async function openSite(t, fragment = "", options = {}) {
  const page = await newPage(t, options);
  await page.goto(site + fragment);
  await whenReady(page);
  return page;
}
