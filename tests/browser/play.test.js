import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  enter,
  listen,
  play,
  positionOf,
  setAttributes,
  square,
  textOf,
} from "../support/actions.js";
import { openSite, PHONE } from "../support/chromium.js";
import { line, shifted, solutionOf, startOf } from "../support/data.js";

test("3 a side is solved by tapping, in 15 moves", async (t) => {
  const page = await openSite(t, "", PHONE);
  const [moved, solved] = [await listen(page, "swap-move"), await listen(page, "swap-solved")];
  let position = "RRR.BBB";
  const expected = [];
  for (const from of solutionOf(3).moves) {
    await square(page, from).tap();
    const to = position.indexOf(".");
    position = shifted(position, from);
    expected.push({ from, to, position });
  }
  assert.equal(await positionOf(page), "BBB.RRR");
  assert.deepEqual(await moved(), expected);
  assert.deepEqual(await solved(), [{ moves: 15 }]);
  assert.match(await textOf(page, ".headline"), /15 moves.*the fewest possible/);
  assert.match(await textOf(page, ".tally"), /Moves 15 Hops 9 Slides 6/);
  assert.deepEqual(await page.locator(".notation code").allTextContents(), [
    "SJSJJSJJJSJJSJS",
    "S1S2S3S2S1S",
  ]);
  await button(page, "Try 4 a side").tap();
  assert.equal(await positionOf(page), "RRRR.BBBB");
});

test("unequal sides are solved under the strict rules", async (t) => {
  const { red, blue, moves } = line.solutions.find(({ red, blue }) => red !== blue);
  const page = await openSite(t, `#red=${red}&blue=${blue}&rules=strict`);
  await play(page, moves);
  assert.match(await textOf(page, ".headline"), /the fewest possible/);
});

test("a longer way is told from the shortest, and a custom start claims neither", async (t) => {
  const page = await openSite(t, "#red=1&blue=1");
  await play(page, [0, 1, 0, 2, 1]);
  assert.match(await textOf(page, ".headline"), /5 moves.*fewer: 3/);
  await setAttributes(page, "swap-board", { position: "BR." });
  await play(page, [1]);
  assert.equal(await textOf(page, ".headline p"), "Swapped in 1 move!");
});

test("an illegal move says why, and changes nothing", async (t) => {
  const page = await openSite(t, "#rules=strict&moves=3");
  for (const [from, reason] of [
    [6, /too far from the gap/],
    [2, /That is the gap/],
    [3, /Red only moves right/],
    [0, /Red cannot hop over red/],
  ]) {
    await square(page, from).click();
    assert.match(await textOf(page, ".headline"), reason);
    assert.match(await textOf(page, "[role=status]"), reason);
    assert.equal(await positionOf(page), "RR.RBBB");
  }
});

test("a dead end is noticed, and undo, redo and reset walk the moves", async (t) => {
  const page = await openSite(t, "#red=2&blue=2&rules=forward");
  await play(page, [1, 0]);
  assert.match(await textOf(page, ".headline"), /^Stuck/);
  for (const [name, position] of [
    ["Undo", "R.RBB"],
    ["Redo", ".RRBB"],
    ["Reset", "RR.BB"],
    ["Redo", "R.RBB"],
  ]) {
    await button(page, name).click();
    assert.equal(await positionOf(page), position);
  }
  await play(page, [3]);
  assert.ok(await button(page, "Redo").isDisabled());
});

test("the keyboard alone solves it, and each move is spoken", async (t) => {
  const page = await openSite(t, "#red=2&blue=2");
  const focused = page.locator(".squares :focus");
  for (let tabs = 0; tabs < 12 && (await focused.count()) === 0; tabs++)
    await page.keyboard.press("Tab");
  assert.equal(await focused.getAttribute("aria-label"), "Square 3, gap");
  let here = 2;
  for (const from of solutionOf(2).moves) {
    for (; here !== from; here += Math.sign(from - here)) {
      await page.keyboard.press(from < here ? "ArrowLeft" : "ArrowRight");
    }
    await page.keyboard.press(from % 2 ? "Enter" : "Space");
    assert.match(await textOf(page, "[role=status]"), new RegExp(`from square ${from + 1} to`));
  }
  assert.equal(await positionOf(page), "BB.RR");
  await page.keyboard.press("Control+z");
  assert.equal(await positionOf(page), "BBR.R");
});

test("settings change the puzzle", async (t) => {
  const page = await openSite(t);
  await page.getByText("Settings").click();
  await enter(page, "Red counters", "5e1");
  await button(page, "One blue fewer").click();
  assert.equal(await positionOf(page), startOf(50, 2));
  await enter(page, "Start position", "r b _ b");
  await page.getByRole("radio", { name: /Strict/ }).check();
  assert.equal(await positionOf(page), "RB.B");
  assert.match(await textOf(page, "swap-board summary"), /1 red, 2 blue, strict/);
});

test("bad input is explained beside its field, and the game stays", async (t) => {
  const page = await openSite(t, "#moves=3.5");
  await page.getByText("Settings").click();
  for (const [label, id, value, message] of [
    ["Red counters", "red", "0", /0 is too small.*1 to 1,000,000/],
    ["Red counters", "red", "abc", /“abc” is not a number/],
    ["Blue counters", "blue", "1,5", /“1,5” is not a whole number/],
    ["Blue counters", "blue", "1000000000", /1,000,000,000 is too large/],
    ["Start position", "position", "RR..BB", /has 2 gaps/],
    ["Start position", "position", "<img src=x>", /“<img src=x>”/],
  ]) {
    await enter(page, label, value);
    assert.match(await textOf(page, `#${id}-problem`), message);
    assert.equal(await page.getByLabel(label).inputValue(), value);
    assert.equal(await positionOf(page), "RRBR.BB");
  }
});

test("a bad attribute is explained in place, and the game stays", async (t) => {
  const page = await openSite(t, "#red=4&blue=4");
  await play(page, [3]);
  for (const [name, value] of Object.entries({
    red: "abc",
    position: "RXB",
    rules: "x",
    speed: "0",
  })) {
    await setAttributes(page, "swap-board", { [name]: value });
    assert.match(await textOf(page, ".notice"), new RegExp(`“${value}”`));
    assert.equal(await positionOf(page), "RRR.RBBBB");
  }
});

test("a new size drops the moves that were played on the old one", async (t) => {
  const page = await openSite(t);
  await play(page, [2, 4]);
  await setAttributes(page, "swap-board", { red: "5" });
  assert.equal(await positionOf(page), "RRRRR.BBB");
  assert.equal(await page.locator(".notice").count(), 0);
});
