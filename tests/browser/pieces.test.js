import assert from "node:assert/strict";
import {
  button,
  enter,
  everythingSaid,
  play,
  positionOf,
  seePosition,
  seeText,
  square,
  visit,
} from "../support/actions.js";
import { expect, test } from "../support/test.js";

for (const [pieces, label, stale] of [
  ["frogs", "Square 3, frog, can slide", /\b(reds?|blues?)\b|toads goes/i],
  ["checkers", "Square 3, red, can slide", /\bblues?\b|\bblacks\b|\b(a|no) black\b(?! checker)/i],
]) {
  test(`${pieces} change every word for the two sides`, async ({ openSite }) => {
    const page = await openSite(`#pieces=${pieces}&rules=strict`);
    await expect(square(page, 2)).toHaveAttribute("aria-label", label);
    await play(page, [2, 1, 0]);
    await seeText(page, ".says", /lost the game/);
    await seePosition(page, ".RRRBBB");
    assert.doesNotMatch(await everythingSaid(page, "#figure"), stale);

    await visit(page, "Why");
    await expect(page.getByRole("tab")).toHaveCount(5);
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await seeText(page, ".conclusion", /\d/);
      assert.doesNotMatch(await everythingSaid(page, "#figure"), stale);
    }
  });
}

test("changing the pieces keeps the game, and leaves what a person typed", async ({ openSite }) => {
  const page = await openSite("#red=1&blue=3&moves=1");
  await page.getByText("Settings").click();
  await page.getByLabel("Pieces").selectOption("frogs");
  await seeText(page, ".settings summary", "Settings 1 frog, 3 toads, free rules");
  assert.deepEqual(
    [await positionOf(page), await page.locator(".drawing .warts").count()],
    [".RBBB", 3],
  );
  assert.equal(await page.locator(".goal .warts").count(), 3);
  await enter(page, "Frogs", "red");
  await seeText(page, "#red-problem", /^Frogs: “red” is not a number/);
  await expect(button(page, "One toad more")).toBeVisible();

  const odd = await openSite("#pieces=newts");
  await seeText(odd, ".notice", /“newts” is not a set/);
});
