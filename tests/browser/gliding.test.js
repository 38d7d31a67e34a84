// Figures on their way between states.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  button,
  downloaded,
  eventually,
  offerPictures,
  openShare,
  reopen,
} from "../support/actions.js";
import { embedScript, hostPage } from "../support/servers.js";
import { expect, test } from "../support/test.js";

const CHANGES = [
  ['swap-pell figure="triangle" n="3"', "n", "10"],
  ['swap-pell figure="square" n="3" progress="0.8"', "progress", "1"],
  ['swap-pell figure="plot"', "terms", "30"],
  ['swap-pell figure="plot"', "scale", "chains"],
  ['swap-pell figure="plot" scale="linear"', "terms", "400"],
  ['swap-pell figure="hyperbola" progress="0.8"', "progress", "1"],
  ['swap-pell figure="descent" progress="0.8"', "progress", "1"],
  ['swap-proof figure="fold"', "red", "5"],
  ['swap-proof figure="pattern" at="2"', "at", "9"],
  ['swap-proof figure="couples" at="2"', "at", "4"],
  ['swap-sums figure="stack" terms="3"', "terms", "6"],
  ['swap-army figure="collapse" column="4"', "column", "5"],
  ['swap-army figure="needs" n="0" progress="0.8"', "progress", "1"],
  ['swap-army figure="hump" n="3"', "n", "9"],
  ['swap-army figure="board" column="3" at="0"', "at", "4"],
  ['swap-board figure="board" at="0"', "at", "8"],
  ['swap-board figure="cube" shape="3x3x3" at="0"', "at", "5"],
];

/** Runs in the page: the different pictures that follow a change, until ten frames ask for no other. */
async function picturesAfter(figure, [name, value]) {
  const picture = () =>
    [...figure.shadowRoot.querySelectorAll("svg")]
      .map((svg) => svg.outerHTML)
      .join("")
      .replace(/<!--.*?-->/g, "");
  const request = window.requestAnimationFrame;
  const seen = [picture()];
  let quiet = 0;
  window.requestAnimationFrame = (callback) => {
    quiet = 0;
    return request(callback);
  };
  figure.setAttribute(name, value);
  await figure.ready;
  for (; quiet < 10; quiet++) {
    await new Promise(request);
    if (picture() !== seen.at(-1)) seen.push(picture());
  }
  return seen;
}

/** The middle of each circle in a path. */
const ridersIn = (path) =>
  [...path.matchAll(/M(\S+) (\S+)m/g)].map((found) => found.slice(1).map(Math.round));

async function watch(page, [tag, ...change]) {
  await reopen(page, hostPage(`${embedScript}<${tag}></${tag.split(" ")[0]}>`));
  const figure = page.locator("body > [figure]");
  await figure.locator("svg").first().waitFor();
  return figure.evaluate(picturesAfter, change);
}

for (const change of CHANGES) {
  test(`${change.join(" ")} moves, and then rests on the picture that reduced motion shows at once`, async ({
    newPage,
  }) => {
    const page = await newPage();
    const moving = await watch(page, change);
    await page.emulateMedia({ reducedMotion: "reduce" });
    const still = await watch(page, change);
    assert.ok(moving.length > 4 && still.length <= 3, `${moving.length} ${still.length}`);
    assert.equal(moving.at(-1), still.at(-1));
    assert.doesNotMatch(moving.join(), /NaN|Infinity/);
  });
}

test("a change in mid-flight turns back with no jump, and printing shows the end", async ({
  newPage,
}) => {
  const page = await newPage();
  await page.clock.install();
  await reopen(
    page,
    hostPage(`${embedScript}<swap-pell figure="hyperbola" progress="0"></swap-pell>`),
  );
  const figure = page.locator("swap-pell");
  const rider = figure.locator(".point.chain-a:not(.hollow)");
  const set = (progress) =>
    figure.evaluate((pell, progress) => pell.setAttribute("progress", progress), progress);
  const after = async (milliseconds) => {
    await page.clock.runFor(milliseconds);
    return ridersIn(await rider.getAttribute("d"))[2][0];
  };
  await rider.waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  const start = await after(0);
  await set("1");
  const [first, second] = [await after(1000), await after(32)];
  await set("0");
  const third = await after(32);
  assert.ok(
    start < first && first < second && second < third && third - second < 1.5 * (second - first),
  );
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await after(0), start);
});

test("a whole step of the hyperbola takes each point to the next on its chain", async ({
  openHost,
}) => {
  const figures = [0, 1].map(
    (progress) => `<swap-pell figure="hyperbola" progress="${progress}"></swap-pell>`,
  );
  const page = await openHost(embedScript + figures.join(""), {
    viewport: { width: 800, height: 900 },
  });
  const [before, after] = await page.locator("swap-pell").all();
  const riders = async (figure) =>
    ridersIn(await figure.locator(".point.chain-a:not(.hollow)").getAttribute("d"));
  await expect(before.locator(".label.chain-a")).toHaveText(["(−5, 2)", "(1, 1)", "(11, 4)"]);
  const marked = await before
    .locator("circle.hollow")
    .evaluateAll((all) =>
      all.map((circle) => ["cx", "cy"].map((name) => Math.round(circle.getAttribute(name)))),
    );
  assert.deepEqual((await riders(before)).slice(1), marked);
  assert.deepEqual((await riders(after)).slice(0, -1), marked);
});

test("a drag turns the cube", async ({ openHost }) => {
  const page = await openHost(
    `${embedScript}<swap-board figure="cube" shape="3x3x3"></swap-board>`,
  );
  const wires = () => page.locator(".wire").getAttribute("d");
  const before = await wires();
  await page
    .getByRole("slider")
    .dragTo(page.getByRole("slider"), { targetPosition: { x: 200, y: 100 } });
  await eventually(async () => (await wires()) !== before, true);
});

/** Runs in the page: a GIF's size and frames, and whether there is ink where its caption goes. */
async function readGif(bytes) {
  const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const { image } = await decoder.decode();
  const pen = new OffscreenCanvas(720, 720).getContext("2d");
  pen.drawImage(image, 0, 0);
  const hasCaption = pen.getImageData(0, 665, 720, 25).data.some((level) => level < 100);
  const size = [image.displayWidth, image.displayHeight];
  image.close();
  return {
    size,
    moves: decoder.tracks.selectedTrack.frameCount > 4,
    hasCaption,
  };
}

test("the hyperbola and the soldiers save as square GIFs, with any caption", async ({
  openSite,
}) => {
  const page = await openSite("#view=pell&figure=hyperbola");
  const saved = async (name) =>
    page.evaluate(readGif, [...readFileSync(await downloaded(page, name))]);
  await openShare(page);
  assert.equal((await saved("Save as a GIF")).hasCaption, false);
  await page.getByLabel("Caption").fill("One step");
  assert.deepEqual(await saved("Save as a GIF"), {
    size: [720, 720],
    moves: true,
    hasCaption: true,
  });
  await button(page, "Close").click();
  await page.evaluate(() => location.assign("#view=army&column=1"));
  await page.locator(".field").waitFor();
  await offerPictures(page);
  const { size, moves } = await saved("Save animation as GIF");
  assert.deepEqual({ size, moves }, { size: [720, 720], moves: true });
});
