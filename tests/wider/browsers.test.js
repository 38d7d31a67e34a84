import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, FIGURES } from "../support/actions.js";
import { largeSum, sha256, solutionOf } from "../support/data.js";
import { startFirefox, startWebKit } from "../support/other-browsers.js";
import { dist, embedScript, hostPage, offlineFile, site } from "../support/servers.js";

const part = (tag, selector) =>
  `document.querySelector("${tag}")?.shadowRoot?.querySelector('${selector}')`;

function see(browser, tag, selector, expected) {
  const scroll = `document.querySelector("${tag}")?.scrollIntoView({ block: "nearest" })`;
  const text = `(${scroll}, ${part(tag, selector)}?.textContent ?? "")`;
  return eventually(() => browser.evaluate(text), expected);
}

async function solveByClicking(browser, counters) {
  await see(browser, "swap-board", ".tally", /Moves 0/);
  for (const from of solutionOf(counters).moves) {
    const box = `${part("swap-board", `[data-square="${from}"]`)}.getBoundingClientRect().toJSON()`;
    const { x, y, width, height } = await browser.evaluate(box);
    await browser.click(Math.round(x + width / 2), Math.round(y + height / 2));
  }
  await see(browser, "swap-board", ".headline", /the fewest possible/);
}

const COUNT_REPLIES = `<script>
  let replies = 0;
  Worker = class extends Worker {
    constructor(url) { super(url); this.addEventListener("message", (event) => { replies += "result" in event.data }); }
  };</script>`;

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(name, async (t) => {
    const browser = await start();
    t.after(() => browser.close());

    await t.test("plays 3 a side", async () => {
      await browser.visit(site);
      await solveByClicking(browser, 3);
      await eventually(() => browser.evaluate("location.hash"), /moves=3\.5\.6.*\.5\.4$/);
    });

    await t.test("sums a million terms in a worker", async () => {
      const { leading, trailing, sha256: hash } = largeSum(1e6);
      await browser.visit(
        hostPage(`${COUNT_REPLIES}${embedScript}<swap-sums terms="1e6"></swap-sums>`),
      );
      await see(browser, "swap-sums", ".sum", new RegExp(`^${leading}\\d*…\\d*${trailing}$`));
      await see(browser, "swap-sums", ".of-sum .copy", "Copy");
      await browser.evaluate(`${part("swap-sums", ".of-sum [aria-expanded]")}.click()`);
      const digits = await browser.evaluate(`${part("swap-sums", "textarea")}.value`);
      assert.equal(sha256(digits), hash);
      assert.ok((await browser.evaluate("replies")) > 0);
    });

    await t.test("draws a million a side, coaches and proves", async () => {
      await browser.visit(`${site}#red=1e6&blue=1e6&at=2^33`);
      await see(browser, "swap-board", ".tally", /Moves 8,589,934,592/);
      const corner = `${part("swap-board", ".picture canvas")}?.getContext("2d").getImageData(0, 0, 1, 1).data.join()`;
      await eventually(() => browser.evaluate(corner), /^(214,72,26|234,92,44),255$/);
      await browser.evaluate('void (location.hash = "rules=strict&moves=3.2.1")');
      await see(browser, "swap-board", ".says", /Move 2 lost the game/);
      await browser.evaluate('void (location.hash = "view=why&argument=5")');
      await see(browser, "swap-proof", ".conclusion", /after 15 moves/);
    });

    await t.test("teaches, with frogs and a table", async () => {
      await browser.visit("about:blank");
      await browser.visit(`${site}#view=lesson&stage=5&pieces=frogs`);
      const table = `${part("swap-lesson", "swap-table")}?.shadowRoot.querySelector("tbody")?.textContent ?? ""`;
      await eventually(() => browser.evaluate(table), /8.*24.*35/s);
      await browser.evaluate('void (location.hash = "pieces=frogs")');
      await see(browser, "swap-board", ".headline", /frogs and toads/);
    });

    await t.test("solves and plots a Pell equation", async () => {
      await browser.visit(`${site}#view=pell&d=991&rhs=1`);
      await see(browser, "swap-pell", ".unit dd", /379516400906811930638014896080/);
    });

    await t.test("searches a grid, and plays the result beside the recipe", async () => {
      await browser.visit(`${site}#view=grid&shape=3x5&shortest&at=23`);
      await see(browser, "swap-board", ".headline", /Search finds a way in 20/);
    });

    await t.test("plays the plan for the infinite game", async () => {
      await browser.visit(`${site}#view=army&n=1&autoplay&speed=32`);
      await see(browser, "swap-army", ".headline", /Column 6 is reached/);
    });

    await t.test("runs the offline file", async () => {
      await browser.visit(offlineFile);
      await solveByClicking(browser, 3);
      await browser.evaluate('void (location.hash = "view=sums&terms=10")');
      await see(browser, "swap-sums", ".sum", "8108");
    });

    for (const workers of ["blob:", "'none'"]) {
      await t.test(`embeds across origins with worker-src ${workers}`, async () => {
        const policy = `default-src 'none'; script-src ${dist} 'wasm-unsafe-eval'; worker-src ${workers}`;
        await browser.visit(hostPage(embedScript + FIGURES, { "content-security-policy": policy }));
        await solveByClicking(browser, 1);
        await see(browser, "swap-sums", ".sum", "99");
        await see(browser, "swap-pell", ".detail .name", /Term 2/);
      });
    }
  });
}
