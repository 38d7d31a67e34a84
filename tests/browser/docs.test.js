// The docs' examples that need a browser.

import assert from "node:assert/strict";
import {
  alerts,
  eventually,
  everythingSaid,
  play,
  seePosition,
  whenReady,
} from "../support/actions.js";
import { shifted, startOf } from "../support/data.js";
import { examplesIn } from "../support/docs.js";
import { hostPage, site } from "../support/servers.js";
import { expect, test } from "../support/test.js";

const complaintsOn = (scope) => alerts(scope).allTextContents();

test("every snippet is drawn with no complaint, and a line in it can be played", async ({
  newPage,
}) => {
  const page = await newPage({ viewport: { width: 1280, height: 2000 } });
  for (const html of examplesIn("html")) {
    await page.goto(hostPage(html.replace("https://example.org/counters/", site)));
    const scope = html.startsWith("<iframe") ? page.frameLocator("iframe") : page;
    await whenReady(scope);
    await expect(scope.locator("[part=card]").first().locator("button, svg").first()).toBeVisible();
    assert.deepEqual(await complaintsOn(scope), [], html);
    if (!/<swap-board|view=play/.test(html) || / (moves|shape|board)=/.test(html)) continue;
    const [red, blue] = ["red", "blue"].map((side) => html.match(`${side}="?(\\d+)`)?.[1] ?? 3);
    await play(scope.locator("swap-board"), [red - 1]);
    await seePosition(scope, shifted(startOf(red, blue), red - 1));
  }
});

test("the link opens its game", async ({ openSite }) => {
  const [link, ...unchecked] = examplesIn("text");
  assert.deepEqual(unchecked, []);
  const page = await openSite(link.trim());
  await seePosition(page, "RRRBR.BB");
  assert.deepEqual(await complaintsOn(page), []);
});

test("the stored table opens with its row and its formula", async ({ openSite }) => {
  const page = await openSite("#view=table");
  const [stored, ...unchecked] = examplesIn("json");
  assert.deepEqual(unchecked, []);
  await page.evaluate((stored) => localStorage.setItem("swapping-counters.table", stored), stored);
  await page.reload();
  await eventually(() => everythingSaid(page), /2 a side.* 6 .* 8 .*5n-2/);
  assert.deepEqual(await complaintsOn(page), []);
});
