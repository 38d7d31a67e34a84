import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { eventually, play, textOf, whenReady } from "../support/actions.js";
import { embedScript, hostPage, site } from "../support/servers.js";
import { expect, test } from "../support/test.js";

const SAVING_DATA = () =>
  Object.defineProperty(navigator, "connection", { value: { saveData: true } });

/** A page that fetches nothing ahead, and all that it is sent. */
async function counted(newPage) {
  const page = await newPage({ viewport: { width: 1920, height: 1080 }, before: SAVING_DATA });
  const bodies = [];
  page.on("response", (response) => response.status() === 200 && bodies.push(response.body()));
  return { page, bodies };
}

for (const [name, address, budget] of [
  ["the front page", site, 115],
  ["Play", `${site}#view=play`, 115],
  ["a bare figure", hostPage(`${embedScript}<swap-board figure="board"></swap-board>`), 75],
  ["an embed", hostPage(`${embedScript}<swap-board></swap-board>`), 90],
  ["an iframe", `${site}embed.html`, 90],
]) {
  test(`${name} with a playable board transfers at most ${budget} kB gzip`, async ({ newPage }) => {
    const { page, bodies } = await counted(newPage);
    await page.goto(address);
    await whenReady(page);
    const fetched = [...bodies];
    // A move that needs nothing more shows that this was all.
    await page.route("**/*", () => {});
    await play(page.locator("swap-board").first(), [2]);
    await expect(page.locator("swap-board").first()).toHaveJSProperty("position", "RR.RBBB");
    const sizes = (await Promise.all(fetched)).map((body) => gzipSync(body).length);
    const bytes = sizes.reduce((total, size) => total + size);
    console.log(`${name}: ${bytes} bytes in ${sizes.length} requests`);
    assert.ok(bytes > 20_000 && bytes <= 1000 * budget, `${bytes} bytes`);
    assert.equal(page.workers().length, 0);
  });
}

test("the front page's plot and its sum of forty terms take under 160 kB more", async ({
  newPage,
}) => {
  const { page, bodies } = await counted(newPage);
  await page.goto(site);
  await whenReady(page);
  await play(page.locator("swap-board").first(), [2]);
  bodies.length = 0;
  await page.locator("#points").scrollIntoViewIfNeeded();
  await page.locator("#points svg").first().waitFor();
  await page.locator("details:has([terms='40']) > summary").click();
  await expect(page.locator("[terms='40'] .sum")).toHaveText(/^\d{16}$/);
  const bytes = (await Promise.all(bodies)).reduce(
    (total, body) => total + gzipSync(body).length,
    0,
  );
  console.log(`the plot and forty terms: ${bytes} bytes in ${bodies.length} requests`);
  assert.ok(bytes > 40_000 && bytes < 160_000, `${bytes} bytes`);
});

test("an idle page fetches what comes next, unless the reader is saving data", async ({
  newPage,
}) => {
  const NO_WORKERS = () => delete Navigator.prototype.serviceWorker;
  for (const [before, expected] of [
    [NO_WORKERS, ["numbers"]],
    [SAVING_DATA, []],
  ]) {
    const page = await newPage({ before, serviceWorkers: "allow" });
    const asked = new Set();
    page
      .context()
      .on("request", (request) => asked.add(request.url().match(/numbers|pell|worker\.js/)?.[0]));
    await page.clock.install();
    await page.goto(`${site}#view=sums`);
    await page.locator(".sum").waitFor();
    await page.clock.runFor(5000);
    await page.evaluate(() => fetch("licences.txt"));
    await eventually(() => [...asked].filter(Boolean).sort(), expected);
  }
});

test("the unbuilt page says how to start, and the built one does not", async ({ openSite }) => {
  const page = await openSite();
  assert.doesNotMatch(await textOf(page, "main"), /npm start/);
  await page.goto(new URL("../../index.html", import.meta.url).href);
  await expect(page.getByText("npm start")).toBeVisible();
});
