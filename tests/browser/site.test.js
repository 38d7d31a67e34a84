import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { button, play, textOf } from "../support/actions.js";
import { newPage, openSite, PHONE, whenReady } from "../support/chromium.js";
import { solutionOf } from "../support/data.js";
import { embedScript, hostPage, site } from "../support/servers.js";

const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8");

async function violationsOn(page) {
  await page.evaluate(axe);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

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

for (const fragment of [
  "#moves=3.5&hide=x",
  "#red=50&blue=50&at=1300",
  "#red=1e6&blue=1e6&at=5e11",
  "#rules=strict&moves=3.2.1&picture",
  "#view=why&at=9",
  "#view=why&red=12&blue=11&argument=4&at=100",
  "#view=why&argument=5&rules=strict",
  "#view=lesson&pieces=frogs",
  "#view=lesson&stage=10&pupil",
  "#view=lesson&stage=5&projector",
  "#view=table&show=predictions,differences,split,plot,formula",
  "#view=worksheet",
  "#view=army&weights&moves=-1,0R",
  "#view=army&game=infinite&n=200&at=900",
  "#view=army&n=1e100",
  "#view=grid",
  "#view=grid&shape=3x5&shortest&at=9",
  "#view=grid&shape=3x3x3&moves=5",
  "#view=grid&shape=21x21x21&at=5000",
  "#view=lesson&stage=10&topic=2",
  ...[1, 2, 3, 4, 5].map((step) => `#view=pell&step=${step}`),
  "#view=pell&d=10985&rhs=-48411064",
  "#view=pell&d=3&rhs=-1",
  "#view=sums&terms=1e100&modulus=7",
  "#view=pell&terms=500&selected=250",
  "#view=sums&terms=1000",
  "article.html",
]) {
  test(`${fragment} passes axe and fits the screen, light and dark`, async (t) => {
    for (const options of [{ ...PHONE, colorScheme: "dark" }, { colorScheme: "light" }]) {
      const page = await openSite(t, fragment, options);
      for (const summary of await page.locator("summary").all()) await summary.click();
      assert.deepEqual(await violationsOn(page), []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
  });
}

test("Share passes axe", async (t) => {
  const page = await openSite(t, "#hide=split", PHONE);
  await button(page, "Share").click();
  await whenReady(page.getByRole("dialog"));
  assert.deepEqual(await violationsOn(page), []);
});
