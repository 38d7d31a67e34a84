import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { button, play, textOf } from "../support/actions.js";
import { newPage, openSite, whenReady } from "../support/chromium.js";
import { solutionOf } from "../support/data.js";
import { embedScript, hostPage, site } from "../support/servers.js";

for (const [name, address] of Object.entries({
  "the site": site,
  "an embed": hostPage(`${embedScript}<swap-board></swap-board>`),
  "an iframe": `${site}embed.html`,
})) {
  test(`${name} with a playable board transfers at most 60 kB gzip`, async (t) => {
    const page = await newPage(t);
    const bodies = [];
    page.on("response", (response) => response.status() === 200 && bodies.push(response.body()));
    await page.goto(address);
    await whenReady(page);
    await play(page, solutionOf(3).moves);
    await button(page, "Show me").click();
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    const bytes = sizes.reduce((total, size) => total + size);
    t.diagnostic(`${bytes} bytes in ${sizes.length} requests`);
    assert.ok(bytes > 20_000 && bytes <= 60_000, `${bytes} bytes`);
    assert.equal(page.workers().length, 0);
  });
}

test("the unbuilt page says how to start, and the built one does not", async (t) => {
  const page = await openSite(t);
  assert.doesNotMatch(await textOf(page, "main"), /npm start/);
  await page.goto(new URL("../../index.html", import.meta.url).href);
  assert.ok(await page.getByText("npm start").isVisible());
});
