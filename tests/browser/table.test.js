import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  button,
  downloaded,
  enter,
  eventually,
  play,
  seeText,
  visit,
  whenReady,
} from "../support/actions.js";
import { solutionOf } from "../support/data.js";
import { embedScript } from "../support/servers.js";
import { expect, test } from "../support/test.js";

const KEY = "swapping-counters.table";
const TABLE = "#view=table";
const best = (side) => `Fewest moves, ${side} a side`;
const see = (page, label, value) =>
  expect(page.getByLabel(label, { exact: true })).toHaveValue(value);
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function fill(page, results) {
  for (const [place, moves] of results.entries()) await enter(page, best(place + 1), String(moves));
}

async function reloadWith(page, value) {
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, value]);
  await page.reload();
  await whenReady(page);
}

test("it keeps the best of the pupil's own games, and none that were shown to them", async ({
  openHost,
}) => {
  const page = await openHost(
    `${embedScript}<swap-board red="1" blue="1" speed="99"></swap-board><swap-table show="split"></swap-table>`,
  );
  await button(page, "Show me").click();
  await seeText(page, ".headline", /^Swapped/);
  await button(page, "Step back").click();
  await play(page, [1]);
  for (const [moves, kept] of [
    [[0, 1, 0, 2, 1], "5"],
    [[2, 0, 1], "3"],
    [[0, 1, 0, 2, 1], "3"],
  ]) {
    await button(page, "Reset").click();
    await play(page, moves);
    await see(page, best(1), kept);
  }
  await see(page, "Hops, 1 a side", "1");
});

test("a game on the site reaches the table, and a board alone stores nothing", async ({
  openHost,
  openSite,
}) => {
  const [page, blog] = [
    await openSite(),
    await openHost(`${embedScript}<swap-board></swap-board>`),
  ];
  for (const where of [blog, page]) await play(where, solutionOf(3).moves);
  await visit(page, "Table");
  await see(page, best(3), "15");
  assert.deepEqual(await stored(blog), {});
});

test("typed results give differences and a plot, survive a reload, and can be cleared", async ({
  openSite,
}) => {
  const page = await openSite(TABLE);
  await fill(page, [3, 8, 15, 25]);
  await enter(page, "Prediction, 10 a side", "1e2");
  await enter(page, best(2), "eight");
  await seeText(page, "#moves-2-2-problem", /^Fewest moves, 2 a side: “eight”/);
  for (const name of ["Differences", "Plot"]) await button(page, name).click();
  await expect(page).toHaveURL(/plot/);
  await page.reload();
  await see(page, best(2), "8");
  const cells = (row) =>
    page.locator("tbody tr").nth(row).locator("td:not(:has(input))").allTextContents();
  assert.deepEqual(
    [await cells(1), await cells(2), await cells(3), await cells(4)],
    [
      ["5", ""],
      ["7", "2"],
      ["10", "3"],
      ["", ""],
    ],
  );
  await expect(page.locator(".points :is(.best, .predicted)")).toHaveCount(5);
  await enter(page, best(5), "0");
  assert.doesNotMatch(await page.locator(".points").first().innerHTML(), /NaN|Infinity/);

  await button(page, "Clear all work").dblclick();
  await see(page, best(1), "");
  const { edits: _, ...work } = JSON.parse((await stored(page))[KEY]);
  assert.deepEqual(work, { version: 1, rows: [] });
  await button(page, "Undo clear").click();
  await see(page, "Prediction, 10 a side", "100");
});

test("the tester tells fitting the table from being right", async ({ openSite }) => {
  const page = await openSite(TABLE);
  await fill(page, [3, 8, 15]);
  for (const [formula, verdict] of [
    ...["n(n+2)", "n^2+2n", "n² + 2n", "(N+1)^2-1", "2n(n+1)-n*n"].map((right) => [
      right,
      /fits your table \(3 results\)\. It is always right, for equal/,
    ]),
    ["5n-2", /not fit your table: with 3 a side it gives 13, and you have 15/],
    ["rb+r+b", /fits your table.*always right, for any two sides/],
    [
      "r(b+2)",
      /fits your table.*first fails with 1 red and 2 blue, where it gives 4 and the fewest is 5/,
    ],
    [
      "n(n+2)+(n-1)(n-2)(n-3)",
      /fits your table.*first fails with 4 a side, where it gives 30 and the fewest is 24/,
    ],
  ]) {
    await enter(page, "Your formula", formula);
    await eventually(async () => JSON.parse((await stored(page))[KEY]).formula, formula);
    await seeText(page, ".verdict", verdict);
  }
  await enter(page, "Your formula", "<img src=x>");
  await page.getByText("“>” is not understood").waitFor();
  assert.deepEqual(await page.locator("tbody td:not(:has(input))").allTextContents(), [
    "3 ✓",
    "8 ✓",
    "15 ✓",
    "30",
    "59",
    "624",
  ]);
});

test("the CSV is what the table shows, with nothing that a spreadsheet would run", async ({
  openSite,
}) => {
  const page = await openSite(`${TABLE}&sizes=1,2,1x2&show=differences,formula`);
  await fill(page, [9, 8]);
  await enter(page, "Your formula", "=-n²/2");
  await seeText(page, ".verdict", /does not fit/);
  assert.deepEqual(readFileSync(await downloaded(page, "Save as CSV"), "utf8").split("\r\n"), [
    '\ufeff"Red counters","Blue counters","Fewest moves","Formula: =-n²/2","Difference","Second difference"',
    `1,1,9,"'-1/2",,`,
    "2,2,8,-2,-1,",
    "1,2,,,,",
    "",
  ]);
});

test("two tabs keep each other's results", async ({ openSite }) => {
  const one = await openSite(TABLE);
  const other = await one.context().newPage();
  await other.goto(one.url());
  await enter(one, best(1), "3");
  await see(other, best(1), "3");
  await enter(other, best(2), "8");
  await see(one, best(2), "8");
  await enter(one, best(3), "15");
  await other.reload();
  for (const [side, moves] of [
    [1, "3"],
    [2, "8"],
    [3, "15"],
  ])
    await see(other, best(side), moves);
});

test("stored work that cannot be read is set aside", async ({ openSite }) => {
  const page = await openSite(TABLE);
  const damaged = [
    '{"version":1,"rows":[{"re',
    "null",
    '{"version":2,"rows":[]}',
    '{"version":1,"rows":[{"red":1,"blue":1,"moves":"3"}]}',
  ];
  for (const value of damaged) {
    await reloadWith(page, value);
    await seeText(page, ".trouble", /set aside/);
    await enter(page, best(1), "3");
  }
  const { [KEY]: work, ...aside } = await stored(page);
  assert.deepEqual(
    [Object.values(aside).sort(), JSON.parse(work).rows],
    [damaged.sort(), [{ red: 1, blue: 1, moves: 3 }]],
  );
});

test("the pupil is told of it even if a board found it, on an earlier visit", async ({
  openSite,
}) => {
  const page = await openSite("#red=1&blue=1");
  await reloadWith(page, "{");
  await play(page, solutionOf(1).moves);
  await eventually(async () => (await stored(page))[KEY], /"moves":3/);
  await page.reload();
  await visit(page, "Table");
  await seeText(page, ".trouble", /set aside/);
});

test("a number that is still being typed survives a reload", async ({ openSite }) => {
  const page = await openSite(TABLE);
  await page.getByLabel(best(2)).fill("8");
  await page.reload();
  await see(page, best(2), "8");
});

test("with storage blocked or full it still works, and says so", async ({ openSite }) => {
  const block = () => Object.defineProperty(window, "localStorage", { get: () => new URL("") });
  const blocked = await openSite(TABLE, { before: block });
  await fill(blocked, [3, 8]);
  await see(blocked, best(1), "3");
  await seeText(blocked, ".trouble", /blocking storage/);

  const full = await openSite(TABLE);
  await full.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await fill(full, [3]);
  await seeText(full, ".trouble", /storage is full/);
  await full.evaluate(() => localStorage.clear());
  await enter(full, best(2), "8");
  assert.deepEqual(
    [JSON.parse((await stored(full))[KEY]).rows.length, await full.locator(".trouble").count()],
    [2, 0],
  );
});

test("a formula tested and cleared while the table is out of sight leaves no verdict", async ({
  openHost,
}) => {
  const page = await openHost(
    `${embedScript}<p style="height:200vh"></p><swap-table></swap-table>`,
  );
  await page.locator("swap-table").scrollIntoViewIfNeeded();
  await page.getByLabel("Your formula").fill("3n");
  await page.evaluate(() => scrollTo(0, 0));
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))),
  );
  await button(page, "Test").dispatchEvent("click");
  await seeText(page, ".verdict", /not always right/);
  await button(page, "Clear all work").dispatchEvent("click");
  await page.locator("swap-table").scrollIntoViewIfNeeded();
  await seeText(page, ".verdict", /^$/);
});
