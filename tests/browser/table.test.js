import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { button, downloaded, enter, eventually, play, seeText, visit } from "../support/actions.js";
import { solutionOf } from "../support/data.js";
import { embedScript } from "../support/servers.js";
import { readStorage, storedWork } from "../support/storage.js";
import { expect, test } from "../support/test.js";

const TABLE = "#view=table";
const best = (side) => `Fewest moves, ${side} a side`;
const see = (page, label, value) =>
  expect(page.getByLabel(label, { exact: true })).toHaveValue(value);

async function fill(page, results) {
  for (const [place, moves] of results.entries()) await enter(page, best(place + 1), String(moves));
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
  const page = await openSite();
  const blog = await openHost(`${embedScript}<swap-board></swap-board>`);
  for (const where of [blog, page]) await play(where, solutionOf(3).moves);
  await visit(page, "Table");
  await see(page, best(3), "15");
  assert.deepEqual(await blog.evaluate(readStorage), { local: {}, session: {}, kept: {} });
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
  await page.reload();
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
    await eventually(async () => (await storedWork(page)).formula, formula);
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
  const text = readFileSync(await downloaded(page, "Save as CSV"), "utf8");
  assert.deepEqual(text.replace(/"[a-z]{10}-\w+"/g, "id").split("\r\n"), [
    '\ufeff"Red counters","Blue counters","Fewest moves","Formula: =-n²/2","Difference","Second difference","Won in","Hand-in ID"',
    `1,1,9,"'-1/2",,,,id`,
    "2,2,8,-2,-1,,,id",
    "1,2,,,,,,id",
    "",
  ]);
});

test("where the decimal mark is a comma, every CSV has the semicolons that Excel expects there", async ({
  openSite,
}) => {
  for (const [fragment, name, header, options] of [
    ["table&lang=de", /CSV/, '\ufeff"Red counters";"Blue counters";'],
    ["table&lang=en", /CSV/, '\ufeff"Red counters";"Blue counters";', { locale: "fr-FR" }],
    ["table&lang=es-MX", /CSV/, '\ufeff"Red counters","Blue counters",'],
    ["sums&terms=20&from=11&lang=de", /als CSV/, "term;n;sum"],
    ["pell&d=2&rhs=7&lang=en", /^Save the unit/, "kind;x;y;equation", { locale: "de-DE" }],
  ]) {
    const page = await openSite(`#view=${fragment}`, options);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name }).click(),
    ]);
    assert.equal(readFileSync(await download.path(), "utf8").slice(0, header.length), header);
  }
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
