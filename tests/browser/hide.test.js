import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  eventually,
  everythingSaid,
  play,
  positionOf,
  seeText,
  setAttributes,
} from "../support/actions.js";
import { openSite } from "../support/chromium.js";

// 4 and 3 a side take 19 moves, 12 hops and 7 slides, on a board with no square 12 or 19.
const BOARD = "#red=4&blue=3";
const LONG_WAY = "moves=4.5.4.6.7.5.3.2.4.6.8.7.5.3.1.2.4.6.5.3.4";

const LEAKS = [
  ["count", `${BOARD}&${LONG_WAY}`, /\b21\b|SJS|S1S/],
  ["count", `${BOARD}&at=13`, /\b13\b|SJS|S1S/],
  ["split", `${BOARD}&at=19`, /Hops|Slides|\b12\b|SJS|S1S|n² hops/],
  ["minimum", `${BOARD}&${LONG_WAY}`, /\b19\b|fewer:|fewest|n\(n \+ 2\)/],
  ["minimum", `${BOARD}&at=3`, /\b19\b/],
  ["minimum", `${BOARD}&at=19`, /\b(19|12)\b|SJS/],
  ["minimum.", `${BOARD}&at=3`, /\b19\b/],
  ["mini", `${BOARD}&at=3`, /\b19\b/],
  ["minimum", `${BOARD}&at=99`, /\b19\b/],
  ["minimum", "#view=pell", /\b(120|528|4095)\b|M\(n\)/],
  ["solution", `${BOARD}&moves=4&solution&at=9`, /standard solution|Step forward/],
  ["solution", `${BOARD}&at=19`, /SJS|S1S|\b19\b/],
  ["minimum", "#view=why&red=4&blue=3&at=19", /\b(19|12)\b/],
  ["minimum", "#view=why&red=4&blue=3&argument=3", /\b(19|12)\b/],
  ["split", "#view=why&red=4&blue=3&argument=4&at=19", /\b12\b|7 slides/],
  ["count", "#view=why&red=4&blue=3&argument=2&at=13", /\b13\b/],
  ["minimum", "#red=1000&blue=1000&at=3", /1,?002,?000/],
  ["solution", "#view=why", /S1S|Solution/],
  ["solution", "#red=1000&blue=1000", /whole solution|Go to move/],
  ["formula", "#view=why&argument=2", /n\(n \+ 2\)/],
  ["hints", BOARD, /Hint|Coach/],
  ["solution", BOARD, /Show me/],
  ["formula", BOARD, /n\(n \+ 2\)|n²/],
  ["formula", "#view=pell", /n\(n \+ 2\)|8y|2k \+ 1/],
  ["formula", "#view=sums", /√8|4q/],
  ["controls", BOARD, /Settings|Red counters/],
  ["controls", "#view=sums", /Number of terms/],
];

for (const [part, fragment, leak] of LEAKS) {
  test(`hiding ${part} at ${fragment}`, async (t) => {
    const page = await openSite(t, fragment);
    assert.match(await everythingSaid(page), leak);
    await page.goto(`${page.url()}&hide=${part}`);
    await eventually(async () => (await everythingSaid(page)).match(leak)?.[0], undefined);
  });
}

test("announcements keep the secret too", async (t) => {
  const page = await openSite(t, "#red=1&blue=1&hide=count,minimum");
  await play(page, [0, 2]);
  await seeText(page, "[role=status]", "Blue hops from square 3 to 1.");
  await play(page, [1]);
  await seeText(page, "[role=status]", "Red slides from square 2 to 3. Swapped!");
});

test("with the solution hidden, a move of it cannot be stepped on from", async (t) => {
  const page = await openSite(t, "#at=2");
  await setAttributes(page, "swap-board", { hide: "solution" });
  assert.equal(await positionOf(page), "RRBR.BB");
  for (const name of ["Undo", "Redo"]) assert.ok(await button(page, name).isDisabled());
});

test("the scrubber still works without its length", async (t) => {
  const page = await openSite(t, "#at=1&hide=minimum");
  await page.getByRole("slider").press("ArrowRight");
  assert.equal(await positionOf(page), "RRBR.BB");
  await page.getByRole("slider").press("End");
  assert.equal(await positionOf(page), "BBB.RRR");
});

test("neither Share nor the article is a way round it", async (t) => {
  const page = await openSite(t, "#view=pell&hide=minimum");
  assert.equal(await page.getByRole("link", { name: /article/ }).count(), 0);
  await button(page, "Share").click();
  assert.ok(await page.getByRole("checkbox", { name: "Fewest moves" }).isDisabled());
});

test("what is hidden stays hidden from view to view", async (t) => {
  const page = await openSite(t, "#hide=minimum");
  await page.getByRole("link", { name: "Pell chains" }).click();
  await button(page, "Play 3 a side").click();
  await eventually(() => page.url(), /#view=play&red=3&blue=3&hide=minimum$/);
});
