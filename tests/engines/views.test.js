// A use of each view, for the engines that do not run tests/browser.

import assert from "node:assert/strict";
import { eventually, FIGURES } from "../support/actions.js";
import { largeSum, sha256, solutionOf } from "../support/data.js";
import { test } from "../support/engines.js";
import { dist, embedScript, hostPage, offlineFile, site } from "../support/servers.js";

const part = (tag, selector) =>
  `document.querySelector("${tag}")?.shadowRoot?.querySelector('${selector}')`;

function see(tab, tag, selector, expected) {
  const scroll = `document.querySelector("${tag}")?.scrollIntoView({ block: "nearest" })`;
  const text = `(${scroll}, ${part(tag, selector)}?.textContent ?? "")`;
  return eventually(() => tab.evaluate(text), expected);
}

async function solveByClicking(tab, counters) {
  await see(tab, "swap-board", ".tally", /Moves 0/);
  for (const from of solutionOf(counters).moves) {
    const box = `${part("swap-board", `[data-square="${from}"]`)}.getBoundingClientRect().toJSON()`;
    const { x, y, width, height } = await tab.evaluate(box);
    await tab.mouse.click(Math.round(x + width / 2), Math.round(y + height / 2));
  }
  await see(tab, "swap-board", ".headline", /the fewest possible/);
}

const COUNT_REPLIES = `<script>
  let replies = 0;
  Worker = class extends Worker {
    constructor(url) { super(url); this.addEventListener("message", (event) => { replies += "result" in event.data }); }
  };</script>`;

test("plays 3 a side", async ({ tab }) => {
  await tab.goto(`${site}#view=play`);
  await solveByClicking(tab, 3);
  await eventually(() => tab.evaluate("location.hash"), /moves=3\.5\.6.*\.5\.4$/);
});

test("tells the story, with figures that load on the way down", async ({ tab }) => {
  await tab.goto("about:blank");
  await tab.goto(site);
  await see(tab, "#counts", ".counts", /1 a side.*2 a side.*3 a side/s);
  await see(tab, "#asked", ".plot", /n = 133/);
  await tab.evaluate('void (document.querySelector("#forty").open = true)');
  await see(tab, "#forty swap-sums", ".sum", "2470433131948040");
});

test("sums a million terms, and more in a worker", async ({ tab }) => {
  const { leading, trailing, sha256: hash } = largeSum(1e6);
  await tab.goto(hostPage(`${COUNT_REPLIES}${embedScript}<swap-sums terms="1e6"></swap-sums>`));
  await see(tab, "swap-sums", ".sum", new RegExp(`^${leading}\\d*…\\d*${trailing}$`));
  await see(tab, "swap-sums", ".of-sum .copy", "Copy");
  await tab.evaluate(`${part("swap-sums", ".of-sum [aria-expanded]")}.click()`);
  const digits = await tab.evaluate(`${part("swap-sums", "textarea")}.value`);
  assert.equal(sha256(digits), hash);
  await tab.evaluate('void (document.querySelector("swap-sums").terms = "1e7")');
  await eventually(() => tab.evaluate("replies > 0"), true);
});

test("draws a million a side, coaches and proves", async ({ tab }) => {
  await tab.goto(`${site}#red=1e6&blue=1e6&at=2^33`);
  await see(tab, "swap-board", ".tally", /Moves 8,589,934,592/);
  const corner = `${part("swap-board", ".picture canvas")}?.getContext("2d").getImageData(0, 0, 1, 1).data.join()`;
  await eventually(() => tab.evaluate(corner), /^(214,72,26|234,92,44),255$/);
  await tab.evaluate('void (location.hash = "rules=strict&moves=3.2.1")');
  await see(tab, "swap-board", ".says", /Move 2 lost the game/);
  await tab.evaluate('void (location.hash = "view=why&argument=5")');
  await see(tab, "swap-proof", ".conclusion", /after 15 moves/);
});

test("teaches, with frogs and a table", async ({ tab }) => {
  await tab.goto("about:blank");
  await tab.goto(`${site}#view=lesson&stage=5&pieces=frogs`);
  const table = `${part("swap-lesson", "swap-table")}?.shadowRoot.querySelector("tbody")?.textContent ?? ""`;
  await eventually(() => tab.evaluate(table), /8.*24.*35/s);
  await tab.evaluate('void (location.hash = "pieces=frogs")');
  await see(tab, "swap-board", ".headline", /frogs and toads/);
});

test("gives a pupil a level, and the way back when stuck", async ({ tab }) => {
  const inner = (square) =>
    `${part("swap-levels", "swap-board")}?.shadowRoot.querySelector('[data-square="${square}"]')`;
  await tab.goto(`${site}#view=levels&pupil&sizes=2`);
  await eventually(() => tab.evaluate(`!!${inner(1)}`), true);
  for (const square of [1, 0]) await tab.evaluate(`${inner(square)}.click()`);
  await see(tab, "swap-levels", ".prompt", /Stuck/);
  await tab.evaluate(`${part("swap-levels", ".prompt button")}.click()`);
  await see(tab, "swap-levels", ".count", "Moves 1");
});

test("solves and plots a Pell equation", async ({ tab }) => {
  await tab.goto(`${site}#view=pell&d=991&rhs=1`);
  await see(tab, "swap-pell", ".unit dd", /379516400906811930638014896080/);
});

test("searches a grid, and plays the result beside the recipe", async ({ tab }) => {
  await tab.goto(`${site}#view=grid&shape=3x5&shortest&at=23`);
  await see(tab, "swap-board", ".headline", /Search finds a way in 20/);
});

test("plays the plan for the infinite game", async ({ tab }) => {
  await tab.goto(`${site}#view=army&n=1&autoplay&speed=32`);
  await see(tab, "swap-army", ".headline", /Column 6 is reached/);
});

test("runs the offline file", async ({ tab }) => {
  await tab.goto(`${offlineFile}#view=play`);
  await solveByClicking(tab, 3);
  await tab.evaluate('void (location.hash = "view=sums&terms=10")');
  await see(tab, "swap-sums", ".sum", "8108");
});

for (const workers of ["blob:", "'none'"]) {
  test(`embeds across origins with worker-src ${workers}`, async ({ tab }) => {
    const policy = `default-src 'none'; script-src ${dist} 'wasm-unsafe-eval'; worker-src ${workers}`;
    await tab.goto(hostPage(embedScript + FIGURES, { "content-security-policy": policy }));
    await solveByClicking(tab, 1);
    await see(tab, "swap-sums", ".sum", "99");
    await see(tab, "swap-pell", ".detail .name", /Term 2/);
  });
}

test("reads in Arabic from its offline file, and takes a German number", async ({ tab }) => {
  await tab.goto(`${offlineFile.replace(/html$/, "ar.html")}#view=play`);
  await see(tab, "swap-board", ".frame[dir=rtl] .tally", /0/);
  const left = (square) =>
    tab.evaluate(`${part("swap-board", `[data-square="${square}"]`)}.getBoundingClientRect().x`);
  assert.ok((await left(0)) < (await left(6)));
  await tab.goto(hostPage(`${embedScript}<swap-sums lang="de" terms="2000"></swap-sums>`));
  const box = part("swap-sums", "#terms");
  await eventually(() => tab.evaluate(`${box}?.value`), "2.000");
  await tab.evaluate(`((box) => {
    box.value = "1.000";
    for (const type of ["input", "change"]) box.dispatchEvent(new Event(type));
  })(${box})`);
  await eventually(() => tab.evaluate('document.querySelector("swap-sums").terms'), "1000");
});
