import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  eventually,
  frames,
  listen,
  play,
  positionOf,
  seeText,
  textOf,
} from "../support/actions.js";
import { openSite } from "../support/chromium.js";
import { goalOf, shifted, startOf } from "../support/data.js";

test("10 a side plays itself in 120 moves", async (t) => {
  const page = await openSite(t, "#view=play&red=10&blue=10");
  const [moved, solved] = [await listen(page, "swap-move"), await listen(page, "swap-solved")];
  await button(page, "Show me").click();
  await page.getByLabel("Speed").selectOption("128");
  await eventually(solved, [{ moves: 120 }]);
  const moves = (await moved()).map(({ from }) => from);
  assert.deepEqual([moves.length, moves.reduce(shifted, startOf(10, 10))], [120, goalOf(10, 10)]);
  assert.match(await textOf(page, ".tally"), /Moves 120 Hops 100 Slides 20/);
});

test("a replay pauses, steps both ways and scrubs, and gives the game back", async (t) => {
  const page = await openSite(t, "#moves=5&speed=0.5");
  await button(page, "Show me").click();
  await button(page, "Pause").click();
  await page.getByRole("slider").fill("2");
  await frames(page, 5);
  assert.equal(await positionOf(page), "RRBR.BB");
  await button(page, "Step forward").click();
  assert.equal(await positionOf(page), "RRBRB.B");
  await button(page, "Step back").dblclick();
  assert.equal(await positionOf(page), "RR.RBBB");
  await button(page, "My turn").click();
  assert.equal(await positionOf(page), "RRRB.BB");
});

test("a tap takes over from the solution", async (t) => {
  const page = await openSite(t, "#at=2");
  await play(page, [3]);
  assert.equal(await page.locator("swap-board").getAttribute("moves"), "3.5.4");
  assert.ok(await button(page, "Undo").isEnabled());
});

test("autoplay plays the given moves, and loop starts them again", async (t) => {
  const page = await openSite(t, "#red=1&blue=1&moves=3.1.2&autoplay&loop&speed=50");
  const solved = await listen(page, "swap-solved");
  await eventually(async () => (await solved()).length >= 2, true);
  await seeText(page, ".notation div:first-of-type", "SJS");
  assert.equal(await page.locator("swap-board").getAttribute("moves"), "3.1.2");
});
