import assert from "node:assert/strict";
import {
  button,
  enter,
  listen,
  play,
  seeNoAlert,
  seePosition,
  seeText,
  setAttributes,
  square,
} from "../support/actions.js";
import { line, shifted, solutionOf, startOf } from "../support/data.js";
import { expect, PHONE, test } from "../support/test.js";

test("3 a side is solved by tapping, in 15 moves", async ({ openSite }) => {
  const page = await openSite("#view=play", PHONE);
  const moved = await listen(page, "swap-move");
  const solved = await listen(page, "swap-solved");
  let position = "RRR.BBB";
  const expected = [];
  for (const from of solutionOf(3).moves) {
    await square(page, from).tap();
    const to = position.indexOf(".");
    position = shifted(position, from);
    expected.push({ from, to, position });
  }
  await seePosition(page, "BBB.RRR");
  assert.deepEqual(await moved(), expected);
  assert.deepEqual(await solved(), [{ moves: 15 }]);
  await seeText(page, ".headline", /15 moves.*the fewest possible/);
  await seeText(page, ".tally", /Moves 15 Hops 9 Slides 6/);
  await seeText(page, ".notation", "SJSJJSJJJSJJSJS");
  await page.getByText("Settings").tap();
  await seeText(page, ".runs code", "S1S2S3S2S1S");
  await button(page, "Try 4 a side").tap();
  await seePosition(page, "RRRR.BBBB");
});

test("unequal sides are solved under the strict rules", async ({ openSite }) => {
  const { red, blue, moves } = line.solutions.find(({ red, blue }) => red !== blue);
  const page = await openSite(`#red=${red}&blue=${blue}&rules=strict`);
  await play(page, moves);
  await seeText(page, ".headline", /the fewest possible/);
});

test("a longer way is told from the shortest, and a custom start claims neither", async ({
  openSite,
}) => {
  const page = await openSite("#red=1&blue=1");
  await play(page, [0, 1, 0, 2, 1]);
  await seeText(page, ".headline", /5 moves.*fewer: 3/);
  await setAttributes(page, "swap-board", { position: "BR." });
  await play(page, [1]);
  await seeText(page, ".headline p", "Swapped in 1 move!");
});

test("an illegal move says why, and changes nothing", async ({ openSite }) => {
  const page = await openSite("#rules=strict&moves=3");
  for (const [from, reason] of [
    [6, /too far from the gap/],
    [2, /That is the gap/],
    [3, /Red only moves right/],
    [0, /Red cannot hop over red/],
  ]) {
    await square(page, from).click();
    await seeText(page, ".headline", reason);
    await seeText(page, "[role=status]", reason);
    await seePosition(page, "RR.RBBB");
  }
});

test("a dead end is noticed, and undo, redo and reset walk the moves", async ({ openSite }) => {
  const page = await openSite("#red=2&blue=2&rules=forward");
  await play(page, [1, 0]);
  await seeText(page, ".headline", /^Stuck/);
  for (const [name, position] of [
    ["Undo", "R.RBB"],
    ["Redo", ".RRBB"],
    ["Reset", "RR.BB"],
    ["Redo", "R.RBB"],
  ]) {
    await button(page, name).click();
    await seePosition(page, position);
  }
  await play(page, [3]);
  await expect(button(page, "Redo")).toBeDisabled();
});

test("the keyboard alone solves it, and each move is spoken", async ({ openSite }) => {
  const page = await openSite("#red=2&blue=2");
  const focused = page.locator(".squares :focus");
  for (let tabs = 0; tabs < 12 && (await focused.count()) === 0; tabs++)
    await page.keyboard.press("Tab");
  await expect(focused).toHaveAttribute("aria-label", "Square 3, gap");
  let here = 2;
  for (const from of solutionOf(2).moves) {
    for (; here !== from; here += Math.sign(from - here)) {
      await page.keyboard.press(from < here ? "ArrowLeft" : "ArrowRight");
    }
    await page.keyboard.press(from % 2 ? "Enter" : "Space");
    await seeText(page, "[role=status]", new RegExp(`from square ${from + 1} to`));
  }
  await seePosition(page, "BB.RR");
  await page.keyboard.press("Control+z");
  await seePosition(page, "BBR.R");
});

test("settings change the puzzle", async ({ openSite }) => {
  const page = await openSite();
  await page.getByText("Settings").click();
  await enter(page, "Red counters", "5e1");
  await button(page, "One blue fewer").click();
  await seePosition(page, startOf(50, 2));
  await enter(page, "Start position", "r b _ b");
  await page.getByRole("radio", { name: /Strict/ }).check();
  await seePosition(page, "RB.B");
  await seeText(page, "swap-board .settings summary", /1 red, 2 blue, strict/);
});

test("bad input is explained beside its field, and the game stays", async ({ openSite }) => {
  const page = await openSite("#moves=3.5");
  await page.getByText("Settings").click();
  for (const [label, id, value, message] of [
    ["Red counters", "red", "0", /0 is too small.*1 to 1,000,000/],
    ["Red counters", "red", "abc", /“abc” is not a number/],
    ["Blue counters", "blue", "1,5", /“1,5” is not a whole number/],
    ["Blue counters", "blue", "1000000000", /1,000,000,000 is too large/],
    ["Start position", "position", "RRBB", /has no gap/],
    ["Start position", "position", "<img src=x>", /“<img src=x>”/],
  ]) {
    await enter(page, label, value);
    await seeText(page, `#${id}-problem`, message);
    await expect(page.getByLabel(label)).toHaveValue(value);
    await seePosition(page, "RRBR.BB");
  }
});

test("a bad attribute is explained in place, and the game stays", async ({ openSite }) => {
  const page = await openSite("#red=4&blue=4");
  await play(page, [3]);
  for (const [name, value] of Object.entries({
    red: "abc",
    position: "RXB",
    rules: "x",
    speed: "0",
  })) {
    await setAttributes(page, "swap-board", { [name]: value });
    await seeText(page, ".notice", new RegExp(`“${value}”`));
    await seePosition(page, "RRR.RBBBB");
  }
});

test("a new size drops the moves that were played on the old one", async ({ openSite }) => {
  const page = await openSite();
  await play(page, [2, 4]);
  await setAttributes(page, "swap-board", { red: "5" });
  await seePosition(page, "RRRRR.BBB");
  await seeNoAlert(page);
});
