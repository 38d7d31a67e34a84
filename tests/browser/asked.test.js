// What is shown is the answer to what was asked.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  button,
  downloaded,
  enter,
  eventually,
  play,
  reopen,
  seeText,
  textOf,
  unfold,
} from "../support/actions.js";
import { solutionOf } from "../support/data.js";
import { site } from "../support/servers.js";
import { expect, PHONE, test } from "../support/test.js";
import { anyOf, english } from "../support/words.js";

const saved = async (page, name) => readFileSync(await downloaded(page, name), "utf8");

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

test("a count that is typed and not entered is still the one that is used", async ({
  openSite,
}) => {
  const page = await openSite("#view=sums&terms=1000000", CLIPBOARD);
  const count = page.getByLabel("Number of terms");
  await unfold(page, "Remainders");
  await count.fill("10^50");
  await enter(page, "Remainder modulo", "1000000007");
  await seeText(page, ".remainder", "604964697");
  await enter(page, "Number of terms", "5");
  await seeText(page, ".sum", "99");
  await count.fill("40");
  await button(page, "Copy").click();
  await eventually(() => copied(page), "2470433131948040");
  await enter(page, "Number of terms", "1000");
  await seeText(page, ".of-sum .length", "383 digits");
  await count.fill("20");
  assert.equal(await saved(page, "Save"), "54608372\n");
  await count.fill("2o");
  await button(page, "Copy").click();
  await expect(count).toBeFocused();
  assert.deepEqual(
    [await copied(page), await textOf(page, ".sum")],
    ["2470433131948040", "54608372"],
  );
});

test("so are an equation and a formula", async ({ openSite }) => {
  const page = await openSite("#view=pell&d=2&rhs=1");
  await page.getByLabel("D", { exact: true }).fill("3");
  assert.match(await saved(page, "Save the unit and seeds"), /unit,2,1,x\^2 - 3y\^2 = 1/);
  await page.getByLabel("D", { exact: true }).fill("5");
  await enter(page, "Solutions", "4");
  await seeText(page, ".equation", "x² − 5y² = 1");
  await expect(page.locator(".twin tbody tr")).toHaveCount(4);

  await reopen(page, `${site}#view=table`);
  await enter(page, "Your formula", "n(n+2)");
  await seeText(page, ".verdict", /always right/);
  await page.getByLabel("Your formula").fill("3n");
  await seeText(page, ".verdict", "");
  assert.match(await saved(page, "Save as CSV"), /"Formula: 3n".*\r\n1,1,,,3,.*\r\n2,2,,,6,/);
});

test("a formula that cannot be worked out is not marked wrong", async ({ openSite }) => {
  const page = await openSite("#view=table&sizes=1,20");
  await enter(page, "Fewest moves, 1 a side", "3");
  await enter(page, "Fewest moves, 20 a side", "440");
  await enter(page, "Your formula", "n(n+2)+n^999-n^999");
  await seeText(page, ".verdict", /^It fits your table \(1 result\)\. It is right up to 16 a side/);
  await expect(page.getByRole("img", { name: english("table.marks.different") })).toHaveCount(0);
  await expect(page.locator(".verdict")).not.toContainText(
    anyOf(["table.fails", "not always right"], ["table.onlyEqual", "only for equal sides"]),
  );
});

test("the least real solution comes first on a phone, and any can be had whole", async ({
  openSite,
}) => {
  const page = await openSite("#view=pell&d=61&rhs=1", { ...PHONE, ...CLIPBOARD });
  await seeText(page, ".detail", /Solution 2.*1766319049.*226153980/);
  await seeText(page, ".least", /x = 1766319049 and y = 226153980/);
  await expect(page.locator(".least")).toBeInViewport({ ratio: 1 });
  await seeText(page, "tr.chosen", /1766319049 ?226153980/);
  await button(page, "Solution 10").click();
  await button(page, "Copy x").click();
  let x = 1n;
  let y = 0n;
  for (let step = 1; step < 10; step++)
    [x, y] = [1766319049n * x + 61n * 226153980n * y, 226153980n * x + 1766319049n * y];
  await eventually(() => copied(page), `${x}`);
  assert.equal(await saved(page, "Save y"), `${y}\n`);
});

test("a typed result that differs from a played one is pointed out", async ({ openSite }) => {
  const page = await openSite("#view=table");
  await enter(page, "Fewest moves, 2 a side", "7");
  await button(page, "Play 2 a side").click();
  await play(page, solutionOf(2).moves);
  await seeText(page, ".trouble", /won in 8 moves, but the table has 7/);
  await enter(page, "Fewest moves, 2 a side", "8");
  await expect(page.locator(".trouble")).toHaveCount(0);
});

test("a part that is missing is waited for, and tried again", async ({ openSite }) => {
  const page = await openSite("#view=play", { expected: /Failed to load/ });
  // Straight there, as Explore would open another view on the way.
  const open = (name) => page.locator(`nav a[data-view]:text-is("${name}")`).dispatchEvent("click");
  for (const [part, view, retry, shown] of [
    ["boards", "Grids", () => button(page, "Try again").click(), "[aria-label^='Row 5, column 5']"],
    ["table", "Table", () => open("Play").then(() => open("Table")), ".results"],
    ["chains", "Sums", () => open("Play").then(() => open("Sums")), ".sum"],
  ]) {
    await page.route(`**/embed-${part}-*`, (route) => route.abort());
    await open(view);
    await expect(button(page, "Try again")).toBeVisible();
    await expect(page.locator("[data-square]")).toHaveCount(0);
    await page.unrouteAll();
    await retry();
    await expect(page.locator(shown)).toBeVisible();
    await expect(button(page, "Try again")).toHaveCount(0);
  }
  await open("Play");
  const held = [];
  await page.route("**/embed-coach-*", (route) => held.push(route));
  await button(page, "Hint").click();
  await seeText(page, ".loading", "Loading…");
  await eventually(() => held.length, 1);
  await held[0].continue();
  await seeText(page, ".says", /Look for/);
});
