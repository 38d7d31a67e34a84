// What is saved, shared or printed is what was on screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import {
  button,
  downloaded,
  enter,
  offerPictures,
  openShare,
  reopen,
  seeText,
  shared,
  tryFamous,
  unfold,
} from "../support/actions.js";
import { embedScript, site } from "../support/servers.js";
import { expect, test } from "../support/test.js";
import { english } from "../support/words.js";

const saved = async (page, name) => readFileSync(await downloaded(page, name), "utf8");

/** A workbook's cells in reading order. Numbers are numbers, and texts are strings. */
async function workbook(page) {
  const files = unzipSync(readFileSync(await downloaded(page, "Save for a spreadsheet")));
  const texts = [...strFromU8(files["xl/sharedStrings.xml"]).matchAll(/<t[^>]*>(.*?)<\/t>/g)];
  const cells = strFromU8(files["xl/worksheets/sheet1.xml"]).matchAll(/<c ([^>]*)><v>(.*?)<\/v>/g);
  return [...cells].map(([, kind, value]) =>
    kind.includes('t="s"') ? texts[value][1] : Number(value),
  );
}

test("a strip leaves out moves that were undone", async ({ openSite }) => {
  const page = await openSite("#moves=3.5.6");
  await button(page, "Undo").click();
  await offerPictures(page);
  const strip = await saved(page, "Save solution strip as SVG");
  assert.deepEqual(strip.match(/(?<=>)[SJ](?=<)/g), ["S", "J"]);
});

test("Share's table is the one that others will get", async ({ openSite }) => {
  const page = await openSite("#view=table");
  await enter(page, "Fewest moves, 1 a side", "3");
  await enter(page, "Another size", "6-7");
  await openShare(page);
  const preview = page.locator(".preview");
  await expect(preview.getByLabel("Fewest moves, 7 a side")).toBeVisible();
  await expect(preview.getByLabel("Fewest moves, 1 a side")).toHaveValue("");
  assert.match(await shared(page, "Script"), /<swap-table added="6,7" /);
  await enter(preview, "Fewest moves, 1 a side", "5");
  await button(page, "Close").click();
  await expect(page.locator("#figure").getByLabel("Fewest moves, 1 a side")).toHaveValue("3");
});

test("a saved plot has its key and its verdict, and no label rests on paint-order", async ({
  openSite,
}) => {
  const page = await openSite("#view=pell&d=13&rhs=27");
  await offerPictures(page);
  const plot = await saved(page, "Save plot as SVG");
  for (const name of "ABCD") assert.ok(plot.includes(`>Chain ${name}<`), name);
  const label = [...plot.matchAll(/<text[^>]* stroke="([^"]*)"[^>]*>\(12, 3\)/g)];
  assert.deepEqual(
    label.map(([, stroke]) => stroke),
    ["none"],
  );
  assert.doesNotMatch(plot, /paint-order/);

  await tryFamous(page, "No solutions");
  await seeText(page, ".verdict", /^No solutions/);
  assert.match(await saved(page, "Save plot as SVG"), />No solutions\./);
  assert.equal(
    await saved(page, "Save the unit"),
    "kind,x,y,equation\r\nno solution,,,x^2 - 3y^2 = -1\r\nunit,2,1,x^2 - 3y^2 = 1\r\n",
  );
});

test("a workbook keeps every digit of a long number, as text", async ({ openSite }) => {
  const page = await openSite("#view=sums&terms=45");
  await unfold(page, "More terms");
  const csv = (await saved(page, "Save 1–45 as CSV")).trim().split(/[,\r\n]+/);
  const cells = await workbook(page);
  assert.deepEqual(cells.map(String), csv);
  assert.ok(cells.slice(3).every((cell) => (typeof cell === "string") === `${cell}`.length > 15));

  await reopen(page, `${site}#view=pell&d=991&rhs=1`);
  assert.ok((await workbook(page)).includes("379516400906811930638014896080"));
});

test("figures below the fold are there to be printed, though costly work waits to be seen", async ({
  openHost,
}) => {
  const figures =
    '<swap-sums terms="1e6"></swap-sums><swap-pell></swap-pell><swap-proof></swap-proof>';
  const page = await openHost(`${embedScript}<div style="height: 5000px"></div>${figures}`);
  for (const part of [".sum", ".plot", ".conclusion"])
    await expect(page.locator(part)).toBeVisible();
  await expect(button(page, english("sums.sum.copy"))).toHaveCount(0);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("a workbook shows a number of 12 to 15 digits in full", async ({ openSite }) => {
  const page = await openSite("#view=sums&terms=40");
  await unfold(page, "More terms");
  const files = unzipSync(readFileSync(await downloaded(page, "Save for a spreadsheet")));
  const sheet = strFromU8(files["xl/worksheets/sheet1.xml"]);
  const styles = strFromU8(files["xl/styles.xml"]);
  const [, style] = sheet.match(/<c [^>]*s="(\d+)"[^>]*><v>\d{15}</);
  const [, format] = [...styles.split("<cellXfs")[1].matchAll(/<xf(?:[^>]*numFmtId="(\d+)")?/g)][
    style
  ];
  assert.match(styles, new RegExp(`numFmtId="${format}" formatCode="0"`));
  assert.ok(Number(sheet.match(/<col [^>]*width="(\d+)/)[1]) > 15);
});

test("a saved plot of the chains has their equation, unless formulas are hidden", async ({
  openSite,
}) => {
  const page = await openSite();
  for (const [keys, hasEquation] of [
    ["", true],
    ["&step=3", true],
    ["&hide=formula", false],
  ]) {
    await reopen(page, `${site}#view=pell${keys}`);
    await button(page, "Save a picture").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: /as SVG/ }).click(),
    ]);
    assert.equal(
      readFileSync(await download.path(), "utf8").includes("x² − 8y² = −7"),
      hasEquation,
    );
  }
});
