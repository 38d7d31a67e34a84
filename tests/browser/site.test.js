import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { button, play, textOf, whenReady } from "../support/actions.js";
import { solutionOf } from "../support/data.js";
import { embedScript, hostPage, site } from "../support/servers.js";
import { expect, test } from "../support/test.js";

for (const [name, address, budget] of [
  ["the front page", site, 80],
  ["Play", `${site}#view=play`, 80],
  ["a bare figure", hostPage(`${embedScript}<swap-board figure="board"></swap-board>`), 45],
  ["an embed", hostPage(`${embedScript}<swap-board></swap-board>`), 60],
  ["an iframe", `${site}embed.html`, 60],
]) {
  test(`${name} with a playable board transfers at most ${budget} kB gzip`, async ({ newPage }) => {
    const page = await newPage({ viewport: { width: 1920, height: 1080 } });
    const bodies = [];
    page.on("response", (response) => response.status() === 200 && bodies.push(response.body()));
    await page.goto(address);
    await whenReady(page);
    await play(page.locator("swap-board").first(), solutionOf(3).moves);
    if (budget > 45 && address !== site) await button(page, "Show me").click();
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    const bytes = sizes.reduce((total, size) => total + size);
    console.log(`${name}: ${bytes} bytes in ${sizes.length} requests`);
    assert.ok(bytes > 20_000 && bytes <= 1000 * budget, `${bytes} bytes`);
    assert.equal(page.workers().length, 0);
  });
}

test("the unbuilt page says how to start, and the built one does not", async ({ openSite }) => {
  const page = await openSite();
  assert.doesNotMatch(await textOf(page, "main"), /npm start/);
  await page.goto(new URL("../../index.html", import.meta.url).href);
  await expect(page.getByText("npm start")).toBeVisible();
});
