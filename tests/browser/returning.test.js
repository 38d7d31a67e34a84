// What the site keeps when a reader follows a link and comes back.

import assert from "node:assert/strict";
import {
  button,
  enter,
  eventually,
  play,
  seePosition,
  unfold,
  visit,
  whenReady,
} from "../support/actions.js";
import { expect, test } from "../support/test.js";

const go = (page, fragment) => page.evaluate((fragment) => location.assign(fragment), fragment);

test("a link to another puzzle puts the game away, as a change of settings does", async ({
  openSite,
}) => {
  const page = await openSite();
  await play(page, [2, 4, 5, 3]);
  await page.getByRole("link", { name: "ten a side as one picture" }).click();
  await expect(page).toHaveURL(/red=10.*kept=/);
  await page.reload();
  await unfold(page, "Settings");
  for (const colour of ["Red counters", "Blue counters"]) await enter(page, colour, "3");
  await expect(page.locator("swap-board")).toHaveJSProperty("moves", "3.5.6.4");

  await go(page, "#view=play&red=2&blue=2&moves=2&helped");
  await go(page, "#view=play&red=4");
  await go(page, "#view=play&red=5");
  await expect(page).toHaveURL(/red=5.*red:2_blue:2_moves:2_helped/);

  await go(page, "#view=army&column=2&moves=-1,0R");
  await whenReady(page);
  await go(page, "#view=army&game=infinite");
  await page
    .getByRole("button", { name: /soldiers/i })
    .first()
    .click();
  await expect(page).toHaveURL(/moves[=:]-1,0R/);
});

test("Back and Forward return to each story's own place", async ({ openSite }) => {
  const page = await openSite("");
  const scrollTo = (top) => page.evaluate((top) => scrollTo(0, top), top);
  const seeAt = (top) =>
    eventually(() => page.evaluate((top) => Math.abs(scrollY - top) < 40, top), true);
  await scrollTo(3000);
  await go(page, "#view=story&topic=2");
  await seeAt(0);
  await scrollTo(1000);
  for (let round = 0; round < 2; round++) {
    await page.goBack();
    await page.locator("#three").waitFor({ state: "attached" });
    await seeAt(3000);
    await page.goForward();
    await page.locator("#shortest").waitFor({ state: "attached" });
    await seeAt(1000);
  }
});

test("a chosen language outlasts a reload and Back", async ({ openSite }) => {
  const page = await openSite("#view=play&lang=en", { isFresh: true });
  await go(page, "#view=sums&lang=en");
  await page.locator(".sum").waitFor();
  await page.locator("#language select").selectOption("ar");
  await expect(page).toHaveURL(/lang=ar/);
  await page.reload();
  await whenReady(page);
  await page.goBack();
  await expect(page).toHaveURL(/view=play.*lang=ar/);
  await expect(page.locator("html")).toHaveAttribute("lang", "ar");
  await go(page, "#view=play&lang=de");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("the menus lead to a whole view after a link to a bare figure, or to a pupil's stage", async ({
  openSite,
}) => {
  const page = await openSite("#view=pell&figure=plot&mark=3&terms=12");
  await visit(page, "Sums");
  await page.reload();
  await visit(page, "Pell chains");
  await expect(page.getByRole("tab", { name: "The chains" })).toBeVisible();
  assert.equal(new URL(page.url()).hash, "#view=pell&terms=12");
  await go(page, "#view=lesson&stage=2&pupil");
  await expect(page.locator("header nav")).toHaveCount(0);
  await go(page, "#view=play");
  await seePosition(page, "RRR.BBB");
  await visit(page, "Lesson");
  await expect(button(page, "Projector")).toBeVisible();
});
