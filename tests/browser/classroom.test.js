// No answer shows early, and nobody is credited with another's work.

import assert from "node:assert/strict";
import {
  button,
  enter,
  eventually,
  everythingSaid,
  openShare,
  play,
  reopen,
  seePosition,
  seeText,
  shared,
  visit,
} from "../support/actions.js";
import { cells, savedText, winLevels } from "../support/classroom.js";
import { solutionOf } from "../support/data.js";
import { embedScript, site } from "../support/servers.js";
import { expect, test } from "../support/test.js";
import { english } from "../support/words.js";

const sharedLink = (page) => shared(page, "Link", site);
const stage = (page, number) =>
  page
    .locator("swap-lesson")
    .evaluate((lesson, number) => lesson.setAttribute("stage", number), number);

test("a link for pupils has none of the teacher's game", async ({ openSite }) => {
  const page = await openSite("#view=lesson&size=2");
  await play(page, solutionOf(2).moves.slice(0, 7));
  await openShare(page);
  await page.getByLabel("For pupils").check();
  assert.match(await sharedLink(page), /#view=lesson&size=2&pupil$/);
});

test("a win on moves that came with a link is not the pupil's own, but one across a reload or two tabs is", async ({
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

  await reopen(page, `${site}#red=1&blue=1`);
  await play(page, solutionOf(1).moves.slice(0, 2));
  await expect(page).toHaveURL(/moves=\d\.\d/);
  const other = await page.context().newPage();
  await reopen(other, page.url());
  await play(other, solutionOf(1).moves.slice(2));
  await openTable();
  await eventually(() => cells(page), "38");
  await other.close();
});

test("games at the projector fill in no later stage", async ({ openSite }) => {
  const page = await openSite("#view=lesson&projector");
  await play(page, solutionOf(1).moves);
  await seePosition(page, "B.R");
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
  await openShare(page);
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
  const [heading, ...rows] = (await savedText(page))
    .replace(/,"[a-z]{10}-\w+"/g, "")
    .trim()
    .split("\r\n");
  assert.match(heading, /"Prediction","Fewest moves","Won in","Hand-in ID"$/);
  assert.deepEqual(rows, ["1,1,,,", "2,2,,,", "3,3,,,", "4,4,,,", "5,5,,,", "10,10,99,,"]);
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
  await open("Table");
  await page.reload();
  await button(page, "Undo clear").click();
  await eventually(() => cells(page), "3");
  await open("Play");
  await seePosition(page, "RRBR.BB");
});

test("what a teacher rehearses, plays or types in Table is in no stage of the lesson", async ({
  openSite,
}) => {
  const page = await openSite("#red=3&blue=3");
  await play(page, solutionOf(3).moves);
  await visit(page, "Table");
  await enter(page, "Prediction, 10 a side", "120");
  await enter(page, "Your formula", "n² + 2n");
  await seeText(page, ".verdict", /always right/);
  await visit(page, "Tablets");
  await winLevels(page, [1, 2]);
  await button(page, "Find a formula").click();
  await expect(page.getByLabel("Your formula")).toHaveValue("");
  await enter(page, "Your formula", "n(n+2)");
  await seeText(page, ".verdict", /It fits/);
  for (const form of ["", "&pupil"])
    for (const stage of [3, 4, 6, 7]) {
      await page.goto(`${site}#view=lesson&stage=${stage}${form}`);
      await seeText(page, ".lesson > * > h2", new RegExp(`^Stage ${stage}`));
      await page.locator(".results").waitFor();
      assert.equal(await cells(page), "", `${stage}${form}`);
      assert.doesNotMatch(await everythingSaid(page), /n\(n\+2\)|n² \+ 2n/);
    }
});

test("a pupil's wins do not fill in the hops and slides that a later stage asks for, nor pass to the next pupil", async ({
  openSite,
}) => {
  const page = await openSite("#view=lesson&pupil");
  await play(page, solutionOf(1).moves);
  await stage(page, 6);
  await eventually(() => cells(page), "3");
  await page.getByLabel("Your name").fill("Ada");
  await page.locator(".qr-code").waitFor();
  await reopen(page, `${site}#view=lesson&pupil`);
  await button(page, "Carry on").click();
  await seePosition(page, "B.R");
  await button(page, "Change pupil").click();
  await button(page, "Start afresh").click();
  await seePosition(page, "R.B");
});

test("after a break the lesson asks before it shows the last class's work, and a clicker starts afresh", async ({
  openSite,
}) => {
  const page = await openSite("#view=lesson", { isFresh: true });
  await play(page, [0]);
  await stage(page, 3);
  await enter(page, "Fewest moves, 3 a side", "15");
  await page.reload();
  await eventually(() => cells(page), "15");
  await page.clock.setFixedTime(Date.now() + 3_600_000);
  await page.reload();
  await button(page, "Carry on").waitFor();
  await expect(page.locator("swap-table")).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect(page.getByLabel("Fewest moves, 3 a side")).toHaveValue("");
  await expect(page.getByRole("region", { name: english("lesson.answer") })).toHaveCount(0);
  await expect(page).not.toHaveURL(/kept/);
  await button(page, "Undo clear").click();
  await eventually(() => cells(page), "15");
  await stage(page, 1);
  await seePosition(page, ".RB");
});
