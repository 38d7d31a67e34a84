// Worksheets and saved pictures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  button,
  downloaded,
  enter,
  offerPictures,
  seeText,
  textOf,
  visit,
} from "../support/actions.js";
import { goalOf, line, shifted, solutionOf, startOf } from "../support/data.js";
import { test } from "../support/test.js";

const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

test("the homework and the chairs are a page each, and then the key", async ({ openSite }) => {
  for (const sheet of [
    "homework&sizes=1-6&address=example.org&pieces=checkers",
    "chairs",
    "chairs&sizes=1",
  ]) {
    const page = await openSite(`#view=worksheet&sheet=${sheet}`);
    for (const format of ["A4", "Letter"]) {
      assert.equal(pagesIn(await page.pdf({ format })), 2, `${sheet} ${format}`);
    }
  }
});

test("worksheets fit A4 and Letter, and their key is right", async ({ openSite }) => {
  for (const sizes of ["1,2,3,4", "1,2,3,4,1x4,3x2"]) {
    const page = await openSite(`#view=worksheet&sizes=${sizes}`, { colorScheme: "dark" });
    for (const format of ["A4", "Letter"])
      assert.equal(pagesIn(await page.pdf({ format })), 3, `${sizes} ${format}`);
  }
  const page = await openSite("#view=worksheet&rules=free");
  await enter(page, "Sizes", "3, 2 × 5");
  const unequal = line.solutions.find(({ red, blue }) => red === 2 && blue === 5);
  const key = page.locator(".page").last();
  assert.deepEqual(await key.locator(".boxes").allTextContents(), [
    solutionOf(3).notation,
    unequal.notation,
  ]);
  assert.deepEqual(
    (await key.locator("td").allTextContents()).map(Number),
    [15, 9, 6, 17, 10, 7, 120, 100, 20],
  );
  assert.deepEqual(
    [await page.locator(".cut .red").count(), await page.locator(".cut .blue").count()],
    [3, 5],
  );
  await seeText(page, ".pages", /either way/);

  await enter(page, "Sizes", "7");
  await seeText(page, "#sizes-problem", /7 is too large.*1 to 6/);
  await page.getByLabel("Answer key").uncheck();
  assert.doesNotMatch(await textOf(page, ".pages"), /SJS|120|n\(n/);
  await visit(page, "Lesson");
  await button(page, "Reveal the answer").waitFor();
});

/** Runs in the page: the frames of an image file, as pixels. */
async function decode([bytes, type]) {
  const blob = new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], { type });
  const pixelsOf = (image, width, height) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, width, height);
  };
  if (type.includes("svg")) {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
    await image.decode();
    return [pixelsOf(image, image.width, image.height)];
  }
  const decoder = new ImageDecoder({ data: await blob.arrayBuffer(), type });
  await decoder.tracks.ready;
  const frames = [];
  for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    frames.push(pixelsOf(image, image.displayWidth, image.displayHeight));
  }
  return frames;
}

/** Runs in the page: for each frame, the letters that its colours spell at these fractions of it. */
function spell(frames, points) {
  return frames.map(({ data, width, height }) =>
    points
      .map(([x, y]) => {
        const at = 4 * (Math.round(y * height) * width + Math.round(x * width));
        const warmth = data[at] - data[at + 2];
        return warmth > 80 ? "R" : warmth < -80 ? "B" : ".";
      })
      .join(""),
  );
}

/** Runs in the page: how much of the ink in the picture is not in the screenshot, or the reverse. */
function mismatch([[picture], [screen]]) {
  const margin = (0.04 * Math.min(picture.width, picture.height)) / 1.08;
  const shrunk = new OffscreenCanvas(screen.width, screen.height).getContext("2d");
  const whole = new OffscreenCanvas(picture.width, picture.height);
  whole.getContext("2d").putImageData(picture, 0, 0);
  shrunk.imageSmoothingQuality = "high";
  shrunk.drawImage(
    whole,
    margin,
    margin,
    picture.width - 2 * margin,
    // Any key is below this.
    ((picture.width - 2 * margin) * screen.height) / screen.width,
    0,
    0,
    screen.width,
    screen.height,
  );
  const { data } = shrunk.getImageData(0, 0, screen.width, screen.height);
  // In blocks, so that edges which are smoothed differently do not count.
  const blocks = new Map();
  for (let at = 0; at < data.length; at++) {
    const pixel = at >> 2;
    const block = `${(pixel % screen.width) >> 4} ${(pixel / screen.width) >> 4} ${at % 4}`;
    blocks.set(block, (blocks.get(block) ?? 0) + data[at] - screen.data[at]);
  }
  return Math.max(...[...blocks.values()].map(Math.abs)) / 256;
}

const TYPES = { SVG: "image/svg+xml", PNG: "image/png", GIF: "image/gif" };
const framesOf = (page, bytes, format) =>
  page.evaluateHandle(decode, [bytes.toString("base64"), TYPES[format]]);
const saved = async (page, name, format) =>
  framesOf(page, readFileSync(await downloaded(page, `Save ${name} as ${format}`)), format);

// A drawing is painted at the nearest pixel, but a locator's screenshot rounds its box outwards.
async function screenshotOf(page, selector) {
  const box = await page.locator(selector).boundingBox();
  const clip = Object.fromEntries(Object.entries(box).map(([key, px]) => [key, Math.round(px)]));
  return page.screenshot({
    clip,
    style: ".save { visibility: hidden } .stage { background: none !important }",
  });
}

for (const [fragment, name, selector, colorScheme] of [
  ["#pieces=frogs&moves=3.5", "board", ".drawing", "dark"],
  ["#view=pell", "plot", ".plot > svg", "light"],
  ["#view=why&argument=3&at=7", "pairs", "[data-name=Pairs]", "light"],
]) {
  test(`the ${name} saved from ${fragment} matches the screen`, async ({ openSite }) => {
    const page = await openSite(fragment, {
      colorScheme,
      viewport: { width: 1280, height: 1200 },
    });
    await offerPictures(page);
    const screen = await framesOf(page, await screenshotOf(page, selector), "PNG");
    for (const format of ["SVG", "PNG"]) {
      const worst = await page.evaluate(mismatch, [await saved(page, name, format), screen]);
      assert.ok(worst < 20, `${format}: a block differs by ${worst} levels of 255`);
    }
  });
}

test("the strip and the GIF show each position of the solution in turn", async ({ openSite }) => {
  const page = await openSite("#red=2&blue=2");
  await offerPictures(page);
  const positions = [startOf(2, 2)];
  for (const from of solutionOf(2).moves) positions.push(shifted(positions.at(-1), from));
  const squares = [0, 1, 2, 3, 4];

  // Low on each counter, under its mark.
  const inStrip = positions.flatMap((_, row) =>
    squares.map((at) => [(24 + 150 + 100 * at) / 648, (24 + 110 * row + 80) / 1038]),
  );
  assert.deepEqual(await (await saved(page, "solution strip", "PNG")).evaluate(spell, inStrip), [
    positions.join(""),
  ]);

  const frames = await (await saved(page, "animation", "GIF")).evaluate(
    spell,
    squares.map((at) => [(12 + (696 * (64 + 100 * at)) / 527) / 720, 0.5 + (0.31 * 271) / 720]),
  );
  assert.deepEqual(
    frames.filter((_, frame) => frame % 8 === 0),
    positions,
  );
  assert.equal(frames.at(-1), goalOf(2, 2));
});

test("a solution that is too long or hidden is not saved", async ({ openSite }) => {
  const page = await openSite("#red=30&blue=30");
  await offerPictures(page);
  await button(page, "Save animation as GIF").click();
  await seeText(page, ".saver .problem", /up to 440 moves/);

  const hidden = await openSite("#hide=solution");
  await offerPictures(hidden);
  await seeText(hidden, ".saver", /^Board\s*SVG\s*PNG$/);
});
