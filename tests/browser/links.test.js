import assert from "node:assert/strict";
import {
  button,
  enter,
  eventually,
  play,
  positionOf,
  reopen,
  seePosition,
  seeText,
  visit,
  whenReady,
} from "../support/actions.js";
import { site } from "../support/servers.js";
import { expect, test } from "../support/test.js";

const fragmentOf = (page) => page.evaluate(() => location.hash);
const seeFragment = (page, expected) => eventually(() => fragmentOf(page), expected);

async function reload(page) {
  await page.reload();
  await whenReady(page);
}

test("moves, undone moves and rules survive a reload", async ({ openSite }) => {
  const page = await openSite("#view=play&red=4&blue=3&rules=forward&hide=minimum");
  await play(page, [3, 5, 6]);
  await button(page, "Undo").click();
  await seeFragment(page, "#view=play&red=4&blue=3&rules=forward&moves=4.6.7&at=2&hide=minimum");
  await reload(page);
  await button(page, "Redo").click();
  await seePosition(page, "RRRBRB.B");
});

test("a game survives a reload while the solution is shown", async ({ openSite }) => {
  const page = await openSite("#moves=5.3&speed=0.01");
  await button(page, "Show me").click();
  await page.getByRole("slider").fill("3");
  await seeFragment(page, /moves=5\.3&at=3&solution/);
  await reload(page);
  await seePosition(page, "RRBRB.B");
  await button(page, "My turn").click();
  await seePosition(page, "RR.BRBB");
});

test("back and forward return to each view as it was left", async ({ openSite }) => {
  const page = await openSite();
  await play(page, [2]);
  await visit(page, "Sums");
  await enter(page, "Number of terms", "1e1");
  await seeFragment(page, "#view=sums&terms=10");
  await visit(page, "Pell chains");
  await button(page, "Linear").click();
  await button(page, "Term 4").click();
  await seeFragment(page, "#view=pell&scale=linear&term=4");
  await page.goBack();
  await seeText(page, ".sum", "8108");
  await page.evaluate(() => history.go(-1));
  await seePosition(page, "RR.RBBB");
  await page.evaluate(() => history.go(2));
  await seeText(page, ".detail .name", /Term 4/);
  await visit(page, "Play");
  await seePosition(page, "RR.RBBB");
});

test("a link pasted into an open tab replaces the state", async ({ openSite }) => {
  const page = await openSite("#red=5&rules=strict");
  await play(page, [4]);
  await page.goto(`${site}#view=play&red=2&blue=2&at=2`);
  await seePosition(page, "RBR.B");
  await page.goto(`${site}#view=play`);
  await seePosition(page, "RRR.BBB");
});

test("a damaged link loads what it can and says what it could not", async ({ newPage }) => {
  const page = await newPage();
  for (const [fragment, position, message] of [
    ["#red=2&blue=2&moves=2.4.1.5", "RBR.B", /stops at a move from square 1/],
    ["#red=2&blue=2&moves=2%2C4%2", "RBR.B", /cut off or damaged/],
    ["#red=2&blue=2&moves=SJJ", "RBR.B", /no counter can hop forwards/],
    ["#red=2&blue=2&moves=2.4&at=9", "RBR.B", /9 is too large/],
    ["#red=2&rules=forw", "RR.BBB", /“forw” is not a rule set/],
    ["#red=1000000000&blue=1", "RRR.B", /1,000,000,000 is too large/],
    ["#red=2&position=RRR.B", "RR.B", /has 3 red and 1 blue/],
    ["#view=%3Cb%3E&red=1", "R.BBB", /the view “<b>”/],
    ["#red=1&hid", "R.BBB", /cut off or damaged: “hid”/],
    ["#v=7&red=1", "R.BBB", /format “7”/],
  ]) {
    await reopen(page, site + fragment);
    assert.equal(await positionOf(page), position, fragment);
    await seeText(page, ".notice, #problems p", message);
  }
});

test("a link is followed even if the board changes in the same moment", async ({ openSite }) => {
  const page = await openSite();
  await page.evaluate(() => {
    location.hash = "view=sums";
    document.querySelector("swap-board").shadowRoot.querySelector(".movable").click();
  });
  await seeText(page, ".sum", "99");
});

test("a long scrub changes the address less often than WebKit allows", async ({ openSite }) => {
  const page = await openSite("#red=10&blue=10&at=1");
  await page.evaluate(() => {
    const replace = history.replaceState;
    window.writes = 0;
    history.replaceState = (...args) => ++window.writes && replace.apply(history, args);
  });
  await page.getByRole("slider").evaluate(async (slider) => {
    for (let move = 1; move <= 120; move++) {
      slider.value = move;
      slider.dispatchEvent(new Event("input"));
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await seeFragment(page, /at=120/);
  assert.ok((await page.evaluate(() => window.writes)) < 100);
});

test("a game comes back with its size, for Redo to play", async ({ openSite }) => {
  const page = await openSite("#moves=3.5");
  await page.getByText("Settings").click();
  for (const count of ["4", "3"]) await enter(page, "Red counters", count);
  await seePosition(page, "RRR.BBB");
  for (const _ of [1, 2]) await button(page, "Redo").click();
  await seePosition(page, "RRBR.BB");
});

test("a lesson keeps its size and game across stages, and in its link", async ({ openSite }) => {
  const page = await openSite("#view=lesson");
  await page.locator(".sizes").getByRole("button", { name: "2" }).click();
  await play(page, [1, 3]);
  for (const name of ["Next stage", "Previous stage"]) await button(page, name).click();
  await seePosition(page, "RBR.B");
  await seeFragment(page, "#view=lesson&size=2&moves=2.4");
  await reload(page);
  await seePosition(page, "RBR.B");
});

test("Escape puts back the value that a refused one would have replaced", async ({ openSite }) => {
  const page = await openSite("#view=sums&terms=7");
  await enter(page, "Number of terms", "seven");
  await seeText(page, "#terms-problem", /seven/);
  await page.keyboard.press("Escape");
  await seeText(page, "#terms-problem", "");
  await expect(page.getByLabel("Number of terms")).toHaveValue("7");
});
