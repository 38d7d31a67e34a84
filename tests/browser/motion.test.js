import assert from "node:assert/strict";
import { eventually, positionOf, seePosition, square } from "../support/actions.js";
import { solutionOf } from "../support/data.js";
import { test as base, PHONE } from "../support/test.js";

const test = base.extend({
  /** A board whose clock moves only when told to. */
  openStill: ({ openSite }, use) =>
    use(async (options) => {
      // A clock would outlast the test, in a page that is kept.
      const page = await openSite("#view=play", { ...options, isFresh: true });
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(60_000);
      return page;
    }),
});

const tap = (page, from) => square(page, from).evaluate((button) => button.click());

const counters = (page) =>
  page.locator(".counter").evaluateAll((all) =>
    all.map((counter) => {
      const { e: x, f: y } = counter.transform.baseVal.consolidate().matrix;
      return { colour: counter.matches(".red") ? "R" : "B", x, y };
    }),
  );

const heights = async (page) => new Set((await counters(page)).map(({ y }) => y)).size;
const betweenSquares = async (page) =>
  (await counters(page)).filter(({ x }) => x % 100 !== 56).length;

async function drag(page, from, squares) {
  const { x, y, width, height } = await square(page, from).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + squares * width, y, { steps: 4 });
  await page.mouse.up();
}

test("a slide glides along the row and a hop arcs above it", async ({ openStill }) => {
  const page = await openStill();
  for (const [from, levels] of [
    [2, 1],
    [4, 2],
  ]) {
    await tap(page, from);
    await page.clock.runFor(100);
    assert.deepEqual([await betweenSquares(page), await heights(page)], [1, levels]);
    await page.clock.runFor(400);
    assert.deepEqual([await betweenSquares(page), await heights(page)], [0, 1]);
  }
});

test("with reduced motion a counter is simply there", async ({ openStill }) => {
  const page = await openStill({ reducedMotion: "reduce" });
  await tap(page, 1);
  await page.clock.runFor(100);
  assert.deepEqual([await betweenSquares(page), await heights(page)], [0, 1]);
  await seePosition(page, "R.RRBBB");
});

test("taps faster than the animation all count, and each counter is drawn once", async ({
  openStill,
}) => {
  const page = await openStill();
  for (const from of solutionOf(3).moves) {
    await tap(page, from);
    await page.clock.runFor(35);
    const drawn = await counters(page);
    assert.equal(
      drawn
        .map(({ colour }) => colour)
        .sort()
        .join(""),
      "BBBRRR",
    );
    assert.equal(new Set(drawn.map(({ x, y }) => `${x},${y}`)).size, 6);
  }
  await page.clock.runFor(400);
  const row = (await counters(page)).sort((a, b) => a.x - b.x).map(({ colour }) => colour);
  assert.deepEqual([await positionOf(page), row.join("")], ["BBB.RRR", "BBBRRR"]);
});

test("a counter is dragged into the gap, and one dragged away goes back", async ({ openSite }) => {
  const page = await openSite();
  for (const [from, squares, position] of [
    [2, -1, "RRR.BBB"],
    [0, 3, "RRR.BBB"],
    [2, 1, "RR.RBBB"],
    [4, -2, "RRBR.BB"],
  ]) {
    await drag(page, from, squares);
    await seePosition(page, position);
  }
  await eventually(() => betweenSquares(page), 0);
});

test("on a phone squares stay big enough to tap, and the gap stays in view", async ({
  openSite,
}) => {
  for (const [fragment, least] of [
    ["#view=play", 44],
    ["#red=6&blue=6", 24],
    ["#red=50&blue=50&at=1274", 24],
  ]) {
    const page = await openSite(fragment, PHONE);
    const gap = await page.getByRole("button", { name: /, gap$/ }).boundingBox();
    assert.ok(gap.width >= least && gap.x >= 0 && gap.x + gap.width <= 360, JSON.stringify(gap));
  }
});
