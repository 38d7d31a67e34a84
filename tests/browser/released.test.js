import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, everythingSaid } from "../support/actions.js";
import { newPage, whenReady } from "../support/chromium.js";
import { released } from "../support/data.js";
import { hostPage, site } from "../support/servers.js";

async function opensWhole(scope, shows, what) {
  await whenReady(scope);
  const missing = async () => {
    const said = await everythingSaid(scope);
    return [what, shows.filter((words) => !said.includes(words))];
  };
  await eventually(missing, [what, []]);
  assert.equal(await scope.locator(".notice, .trouble, #problems p").count(), 0, what);
}

test("every released link opens whole", async (t) => {
  const page = await newPage(t);
  for (const { link, shows } of released.links) {
    await page.goto("about:blank");
    await page.goto(site + link);
    await opensWhole(page, shows, link);
  }
});

test("every released snippet opens whole", async (t) => {
  const page = await newPage(t);
  for (const { html, shows } of released.snippets) {
    await page.goto(hostPage(html.replace("https://example.org/counters/", site)));
    await opensWhole(html.startsWith("<iframe") ? page.frameLocator("iframe") : page, shows, html);
  }
});

test("every released table opens whole", async (t) => {
  const page = await newPage(t);
  for (const { stored, link, shows } of released.tables) {
    await page.goto(`${site}embed.html`);
    await page.evaluate(
      (stored) => localStorage.setItem("swapping-counters.table", stored),
      stored,
    );
    await page.goto(site + link);
    await opensWhole(page, shows, stored);
  }
});
