import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  enter,
  everythingSaid,
  play,
  positionOf,
  seeText,
  square,
  textOf,
} from "../support/actions.js";
import { openSite } from "../support/chromium.js";

for (const [pieces, label, stale] of [
  ["frogs", "Square 3, frog, can slide", /\b(reds?|blues?)\b|toads goes/i],
  ["checkers", "Square 3, red, can slide", /\bblues?\b|\bblacks\b|\b(a|no) black\b(?! checker)/i],
]) {
  test(`${pieces} change every word for the two sides`, async (t) => {
    const page = await openSite(t, `#pieces=${pieces}&rules=strict`);
    assert.equal(await square(page, 2).getAttribute("aria-label"), label);
    await play(page, [2, 1, 0]);
    await seeText(page, ".says", /lost the game/);
    assert.equal(await positionOf(page), ".RRRBBB");
    assert.doesNotMatch(await everythingSaid(page, "#figure"), stale);

    await page.getByRole("link", { name: "Why" }).click();
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await seeText(page, ".conclusion", /\d/);
      assert.doesNotMatch(await everythingSaid(page, "#figure"), stale);
    }
  });
}

test("changing the pieces keeps the game, and leaves what a person typed", async (t) => {
  const page = await openSite(t, "#red=1&blue=3&moves=1");
  await page.getByText("Settings").click();
  await page.getByLabel("Pieces").selectOption("frogs");
  await seeText(page, ".settings summary", "Settings 1 frog, 3 toads, free rules");
  assert.deepEqual([await positionOf(page), await page.locator(".warts").count()], [".RBBB", 3]);
  await enter(page, "Frogs", "red");
  assert.match(await textOf(page, "#red-problem"), /^Frogs: “red” is not a number/);
  assert.ok(await button(page, "One toad more").isVisible());

  const odd = await openSite(t, "#pieces=newts");
  assert.match(await textOf(odd, ".notice"), /“newts” is not a set/);
});
