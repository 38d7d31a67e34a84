import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  button,
  downloaded,
  drag,
  dragByTouch,
  enter,
  eventually,
  listen,
  seeText,
  setAttributes,
  textOf,
  unfold,
} from "../support/actions.js";
import { reaches } from "../support/data.js";
import { embedScript } from "../support/servers.js";
import { expect, PHONE, test } from "../support/test.js";

const at = (page, x, y) =>
  page.getByRole("button", { name: new RegExp(`^Column ${x}, row ${y},`) });
const holds = async (page, x, y) =>
  (await at(page, x, y).getAttribute("aria-label")).split(", ")[2];

test("column 2 is reached by a tap, a drag and the keys, and the link brings it back", async ({
  openSite,
}) => {
  const page = await openSite("#view=army&column=2", PHONE);
  await at(page, -2, 0).tap();
  await seeText(page, ".headline", /has no jump/);
  await at(page, -1, 0).tap();
  await dragByTouch(page, at(page, 0, 2), at(page, 0, 0));
  await at(page, 0, -1).focus();
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  await seeText(page, ".headline", "Column 2 is reached!");
  await seeText(page, ".tally", /Moves 3 ?Farthest column 2/);
  await button(page, "Undo").tap();
  await expect(page).toHaveURL(/column=2&moves=-1,0R\.0,2D\.0,0R&at=2$/);
  await page.reload();
  await button(page, "Redo").tap();
  assert.deepEqual([await holds(page, 2, 0), await holds(page, 1, 0)], ["soldier", "empty"]);
});

test("Show me plays each army, and the weights rule out column 5", async ({ openSite }) => {
  const page = await openSite("#view=army&speed=32&weights");
  await unfold(page, "Target");
  for (const [place, size] of [2, 4, 8, 20].entries()) {
    await button(page, `${place + 1}`).click();
    await button(page, "Show me").click();
    await seeText(page, ".headline", `Column ${place + 1} is reached!`);
    await seeText(page, ".balance", /Total weight 1, .*wasted nothing/);
    await page.getByLabel("Move shown").fill("0");
    await seeText(page, ".headline", new RegExp(`army of ${size} `));
    await button(page, "My turn").click();
  }
  await button(page, "5").click();
  await seeText(page, ".balance", /Total weight 1, .*The whole endless army weighs just 1/);
  await button(page, "Show me").click();
  await seeText(page, ".headline", /Column 4 is reached! Nothing reaches column 5/);
  await seeText(page, ".balance", /Total weight 0\.618.*the target is out of reach from the start/);
  await button(page, "My turn").click();
  await expect(button(page, "5")).toHaveAttribute("aria-pressed", "true");
});

test("the bar names the move that puts the target out of reach", async ({ openSite }) => {
  const wasteful = [0, 1, -1, 2, -2, 3, -3].map((y) => `0,${y}LL`).join(".");
  const page = await openSite(`#view=army&n=0&weights&moves=${wasteful}.-1,0LL.-1,1LL.0,4LL`);
  await seeText(page, ".balance", /Move 9 wasted too much/);
  for (let undone = 0; undone < 2; undone++) await button(page, "Undo").click();
  assert.doesNotMatch(await textOf(page, ".balance"), /too much/);
  await seeText(page, ".balance", /Total weight 1\.021.*wasted 0\.09017/);
});

test("tokens move one at a time or many at once", async ({ openSite }) => {
  const page = await openSite("#view=army&game=infinite&n=2");
  for (const [x, y] of [
    [-1, 0],
    [-1, 1],
    [0, 0],
  ])
    await at(page, x, y).click();
  assert.deepEqual([await holds(page, -1, 1), await holds(page, 0, 0)], ["3 tokens", "2 tokens"]);
  await unfold(page, "Target");
  await button(page, "All").click();
  await drag(page, at(page, -2, 0), at(page, -1, 0));
  assert.deepEqual([await holds(page, -3, 0), await holds(page, -1, 0)], ["7 tokens", "12 tokens"]);
  await enter(page, "Move at once", "5");
  await at(page, -1, 0).dblclick();
  await seeText(page, ".headline", /too few on that square to discard/);
  await expect(page).toHaveURL(/amount=5/);
  await page.reload();
  await at(page, -3, 1).dblclick();
  assert.equal(await holds(page, -2, 1), "14 tokens");
});

test("n = 1 reaches 6, and the camera follows n = 200 to its column", async ({ openSite }) => {
  const page = await openSite("#view=army&speed=32");
  await button(page, "The infinite game").click();
  await button(page, "Show me").click();
  await seeText(page, ".headline", "Column 6 is reached!");
  await seeText(page, ".tally", /Moves 137/);
  await seeText(page, ".bound", /F\(1\) = 6/);
  await enter(page, "Power n", "200");
  await button(page, "Show me").click();
  await page.getByLabel("Move shown").press("End");
  assert.equal(await holds(page, 2103, 0), "1 token");
});

test("the board pans and zooms", async ({ openSite }) => {
  const page = await openSite("#view=army");
  const first = () => page.locator(".squares button").first().getAttribute("aria-label");
  const [, left, top] = /(-?\d+), row (-?\d+)/.exec(await first()).map(Number);
  await drag(page, at(page, 2, 0), at(page, 5, 1));
  assert.match(await first(), new RegExp(`^Column ${left - 3}, row ${top - 1},`));
  await page.locator(".squares button").first().press("ArrowLeft");
  assert.match(await first(), new RegExp(`^Column ${left - 4},`));
  const before = await page.locator(".squares button").count();
  await unfold(page, "Target");
  await button(page, "Zoom out").click();
  assert.ok((await page.locator(".squares button").count()) > before);
  const corner = await first();
  await expect(page).toHaveURL(/camera=2,/);
  await page.reload();
  await eventually(first, corner);
});

test("a large n has its value from the bound, and a bad one costs nothing", async ({
  openSite,
}) => {
  const page = await openSite("#view=army&n=3&moves=0,0LR");
  const causes = { "-1": /too small/, 2.5: /not a whole/, "1e101": /too large/ };
  for (const [typed, cause] of Object.entries(causes)) {
    await enter(page, "Power n", typed);
    await seeText(page, "#n-problem", cause);
    assert.equal(await holds(page, 1, 0), "1 token");
  }
  for (const { n, reach } of reaches.slice(-6)) {
    await enter(page, "Power n", n);
    await seeText(page, ".value b", reach);
    await seeText(page, ".headline", /only for n up to 200/);
    assert.doesNotMatch(await page.locator(".reach-plot").innerHTML(), /NaN|Infinity/);
  }
  await enter(page, "Power n", "3");
  assert.equal(await holds(page, 1, 0), "1 token", "the game for this n was kept");
});

test("an army loops and fires events, even with its solution hidden", async ({ openHost }) => {
  const page = await openHost(
    `${embedScript}<swap-army column="2" hide="solution" speed="256"></swap-army>`,
  );
  const moves = await listen(page, "swap-move");
  const wins = await listen(page, "swap-solved");
  await setAttributes(page, "swap-army", { autoplay: "", loop: "" });
  await eventually(async () => (await wins()).slice(0, 2), [{ moves: 3 }, { moves: 3 }]);
  assert.deepEqual((await moves())[2], { from: [0, 0], discard: [1, 0], to: [2, 0], count: "1" });
  await expect(page.getByRole("slider")).toHaveCount(0);
});

test("an army can be taken over, and its picture saved", async ({ openSite }) => {
  const page = await openSite("#view=army&column=2&at=2");
  await page.getByRole("button", { name: /^Column 0, row 0,/ }).click();
  await seeText(page, ".headline", "Column 2 is reached, with help.");
  await expect(page.locator('circle[r="39"]')).toHaveCount(2);
  await unfold(page, "Target");
  await button(page, "Save a picture").click();
  const picture = readFileSync(await downloaded(page, "Save board as SVG"), "utf8");
  assert.equal(picture.match(/r="39"/g).length, 2, "One soldier is left, as two circles.");
});
