import assert from "node:assert/strict";
import {
  button,
  eventually,
  frames,
  listen,
  play,
  seePosition,
  seeText,
} from "../support/actions.js";
import { goalOf, shifted, startOf } from "../support/data.js";
import { expect, test } from "../support/test.js";

test("10 a side plays itself in 120 moves", async ({ openSite }) => {
  const page = await openSite("#view=play&red=10&blue=10");
  const moved = await listen(page, "swap-move");
  const solved = await listen(page, "swap-solved");
  await button(page, "Show me").click();
  await page.getByLabel("Speed").selectOption("32");
  await eventually(solved, [{ moves: 120 }]);
  const moves = (await moved()).map(({ from }) => from);
  assert.deepEqual([moves.length, moves.reduce(shifted, startOf(10, 10))], [120, goalOf(10, 10)]);
  await seeText(page, ".tally", /Moves 120 Hops 100 Slides 20/);
});

test("a replay pauses, steps both ways and scrubs, and gives the game back", async ({
  openSite,
}) => {
  const page = await openSite("#moves=5&speed=0.5");
  await button(page, "Show me").click();
  await button(page, "Pause").click();
  await page.getByRole("slider").fill("2");
  await frames(page, 5);
  await seePosition(page, "RRBR.BB");
  await button(page, "Step forward").click();
  await seePosition(page, "RRBRB.B");
  await button(page, "Step back").dblclick();
  await seePosition(page, "RR.RBBB");
  await button(page, "My turn").click();
  await seePosition(page, "RRRB.BB");
});

test("a tap takes over from the solution", async ({ openSite }) => {
  const page = await openSite("#at=2");
  await play(page, [3]);
  await expect(page.locator("swap-board")).toHaveAttribute("moves", "3.5.4");
  await expect(button(page, "Undo")).toBeEnabled();
});

test("autoplay plays the given moves, and loop starts them again", async ({ openSite }) => {
  const page = await openSite("#red=1&blue=1&moves=3.1.2&autoplay&loop&speed=50");
  const solved = await listen(page, "swap-solved");
  await eventually(async () => (await solved()).length >= 2, true);
  await seeText(page, ".notation", "SJS");
  await expect(page.locator("swap-board")).toHaveAttribute("moves", "3.1.2");
});
