// Redraws the pictures that are kept in the repository, each from the real thing.
// `npm run gallery -- pell-plot` draws only that figure.

import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { read } from "./bundle/files.js";
import { build } from "./bundle/index.js";
import { main, root } from "./run.js";

/** @import { Page } from "@playwright/test" */

const [, , only] = process.argv;
const PHONE = { width: 390, height: 640 };
/** A solution for three a side, by squares from 1. */
const MOVES = [3, 5, 6, 4, 2, 1, 3, 5, 7, 6, 4, 2, 3, 5, 4];
const FRAME_MILLISECONDS = 70;
/** The first story's figures whose sliders are filmed. */
const SLID = [
  { id: "played", name: "at", most: 24 },
  ...["folded", "eight", "sliding"].map((id) => ({ id, name: "progress", most: 1 })),
];
const SLIDING_FRAMES = 12;

/** @type {(page: Page, square: number) => Promise<void>} */
const tap = (page, square) =>
  page.locator(`#three [data-square="${square - 1}"]`).dispatchEvent("click");

/**
 * Those in docs/embedding.md, from the line of HTML beside each.
 * @type {(page: Page, site: string) => Promise<void>}
 */
async function drawFigures(page, site) {
  await page.setViewportSize({ width: 320, height: 800 });
  for (const [, file = "", line] of read("docs/embedding.md").matchAll(
    /src="(gallery.*?)".*`(.*)`/g,
  )) {
    if (only && file !== `gallery/${only}.png`) continue;
    await page.goto(`${site}embed.html`);
    await page.setContent(
      `<!doctype html><div style="display: flow-root; font-size: 24px">${line}</div>`,
    );
    await page.evaluate(() => Reflect.get(document.querySelector("[figure]") ?? {}, "ready"));
    await page.locator("body > div").screenshot({ path: join(root, "docs", file) });
  }
}

/**
 * Opens the front page with its clock stopped, so that each frame is taken at a known time.
 * @type {(page: Page, site: string) => Promise<void>}
 */
async function openStill(page, site) {
  await page.clock.install({ time: 0 });
  await page.goto(site);
  await page.locator("#three .drawing").waitFor();
  await page.locator("swap-board .inline").waitFor();
  await page.clock.pauseAt(60_000);
}

/**
 * The picture for shared links.
 * @type {(page: Page, site: string) => Promise<void>}
 */
async function drawPreview(page, site) {
  await page.setViewportSize({ width: 1200, height: 900 });
  await openStill(page, site);
  await page.addStyleTag({
    content:
      "header, footer, #offline, figcaption, article p, section + section { display: none !important } h1 { padding: 0.6em 0 0.3em; zoom: 1.4 }",
  });
  for (const square of MOVES.slice(0, 2)) {
    await page.clock.runFor(1000);
    await tap(page, square);
  }
  await page.clock.runFor(130);
  await page.screenshot({
    path: join(root, "www/page/preview.png"),
    clip: { x: 0, y: 0, width: 1200, height: 630 },
  });
}

/**
 * For a home screen, which may cut its corners off.
 * @type {(page: Page) => Promise<void>}
 */
async function drawIcon(page) {
  await page.setViewportSize({ width: 512, height: 512 });
  await page.setContent(`<body style="margin:0;background:#efe9dc"><svg viewBox="-5 -5 30 30" display="block">
    <rect x="8" y="8" width="12" height="12" rx="3" fill="#0072b2"/><circle cx="6.5" cy="6.5" r="6.5" fill="#d6481a"/></svg>`);
  await page.screenshot({ path: join(root, "www/page/icon.png") });
}

/**
 * The README's animation: a game on a phone, then some of the story's sliders.
 * @type {(page: Page, site: string) => Promise<void>}
 */
async function filmStory(page, site) {
  /** @type {typeof import("gifenc")} Its build for Node is not a module. */
  const { applyPalette, GIFEncoder, quantize } = createRequire(import.meta.url)("gifenc");
  const { PNG } = await import("pngjs");
  const gif = GIFEncoder();
  /** @param {number} delay */
  async function shoot(delay) {
    const { data, width, height } = PNG.sync.read(await page.screenshot());
    const pixels = new Uint8ClampedArray(data);
    const palette = quantize(pixels, 32);
    gif.writeFrame(applyPalette(pixels, palette), width, height, { palette, delay });
  }
  await page.setViewportSize(PHONE);
  await openStill(page, site);
  await shoot(900);
  for (const square of MOVES) {
    await tap(page, square);
    for (let frame = 0; frame < 3; frame++) {
      await page.clock.runFor(100);
      await shoot(FRAME_MILLISECONDS);
    }
  }
  for (let frame = 0; frame < 10; frame++) {
    await page.clock.runFor(100);
    await shoot(FRAME_MILLISECONDS);
  }
  await shoot(900);
  await page.clock.resume();
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const { id, name, most } of SLID) {
    const figure = page.locator(`#${id}`);
    await page
      .locator("figure", { has: figure })
      .evaluate((part) => part.scrollIntoView({ block: "center" }));
    await figure.locator("svg").first().waitFor();
    await page.locator("figure", { has: figure }).locator("svg").last().waitFor();
    for (let frame = 0; frame <= SLIDING_FRAMES; frame++) {
      const set = { [name]: (most * frame) / SLIDING_FRAMES };
      await figure.evaluate((element, set) => void Object.assign(element, set), set);
      await shoot(frame % SLIDING_FRAMES === 0 ? 800 : 1.5 * FRAME_MILLISECONDS);
    }
  }
  gif.finish();
  writeFileSync(join(root, "docs/story.gif"), gif.bytes());
}

await main(async () => {
  await build();
  const { chromium } = await import("@playwright/test");
  const { filesIn, serve } = await import("./serve.js");
  const { findChromium } = await import("./setup/chromium.js");
  const { server, url } = await serve(filesIn("dist/site"));
  const browser = await chromium.launch({ executablePath: findChromium() });
  for (const draw of only ? [drawFigures] : [drawFigures, drawPreview, drawIcon, filmStory])
    await draw(await browser.newPage(), url);
  await browser.close();
  server.close();
});
