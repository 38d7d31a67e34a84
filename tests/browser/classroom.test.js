// No answer shows early, and nobody is credited with another's work.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  button,
  downloaded,
  enter,
  eventually,
  everythingSaid,
  play,
  reopen,
  seePosition,
  seeText,
  shared,
  visit,
} from "../support/actions.js";
import { solutionOf } from "../support/data.js";
import { embedScript, site } from "../support/servers.js";
import { expect, test } from "../support/test.js";

const saved = async (page, name) => readFileSync(await downloaded(page, name), "utf8");

const cells = (page) =>
  page.locator("tbody input").evaluateAll((all) => all.map(({ value }) => value).join(""));
const sharedLink = (page) => shared(page, "Link", site);
const stage = (page, number) =>
  page
    .locator("swap-lesson")
    .evaluate((lesson, number) => lesson.setAttribute("stage", number), number);

test("a link for pupils has none of the teacher's game", async ({ openSite }) => {
  const page = await openSite("#view=lesson&size=2");
  await play(page, solutionOf(2).moves.slice(0, 7));
  await button(page, "Share").click();
  await page.getByLabel("For pupils").check();
  assert.match(await sharedLink(page), /#view=lesson&size=2&pupil$/);
});

test("a win on moves that came with a link is not the pupil's own, but one across a reload is", async ({
  openSite,
}) => {
  const { moves } = solutionOf(2);
  const page = await openSite(
    `#red=2&blue=2&moves=${moves
      .slice(0, 7)
      .map((from) => from + 1)
      .join(".")}`,
  );
  const openTable = () => visit(page, "Table");
  await play(page, moves.slice(7));
  await openTable();
  await expect(page.getByRole("columnheader", { name: "With help" })).toBeVisible();
  assert.equal(await cells(page), "");
  await visit(page, "Play");
  await button(page, "Reset").click();
  await play(page, moves.slice(0, 7));
  await page.reload();
  await play(page, moves.slice(7));
  await openTable();
  await eventually(() => cells(page), "8");
});

test("games at the projector fill in no later stage", async ({ openSite }) => {
  const page = await openSite("#view=lesson&projector");
  await play(page, solutionOf(1).moves);
  await seeText(page, ".headline", /Swapped/);
  await stage(page, 3);
  await button(page, "Play 2 a side").click();
  await play(page, solutionOf(2).moves);
  await eventually(() => cells(page), "8");
  await stage(page, 6);
  await expect(page.getByLabel("Hops, 2 a side")).toHaveValue("");
});

test("a worksheet that is shared without its key does not offer it", async ({
  openSite,
  openHost,
}) => {
  const page = await openSite("#view=worksheet");
  await page.getByLabel("Answer key").uncheck();
  await button(page, "Share").click();
  await reopen(page, await sharedLink(page));
  for (const reader of [
    page,
    await openHost(`${embedScript}<swap-worksheet keyless></swap-worksheet>`),
  ]) {
    await expect(button(reader, "Print")).toBeVisible();
    assert.doesNotMatch(await everythingSaid(reader, "swap-worksheet"), /Answer key/i);
  }
});

test("a pupil's CSV has their predictions, and none of the numbers that they were given", async ({
  openSite,
}) => {
  const page = await openSite("#view=lesson&stage=4&pupil");
  await enter(page, "Prediction, 10 a side", "99");
  await stage(page, 7);
  await seeText(page, "tbody tr:last-child", /35/);
  const [heading, ...rows] = (await saved(page, "Save as CSV")).trim().split("\r\n");
  assert.match(heading, /"Prediction","Fewest moves"$/);
  assert.deepEqual(rows, ["1,1,,", "2,2,,", "3,3,,", "4,4,,", "5,5,,", "10,10,99,"]);
});

test("clearing the work leaves none of the last pupil's games", async ({ openSite }) => {
  const page = await openSite();
  const open = (name) => visit(page, name);
  await play(page, [2, 4]);
  await open("Table");
  await button(page, "Play 1 a side").click();
  await play(page, solutionOf(1).moves);
  await button(page, "Clear all work").click();
  await expect(page.locator("swap-board")).toHaveCount(0);
  await open("Play");
  await seePosition(page, "RRR.BBB");
});

test("two tabs that write at the same moment lose nothing", async ({ openSite }) => {
  const one = await openSite("#view=table&sizes=1-10");
  const other = await one.context().newPage();
  await reopen(other, one.url());
  const start = Date.now() + 200;
  const type = (page, column) =>
    page.locator(`[id^=${column}-]`).evaluateAll(async (boxes, start) => {
      for (const [place, box] of boxes.entries()) {
        while (Date.now() < start + 10 * place);
        box.value = "1";
        for (const type of ["input", "change"]) box.dispatchEvent(new Event(type));
      }
    }, start);
  await Promise.all([type(one, "moves"), type(other, "prediction")]);
  for (const page of [one, other]) await eventually(() => cells(page), "1".repeat(20));
  await other.close();
});

test("a tab that is still loading does not take another's work for damaged", async ({
  openSite,
}) => {
  const one = await openSite("#view=table");
  const other = await one.context().newPage();
  const held = [];
  await other.route("**/embed-plain-*", (route) => held.push(route));
  await Promise.all([
    other.waitForResponse("**/embed-table-*"),
    other.goto(one.url(), { waitUntil: "commit" }),
  ]);
  await other.waitForTimeout(300);
  await enter(one, "Fewest moves, 1 a side", "3");
  await other.waitForTimeout(100);
  await held[0].continue();
  for (const page of [other, one]) await eventually(() => cells(page), "3");
  await other.close();
});
