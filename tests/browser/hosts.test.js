// The figures at work inside other people's pages.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/run.js";
import {
  button,
  eventually,
  FIGURES,
  play,
  positionOf,
  seeText,
  square,
  swipe,
  useFigures,
} from "../support/actions.js";
import { newPage, open, openHost, PHONE, whenReady } from "../support/chromium.js";
import {
  dist,
  embedScript,
  emptyFolder,
  hostPage,
  serveFolder,
  site,
  siteOnDisk,
} from "../support/servers.js";

const policy = (rules) => ({
  headers: { "content-security-policy": `default-src 'none'; img-src *; ${rules}` },
});

test("from a file", async (t) => {
  const post = join(emptyFolder(), "post.html");
  writeFileSync(post, `<script src="${siteOnDisk}embed.js"></script>${FIGURES}`);
  await useFigures(await open(t, pathToFileURL(post).href));
});

test("from another origin without CORS, with a worker", async (t) => {
  const page = await newPage(t);
  const worker = page.waitForEvent("worker");
  await page.goto(hostPage(embedScript + FIGURES));
  await useFigures(page);
  assert.match((await worker).url(), /^blob:/);
});

test("in a sandboxed iframe", async (t) => {
  const page = await newPage(t);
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
  assert.match(await alone.locator("textarea").inputValue(), /^\d{77}$/);
});

test("where the clipboard is refused, the digits are selected", async (t) => {
  const headers = { "permissions-policy": "clipboard-write=()" };
  const page = await openHost(t, `${embedScript}<swap-sums></swap-sums>`, {
    headers,
    expected: /policy/i,
  });
  await button(page, "Copy").click();
  const selected = (box) => box.value.slice(box.selectionStart, box.selectionEnd);
  assert.equal(await page.locator("textarea:focus").evaluate(selected), "99");
});

test("embed.html fits its frame", async (t) => {
  for (const [width, height, view] of [
    [700, 520, "play"],
    [600, 400, "play"],
    [340, 320, "play"],
    [800, 500, "pell"],
    [500, 400, "sums"],
  ]) {
    const page = await open(t, `${site}embed.html#view=${view}`, { viewport: { width, height } });
    const size = () =>
      page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
    await eventually(size, [width, height]);
    assert.equal(await page.getByRole("navigation").count(), 0);
  }
});

test("under a strict policy that allows workers", async (t) => {
  const rules = `script-src ${dist} 'wasm-unsafe-eval'; worker-src blob:`;
  const page = await openHost(t, embedScript + FIGURES, policy(rules));
  await useFigures(page);
  assert.ok((await square(page, 0).boundingBox()).width > 100);
});

test("under a strict policy with a nonce and no workers", async (t) => {
  const script = embedScript.replace("<script", '<script nonce="once"');
  const options = { ...policy("script-src 'nonce-once' 'wasm-unsafe-eval'"), expected: /worker/ };
  await useFigures(await openHost(t, script + FIGURES, options));
});

test("under a policy that forbids WebAssembly, each figure says so", async (t) => {
  const page = await openHost(t, embedScript + FIGURES, {
    ...policy(`script-src ${dist}`),
    expected: /WebAssembly/,
  });
  assert.equal(await page.getByText("'wasm-unsafe-eval'").count(), 3);
});

test("in a right-to-left page with aggressive styles and a 10 px root font", async (t) => {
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
  const plain = await openHost(t, embedScript + FIGURES);
  const page = await openHost(t, `<html dir="rtl">${styles}${embedScript}${FIGURES}`);
  assert.deepEqual(await looks(page), await looks(plain));
  await useFigures(page);
});

test("in a page with no doctype", async (t) => {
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
  const page = await open(t, pathToFileURL(post).href, tall);
  assert.equal(await page.evaluate(() => document.compatMode), "BackCompat");
  assert.deepEqual(await looks(page), await looks(await openHost(t, embedScript + FIGURES, tall)));
});

test("in a hidden tab that is later shown, and after being moved", async (t) => {
  const long = '<swap-board red="50" blue="50"></swap-board>';
  const page = await openHost(
    t,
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

test("in a parent that shrinks to fit", async (t) => {
  for (const style of [
    "display: flex",
    "float: left",
    "display: flex; flex-direction: column; align-items: center",
  ]) {
    const page = await openHost(
      t,
      `${embedScript}<div style="max-width: 100%; ${style}"><swap-board></swap-board></div>`,
      PHONE,
    );
    const { width } = await page.locator(".card").boundingBox();
    assert.ok(width > 300 && width <= 360, `${style}: ${width}`);
  }
});

test("with the script included three times, among globals that could confuse it", async (t) => {
  const globals =
    "<script>var Window = {}, define = null, require = null, process = { env: {} }</script>";
  await useFigures(await openHost(t, globals + embedScript + FIGURES + embedScript + embedScript));
});

test("in a reveal.js deck, which turns only for its own keys and swipes", async (t) => {
  const reveal = await serveFolder(t, join(root, "node_modules/reveal.js/dist"));
  const page = await openHost(
    t,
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
  assert.equal(await page.locator(".card.dark").count(), 1);
  await page.keyboard.press("PageDown");
  assert.equal(await slide(), 2);
});

test("with a position that was set before the script arrived", async (t) => {
  const early = '<script>document.querySelector("swap-board").position = "RB.RB"</script>';
  const page = await openHost(t, `<swap-board></swap-board>${early}${embedScript}`);
  await play(page, [3]);
  assert.equal(await positionOf(page), "RBR.B");
});

test("fifty boards on one page are independent", async (t) => {
  const page = await openHost(t, embedScript + "<swap-board></swap-board>".repeat(50));
  await play(page.locator("swap-board").nth(49), [2]);
  await play(page.locator("swap-board").nth(7), [4]);
  const expected = Array(50).fill("RRR.BBB").with(7, "RRRB.BB").with(49, "RR.RBBB");
  assert.deepEqual(
    await page.locator("swap-board").evaluateAll((all) => all.map((board) => board.position)),
    expected,
  );
});

test("a part that is missing is reported in place, and can be tried again", async (t) => {
  const page = await newPage(t, { expected: /404/ });
  await page.route("**/embed-sums-*.js", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.goto(hostPage(embedScript + FIGURES));
  await whenReady(page);
  await seeText(page, ".notice", /Could not load .*embed-sums-.*reload the page/);
  await button(page, "Try again").click();
  await useFigures(page);
});

test("a small n opens a board inside an embedded plot", async (t) => {
  const page = await openHost(t, `${embedScript}<swap-pell></swap-pell>`);
  await button(page, "Play 3 a side").click();
  await play(page, [2]);
  assert.equal(await positionOf(page), "RR.RBBB");
});
