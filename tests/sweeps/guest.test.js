// What the figures must not do to the page around them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  eventually,
  FIGURES,
  frames,
  listen,
  play,
  seeJobs,
  seePosition,
  seeText,
  square,
  swipe,
  useFigures,
  watchWorkers,
  whenReady,
} from "../support/actions.js";
import { embedScript, hostPage } from "../support/servers.js";
import { PHONE, test } from "../support/test.js";
import { sized } from "../support/tier.js";

const SPACER = '<div style="height: 3000px"></div>';
const LOOPING = '<swap-board autoplay loop speed="30"></swap-board>';

test("no globals, styles, elements or address changes are left on the host", async ({
  openHost,
}) => {
  const traces = `() => [Object.getOwnPropertyNames(window).filter((name) => !/^__(pw|playwright)/.test(name)),
    document.styleSheets.length, document.adoptedStyleSheets.length, document.head.children.length, location.href, history.length]`;
  const page = await openHost(
    `<body><script>const before = (${traces})()</script>${embedScript}${FIGURES}`,
  );
  await useFigures(page);
  const [before, after] = await page.evaluate(`[before, (${traces})()]`);
  assert.deepEqual(after, before);
});

test("keys go to a figure only while it has the focus", async ({ openHost }) => {
  const page = await openHost(`${embedScript}<swap-board></swap-board>
    <script>const keys = []; addEventListener("keydown", (event) => keys.push(event.key))</script>`);
  await page.keyboard.press("ArrowLeft");
  await play(page, [2]);
  for (const key of ["ArrowRight", "k", "Escape"]) await page.keyboard.press(key);
  await page.mouse.click(5, 790);
  await page.keyboard.press("Control+z");
  assert.deepEqual(await page.evaluate("keys"), ["ArrowLeft", "Escape", "Control", "z"]);
  await seePosition(page, "RR.RBBB");
});

test("a wheel or a swipe that starts on a counter scrolls the page", async ({ openHost }) => {
  const body = `${embedScript}<div style="height: 300px"></div><swap-board></swap-board>${SPACER}`;
  for (const how of ["wheel", "swipe"]) {
    const page = await openHost(body, PHONE);
    const box = await square(page, 2).boundingBox();
    const x = box.x + 20;
    const y = box.y + 20;
    if (how === "wheel") {
      await page.mouse.move(x, y);
      await page.mouse.wheel(0, 200);
    } else {
      await swipe(page, [x, y], [0, -180]);
    }
    await eventually(() => page.evaluate(() => scrollY > 50), true);
    await seePosition(page, "RRR.BBB");
  }
});

test("nothing plays or is summed until it is in sight, and play stops out of sight", async ({
  openHost,
}) => {
  const page = await openHost(
    `${embedScript}${SPACER}<swap-pell></swap-pell><swap-sums></swap-sums>${LOOPING}`,
    {
      viewport: { width: 1280, height: 1400 },
    },
  );
  const moved = await listen(page, "swap-move");
  const framesAskedFor = () =>
    page.evaluate(async () => {
      const request = window.requestAnimationFrame;
      let asked = 0;
      window.requestAnimationFrame = (callback) => ++asked && request(callback);
      for (let frame = 0; frame < 20; frame++) await new Promise(request);
      window.requestAnimationFrame = request;
      return asked;
    });
  await eventually(framesAskedFor, 0);
  assert.deepEqual([await moved(), page.workers()], [[], []]);
  await page.locator("swap-board").scrollIntoViewIfNeeded();
  await seeText(page, ".answer .sum", "99");
  await page.locator("swap-pell .sum").waitFor();
  await page.locator("swap-board").scrollIntoViewIfNeeded();
  await eventually(async () => (await moved()).length > 0, true);
  await page.evaluate(() => scrollTo(0, 0));
  await eventually(framesAskedFor, 0);
});

test("removed figures give back their workers and their memory", async ({ openHost }) => {
  const figures = `<swap-pell></swap-pell>${LOOPING}<swap-sums terms="1e8"></swap-sums>`;
  const options = { before: watchWorkers, viewport: { width: 1280, height: 2000 } };
  const page = await openHost(`${embedScript}<main>${figures}</main>`, options);
  await page.getByText("Work out every digit").click();
  await page.locator("progress[value]").waitFor();
  await page.evaluate(() => {
    const main = document.querySelector("main");
    window.removed = [...main.children].map((figure) => new WeakRef(figure));
    main.replaceChildren();
  });
  await seeJobs(page, { running: 0, abandoned: 1 });
  await eventually(() => page.workers().length, 0);
  await eventually(async () => {
    await page.requestGC();
    return page.evaluate(() => window.removed.filter((figure) => figure.deref()).length);
  }, 0);
});

test("the theme follows the host's text, unless it is given", async ({ openHost }) => {
  const page = await openHost(
    `${embedScript}<swap-board></swap-board><swap-board theme="light"></swap-board>`,
  );
  const themes = () =>
    page.locator(".card").evaluateAll((cards) => cards.map((card) => card.classList[1]));
  assert.deepEqual(await themes(), ["light", "light"]);
  await page.evaluate(() => document.body.style.setProperty("color", "oklch(0.9 0.02 250)"));
  await eventually(themes, ["dark", "light"]);
  await page.evaluate(() => document.body.style.setProperty("--swap-red", "rgb(1, 2, 3)"));
  assert.equal(
    await page
      .locator(".red .face")
      .first()
      .evaluate((face) => getComputedStyle(face).fill),
    "rgb(1, 2, 3)",
  );
});

test("the documented heights hold each figure, so nothing jumps", async ({ openHost }) => {
  const docs = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
  const rows = [...docs.matchAll(/^\| `<(swap-\w+)>`([^|]*)\| ([\d,]+) \| ([\d,]+) \|$/gm)];
  const examples = [
    ['rules="strict"', 'red="50" blue="50" at="900"', 'red="1" blue="1" moves="1.3.2"'],
    ['picture at="3"', 'red="1e6" blue="1e6" rules="strict" moves="~5"'],
    ['argument="5"', 'red="12" blue="12" at="100"', 'argument="4" red="12" blue="12" at="100"'],
    ["", 'term="10"'],
    ['terms="1000" term="1000"'],
    ['step="1"', 'step="2" n="70"', 'step="3" term="12"', 'step="4"'],
    [""],
    ['terms="50"', 'terms="10000" from="9991"', 'terms="10^100 - 1" modulus="10^99 - 3"'],
  ];
  assert.equal(rows.length, examples.length);
  const figures = rows.flatMap(([, tag, , wide, narrow], row) =>
    examples[row].map((attributes) => ({ html: `<${tag} ${attributes}></${tag}>`, wide, narrow })),
  );
  const page = await openHost(
    `<body style="margin: 0">${embedScript}${figures.map(({ html }) => html).join("")}`,
    { viewport: { width: 320, height: 24_000 } },
  );
  await page.locator(".graph").waitFor();
  for (const width of sized([320, 650, 700], [320, 360, 560, 650, 700, 800, 1400])) {
    await page.setViewportSize({ width, height: 24_000 });
    await frames(page, 4);
    const heights = await page
      .locator("body > :not(script)")
      .evaluateAll((all) => all.map((figure) => figure.offsetHeight));
    for (const [place, { html, wide, narrow }] of figures.entries()) {
      const reserved = Number((width < 700 ? narrow : wide).replace(",", ""));
      assert.ok(
        heights[place] > 300 && heights[place] <= reserved,
        `${html} at ${width}: ${heights[place]}`,
      );
    }
  }
});

test("the board prints without backgrounds", async ({ newPage }) => {
  const page = await newPage();
  await page.goto(hostPage(`${embedScript}<swap-board theme="dark"></swap-board>`));
  await whenReady(page);
  await page.emulateMedia({ media: "print" });
  const colour = (selector, property) =>
    page
      .locator(selector)
      .first()
      .evaluate((part, property) => getComputedStyle(part)[property], property);
  assert.equal(await colour(".headline p", "color"), "rgb(31, 35, 40)");
  assert.equal(await colour(".blue .face", "fill"), "rgb(0, 114, 178)");
});
