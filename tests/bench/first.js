// What a reader waits for on a first visit.

import assert from "node:assert/strict";
import { filesIn, gzipped, serve } from "../../scripts/serve.js";
import { launchChromium } from "../support/launch.js";
import { closedForm } from "./peers/bigint.js";
import { figure, median, report, verdict } from "./report.js";

const PAGES = 5;
const TERMS = 1e6;
const MOST_SECONDS = 1.5;
/** About the time that it takes to reach the box and type in it. */
const TYPING_MILLISECONDS = 1000;
const SLOW_LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
};

/** Each is in a browser of its own, so nothing has been fetched or compiled. */
async function inFreshPages(measure) {
  const results = [];
  while (results.length < PAGES) {
    const browser = await launchChromium();
    const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
    // Lets the browser finish starting, which takes both cores.
    await page.waitForTimeout(1000);
    results.push(await measure(page).finally(() => browser.close()));
  }
  return results;
}

/** Runs in the page. From Enter until every digit can be copied. */
function timeTypedSum() {
  const root = document.querySelector("swap-sums").shadowRoot;
  window.typed = new Promise((resolve) => {
    root.addEventListener(
      "keydown",
      ({ timeStamp }) => {
        const look = () =>
          root.querySelector(".of-sum .length ~ .copy") && resolve(performance.now() - timeStamp);
        new MutationObserver(look).observe(root, { childList: true, subtree: true });
      },
      true,
    );
  });
}

async function typedSum(page, site) {
  await page.goto(`${site}#view=sums`);
  const box = page.getByLabel("Number of terms");
  await box.fill(`${TERMS}`);
  await page.waitForTimeout(TYPING_MILLISECONDS);
  await page.evaluate(timeTypedSum);
  await box.press("Enter");
  const ours = await page.evaluate(() => window.typed);
  await page.waitForTimeout(TYPING_MILLISECONDS);
  const [theirs, digits] = await page.evaluate(`{
    const start = performance.now(), digits = (${closedForm})(${TERMS});
    [performance.now() - start, digits];
  }`);
  await page.locator(".of-sum [aria-expanded]").click();
  assert.ok((await page.locator("textarea").inputValue()) === digits);
  return { ours, theirs };
}

async function firstMove(page, site) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_LINK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // It taps in the first frame that has a counter to tap, and stops the clock in the next.
  await page.addInitScript(async () => {
    const counter = () =>
      document.querySelector("[data-lead]")?.shadowRoot?.querySelector(".movable");
    addEventListener("swap-move", () =>
      requestAnimationFrame(() => Object.assign(window, { moved: performance.now() })),
    );
    while (!counter()) await new Promise(requestAnimationFrame);
    counter().click();
  });
  await page.goto(site);
  const moved = await page.waitForFunction(() => window.moved, undefined, { polling: 500 });
  const painted = await page.evaluate(
    () => performance.getEntriesByName("first-contentful-paint")[0].startTime,
  );
  return { moved: await moved.jsonValue(), painted };
}

export async function measureFirst() {
  const { server, url } = await serve(gzipped(filesIn("dist/site")));
  const middle = (results, name) => median(results.map((result) => result[name]));
  const sums = await inFreshPages((page) => typedSum(page, url));
  report(
    "The first sum of 10^6 terms, typed in a fresh page",
    "ms",
    ["from Enter to every digit", middle(sums, "ours")],
    ["BigInt's first, in that page", middle(sums, "theirs")],
    1 / 3,
  );
  const moves = await inFreshPages((page) => firstMove(page, url));
  const moved = middle(moves, "moved");
  report(
    "The front page on a throttled phone",
    "ms",
    ["the first move", moved],
    ["the first words", middle(moves, "painted")],
  );
  console.log(`  at most ${figure(MOST_SECONDS)} s: ${verdict(moved <= 1000 * MOST_SECONDS)}`);
  server.close();
}
