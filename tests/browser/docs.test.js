// The docs' examples that need a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, everythingSaid, play, positionOf } from "../support/actions.js";
import { newPage, openSite, whenReady } from "../support/chromium.js";
import { shifted, startOf } from "../support/data.js";
import { examplesIn } from "../support/docs.js";
import { hostPage, site } from "../support/servers.js";

const complaintsOn = (scope) => scope.locator(".notice, .trouble, #problems p").allTextContents();

test("every snippet gives a board that can be played", async (t) => {
  const page = await newPage(t);
  for (const html of examplesIn("html")) {
    await page.goto(hostPage(html.replace("https://example.org/counters/", site)));
    const scope = html.startsWith("<iframe") ? page.frameLocator("iframe") : page;
    await whenReady(scope);
    const [red, blue] = ["red", "blue"].map((side) => html.match(`${side}="?(\\d+)`)?.[1] ?? 3);
    await play(scope, [red - 1]);
    assert.equal(await positionOf(scope), shifted(startOf(red, blue), red - 1));
    assert.deepEqual(await complaintsOn(scope), [], html);
  }
});

test("the link opens its game", async (t) => {
  const page = await openSite(t, examplesIn("text")[0].trim());
  assert.equal(await positionOf(page), "RRRBR.BB");
  assert.deepEqual(await complaintsOn(page), []);
});

test("the stored table opens with its row and its formula", async (t) => {
  const page = await openSite(t, "#view=table");
  const [stored] = examplesIn("json");
  await page.evaluate((stored) => localStorage.setItem("swapping-counters.table", stored), stored);
  await page.reload();
  await eventually(() => everythingSaid(page), /2 a side.* 6 .* 8 .*5n-2/);
  assert.deepEqual(await complaintsOn(page), []);
});
