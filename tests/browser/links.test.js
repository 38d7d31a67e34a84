import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  enter,
  eventually,
  play,
  positionOf,
  seeText,
  textOf,
} from "../support/actions.js";
import { openSite, whenReady } from "../support/chromium.js";
import { site } from "../support/servers.js";

const fragmentOf = (page) => page.evaluate(() => location.hash);
const seeFragment = (page, expected) => eventually(() => fragmentOf(page), expected);
const seePosition = (page, expected) => eventually(() => positionOf(page), expected);

async function reload(page) {
  await page.reload();
  await whenReady(page);
}

test("moves, undone moves and rules survive a reload", async (t) => {
  const page = await openSite(t, "#view=play&red=4&blue=3&rules=forward&hide=minimum");
  await play(page, [3, 5, 6]);
  await button(page, "Undo").click();
  await seeFragment(page, "#view=play&red=4&blue=3&rules=forward&moves=4.6.7&at=2&hide=minimum");
  await reload(page);
  await button(page, "Redo").click();
  assert.equal(await positionOf(page), "RRRBRB.B");
});

test("a game survives a reload while the solution is shown", async (t) => {
  const page = await openSite(t, "#moves=5.3&speed=0.01");
  await button(page, "Show me").click();
  await page.getByRole("slider").fill("3");
  await seeFragment(page, /moves=5\.3&at=3&solution/);
  await reload(page);
  assert.equal(await positionOf(page), "RRBRB.B");
  await button(page, "My turn").click();
  assert.equal(await positionOf(page), "RR.BRBB");
});

test("back and forward return to each view as it was left", async (t) => {
  const page = await openSite(t);
  await play(page, [2]);
  await page.getByRole("link", { name: "Sums" }).click();
  await enter(page, "Number of terms", "1e1");
  await seeFragment(page, "#view=sums&terms=10");
  await page.getByRole("link", { name: "Pell chains" }).click();
  await button(page, "Linear").click();
  await button(page, "Term 4").click();
  await seeFragment(page, "#view=pell&scale=linear&selected=4");
  await page.goBack();
  await seeText(page, ".sum", "8108");
  await page.goBack();
  await seePosition(page, "RR.RBBB");
  await page.goForward();
  await page.goForward();
  await seeText(page, ".detail .name", /Term 4/);
  await page.getByRole("link", { name: "Play" }).click();
  await seePosition(page, "RR.RBBB");
});

test("a link pasted into an open tab replaces the state", async (t) => {
  const page = await openSite(t, "#red=5&rules=strict");
  await play(page, [4]);
  await page.goto(`${site}#view=play&red=2&blue=2&at=2`);
  await seePosition(page, "RBR.B");
  await page.goto(`${site}#view=play`);
  await seePosition(page, "RRR.BBB");
});

test("a damaged link loads what it can and says what it could not", async (t) => {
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
    const page = await openSite(t, fragment);
    assert.equal(await positionOf(page), position, fragment);
    assert.match(await textOf(page, ".notice, #problems p"), message);
  }
});

test("a link is followed even if the board changes in the same moment", async (t) => {
  const page = await openSite(t);
  await page.evaluate(() => {
    location.hash = "view=sums";
    document.querySelector("swap-board").shadowRoot.querySelector(".movable").click();
  });
  await seeText(page, ".sum", "99");
});

test("a long playback changes the address less often than WebKit allows", async (t) => {
  const page = await openSite(t, "#red=10&blue=10&speed=120");
  await page.evaluate(() => {
    const replace = history.replaceState;
    window.writes = 0;
    history.replaceState = (...args) => ++window.writes && replace.apply(history, args);
  });
  await button(page, "Show me").click();
  await seeFragment(page, /at=120/);
  assert.ok((await page.evaluate(() => window.writes)) < 100);
});

test("a game comes back with its size, for Redo to play", async (t) => {
  const page = await openSite(t, "#moves=3.5");
  await page.getByText("Settings").click();
  for (const count of ["4", "3"]) await enter(page, "Red counters", count);
  assert.equal(await positionOf(page), "RRR.BBB");
  for (const _ of [1, 2]) await button(page, "Redo").click();
  assert.equal(await positionOf(page), "RRBR.BB");
});

test("a lesson keeps its size and game across stages, and in its link", async (t) => {
  const page = await openSite(t, "#view=lesson");
  await page.locator(".sizes").getByRole("button", { name: "2" }).click();
  await play(page, [1, 3]);
  for (const name of ["Next stage", "Previous stage"]) await button(page, name).click();
  await seePosition(page, "RBR.B");
  await seeFragment(page, "#view=lesson&stage=1&size=2&moves=2.4");
  await reload(page);
  await seePosition(page, "RBR.B");
});

test("Escape puts back the value that a refused one would have replaced", async (t) => {
  const page = await openSite(t, "#view=sums&terms=7");
  await enter(page, "Number of terms", "seven");
  await seeText(page, "#terms-problem", /seven/);
  await page.keyboard.press("Escape");
  await seeText(page, "#terms-problem", "");
  assert.equal(await page.getByLabel("Number of terms").inputValue(), "7");
});
