// The figures at work inside other people's pages.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/run.js";
import {
  button,
  eventually,
  FIGURES,
  play,
  positionOf,
  reopen,
  seePosition,
  seeText,
  square,
  swipe,
  useFigures,
  whenReady,
} from "../support/actions.js";
import {
  dist,
  embedScript,
  emptyFolder,
  hostPage,
  serveFolder,
  site,
  siteOnDisk,
} from "../support/servers.js";
import { expect, PHONE, test } from "../support/test.js";

const policy = (rules) => ({
  headers: { "content-security-policy": `default-src 'none'; img-src *; ${rules}` },
});

test("from a file", async ({ open }) => {
  const post = join(emptyFolder(), "post.html");
  writeFileSync(post, `<script src="${siteOnDisk}embed.js"></script>${FIGURES}`);
  await useFigures(await open(pathToFileURL(post).href));
});

test("from another origin without CORS, with a worker", async ({ newPage }) => {
  const page = await newPage();
  const worker = page.waitForEvent("worker");
  await page.goto(hostPage(embedScript + FIGURES));
  await useFigures(page);
  assert.match((await worker).url(), /^blob:/);
});

test("in a sandboxed iframe", async ({ newPage }) => {
  const page = await newPage();
  const frame = (address) =>
    `<iframe sandbox="allow-scripts" width="900" height="700" src="${address}"></iframe>`;
  await page.goto(
    hostPage(
      frame(hostPage(embedScript + FIGURES)) + frame(`${site}embed.html#view=sums&terms=200`),
    ),
  );
  await useFigures(page.frameLocator("iframe >> nth=0"));
  const alone = page.frameLocator("iframe >> nth=1");
  await page.locator("iframe >> nth=1").scrollIntoViewIfNeeded();
  await seeText(alone, ".of-sum .length", "77 digits");
  await button(alone, "All digits").click();
  await expect(alone.locator("textarea")).toHaveValue(/^\d{77}$/);
});

test("where the clipboard is refused, the digits are selected", async ({ openHost }) => {
  const headers = { "permissions-policy": "clipboard-write=()" };
  const page = await openHost(`${embedScript}<swap-sums></swap-sums>`, {
    headers,
    expected: /policy/i,
  });
  await button(page, "Copy").click();
  const selected = (box) => box.value.slice(box.selectionStart, box.selectionEnd);
  assert.equal(await page.locator("textarea:focus").evaluate(selected), "99");
});

test("embed.html fits its frame", async ({ newPage }) => {
  const page = await newPage();
  for (const [width, height, view] of [
    [700, 520, "play"],
    [600, 400, "play"],
    [340, 320, "play"],
    [800, 750, "pell"],
    [500, 480, "sums"],
  ]) {
    await page.setViewportSize({ width, height });
    await reopen(page, `${site}embed.html#view=${view}`);
    const size = () =>
      page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
    await eventually(size, [width, height]);
    await expect(page.getByRole("navigation")).toHaveCount(0);
  }
});

test("under a strict policy that allows workers", async ({ openHost }) => {
  const rules = `script-src ${dist} 'wasm-unsafe-eval'; worker-src blob:`;
  const page = await openHost(embedScript + FIGURES, policy(rules));
  await useFigures(page);
  assert.ok((await square(page, 0).boundingBox()).width > 100);
});

test("under a strict policy with a nonce and no workers", async ({ openHost }) => {
  const script = embedScript.replace("<script", '<script nonce="once"');
  const options = { ...policy("script-src 'nonce-once' 'wasm-unsafe-eval'"), expected: /worker/ };
  await useFigures(await openHost(script + FIGURES, options));
});

test("under a policy that forbids WebAssembly, each figure says so", async ({ openHost }) => {
  const page = await openHost(embedScript + FIGURES, {
    ...policy(`script-src ${dist}`),
    expected: /WebAssembly/,
  });
  await expect(page.getByText("'wasm-unsafe-eval'")).toHaveCount(3);
});

test("in a right-to-left page with aggressive styles and a 10 px root font", async ({
  openHost,
}) => {
  const styles = `<style>html { font-size: 10px }
    * { color: #600 !important; font: italic 9px/4 cursive !important; letter-spacing: 4px; text-transform: uppercase; --paper: red }
    button, svg, p, table, input { display: none !important }</style>`;
  const looks = (page) =>
    page.locator("swap-board :is(.headline p, button)").evaluateAll((parts) =>
      parts.map((part) => {
        const { font, color, letterSpacing, textTransform, direction } = getComputedStyle(part);
        const { x, width, height } = part.getBoundingClientRect();
        return [font, color, letterSpacing, textTransform, direction, x, width, height];
      }),
    );
  const plain = await openHost(embedScript + FIGURES);
  const page = await openHost(`<html dir="rtl">${styles}${embedScript}${FIGURES}`);
  assert.ok((await looks(plain)).length > 5);
  assert.deepEqual(await looks(page), await looks(plain));
  await useFigures(page);
});

test("in a page with no doctype", async ({ open, openHost }) => {
  const looks = (page) =>
    page.locator(".frame *").evaluateAll((parts) =>
      parts.map((part) => {
        const { font, color, fill, stroke } = getComputedStyle(part);
        return [font, color, fill, stroke].join();
      }),
    );
  const post = join(emptyFolder(), "post.html");
  writeFileSync(post, `<script src="${siteOnDisk}embed.js"></script>${FIGURES}`);
  const tall = { viewport: { width: 1280, height: 2000 } };
  const page = await open(pathToFileURL(post).href, tall);
  assert.equal(await page.evaluate(() => document.compatMode), "BackCompat");
  assert.deepEqual(await looks(page), await looks(await openHost(embedScript + FIGURES, tall)));
});

test("in a hidden tab that is later shown, and after being moved", async ({ openHost }) => {
  const long = '<swap-board red="50" blue="50"></swap-board>';
  const page = await openHost(
    `${embedScript}<main hidden>${FIGURES}</main><aside hidden>${long}</aside>`,
  );
  await page.evaluate(() => document.querySelector("main").removeAttribute("hidden"));
  await useFigures(page.locator("main"));
  const gapInView = async () => {
    const { x } = await square(page.locator("aside"), 50).boundingBox();
    return x > 0 && x < 1280;
  };
  await page.evaluate(() => {
    document.querySelector("main").remove();
    document.querySelector("aside").hidden = false;
  });
  await eventually(gapInView, true);
  await page.evaluate(() => document.body.append(document.querySelector("aside")));
  await eventually(gapInView, true);
});

test("in a parent that shrinks to fit", async ({ openHost }) => {
  for (const style of [
    "display: flex",
    "float: left",
    "display: flex; flex-direction: column; align-items: center",
  ]) {
    const page = await openHost(
      `${embedScript}<div style="max-width: 100%; ${style}"><swap-board></swap-board></div>`,
      PHONE,
    );
    const { width } = await page.locator(".card").boundingBox();
    assert.ok(width > 300 && width <= 360, `${style}: ${width}`);
  }
});

test("with the script included three times, among globals that could confuse it", async ({
  openHost,
}) => {
  const globals =
    "<script>var Window = {}, define = null, require = null, process = { env: {} }</script>";
  await useFigures(await openHost(globals + embedScript + FIGURES + embedScript + embedScript));
});

test("in a reveal.js deck, which turns only for its own keys and swipes", async ({ openHost }) => {
  const reveal = await serveFolder(join(root, "node_modules/reveal.js/dist"));
  const page = await openHost(
    `<link rel="stylesheet" href="${reveal}reveal.css"><link rel="stylesheet" href="${reveal}theme/black.css">
    <div class="reveal"><div class="slides"><section>One</section><section><swap-board></swap-board></section><section>Three</section></div></div>
    ${embedScript}<script src="${reveal}reveal.js"></script><script>Reveal.initialize({ transition: "none" })</script>`,
    { hasTouch: true },
  );
  const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
  await page.waitForFunction(() => window.Reveal.isReady());
  await page.keyboard.press("ArrowRight");
  await play(page, [2]);
  for (const key of ["ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
  assert.deepEqual([await positionOf(page), await slide()], ["RRBR.BB", 1]);

  const { x, y, width } = await square(page, 5).boundingBox();
  await swipe(page, [x + width / 2, y + width / 2], [-width, 0]);
  assert.deepEqual([await positionOf(page), await slide()], ["RRBRB.B", 1]);
  await expect(page.locator(".card.dark")).toHaveCount(1);
  await page.keyboard.press("PageDown");
  assert.equal(await slide(), 2);
});

test("with a position that was set before the script arrived", async ({ openHost }) => {
  const early = '<script>document.querySelector("swap-board").position = "RB.RB"</script>';
  const page = await openHost(`<swap-board></swap-board>${early}${embedScript}`);
  await play(page, [3]);
  await seePosition(page, "RBR.B");
});

test("fifty boards on one page are independent", async ({ openHost }) => {
  const page = await openHost(embedScript + "<swap-board></swap-board>".repeat(50));
  await play(page.locator("swap-board").nth(49), [2]);
  await play(page.locator("swap-board").nth(7), [4]);
  const expected = Array(50).fill("RRR.BBB").with(7, "RRRB.BB").with(49, "RR.RBBB");
  assert.deepEqual(
    await page.locator("swap-board").evaluateAll((all) => all.map((board) => board.position)),
    expected,
  );
});

test("a part that is missing is reported in place, and can be tried again", async ({ newPage }) => {
  const page = await newPage({ expected: /404/ });
  await page.route("**/embed-sums-*.js", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.goto(hostPage(embedScript + FIGURES));
  await whenReady(page);
  await seeText(page, ".notice", /Could not load .*embed-sums-.*reload the page/);
  await button(page, "Try again").click();
  await useFigures(page);
});

test("a small n opens a board inside an embedded plot", async ({ openHost }) => {
  const page = await openHost(`${embedScript}<swap-pell></swap-pell>`);
  await button(page, "Play 3 a side").click();
  await play(page, [2]);
  await seePosition(page, "RR.RBBB");
});
