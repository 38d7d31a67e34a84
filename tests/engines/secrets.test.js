// What each part of `hide` conceals is on the page without it, and nowhere with it.

import assert from "node:assert/strict";
import { everythingSaid } from "../support/actions.js";
import { stopClock } from "../support/clock.js";
import { test } from "../support/engines.js";
import { siteWith } from "../support/servers.js";
import { sized } from "../support/tier.js";
import { anyOf } from "../support/words.js";

const site = await siteWith(stopClock);

// 4 and 3 a side take 19 moves, 12 hops and 7 slides, on a board with no square 12 or 19.
const BOARD = "#red=4&blue=3";
const LONG_WAY = "moves=4.5.4.6.7.5.3.2.4.6.8.7.5.3.1.2.4.6.5.3.4";

const LEAKS = [
  ["count", `${BOARD}&${LONG_WAY}`, /\b21\b|SJS|S1S/],
  ["count", `${BOARD}&at=13`, /\b13\b|SJS|S1S/],
  ["split", `${BOARD}&at=19`, anyOf("board.hops", "board.slides", /\b12\b|SJS|S1S/)],
  [
    "minimum",
    `${BOARD}&${LONG_WAY}`,
    anyOf(["counters.notFewest", "fewer:"], ["counters.fewest", "fewest"], /\b19\b|n\(n \+ 2\)/),
  ],
  ["minimum", `${BOARD}&at=3`, /\b19\b/],
  ["minimum", `${BOARD}&at=19`, /\b(19|12)\b|SJS/],
  ["minimum.", `${BOARD}&at=3`, /\b19\b/],
  ["mini", `${BOARD}&at=3`, /\b19\b/],
  ["minimum", `${BOARD}&at=99`, /\b19\b/],
  ["minimum", "#view=pell", /\b(120|528|4095)\b|M\(n\)/],
  [
    "solution",
    `${BOARD}&moves=4&solution&at=9`,
    anyOf(["counters.watching.standard", "standard solution"], "player.stepForward"),
  ],
  ["solution", `${BOARD}&at=19`, /SJS|S1S|\b19\b/],
  ["minimum", "#view=why&red=4&blue=3&at=19", /\b(19|12)\b/],
  ["minimum", "#view=why&red=4&blue=3&argument=3", /\b(19|12)\b/],
  ["split", "#view=why&red=4&blue=3&argument=4&at=19", /\b12\b/],
  ["split", "#view=why&red=4&blue=3&argument=4&at=19", /7 slides/],
  ["count", "#view=why&red=4&blue=3&argument=2&at=13", /\b13\b/],
  ["minimum", "#red=1000&blue=1000&at=3", /1,?002,?000/],
  ["solution", "#view=why", anyOf("proof.whoseOptions.standard", /S1S/)],
  ["solution", "#red=1000&blue=1000", anyOf(["long.caption", "whole solution"], "long.goTo")],
  ["formula", "#view=why&argument=2", /n\(n \+ 2\)/],
  ["minimum", "#view=army&n=11", /\b58\b/],
  ["minimum", "#view=pell&step=1", anyOf(["pell.tabs.story", "Why two"], /n \+ 2/)],
  ["formula", "#view=pell&step=1", anyOf(["pell.tabs.story", "Why two"], /n \+ 2/)],
  ["hints", BOARD, anyOf("board.hint", "coach.panel")],
  ["solution", BOARD, /Show me/],
  ["formula", "#view=story", /n\(n \+ 2\)|n²/],
  ["formula", "#view=pell", /n\(n \+ 2\)|8y|2k \+ 1/],
  ["controls", BOARD, /Settings/],
  ["controls", "#view=sums", /Number of terms/],
];

/** A figure that has yet to draw gives nothing away, so this waits until nothing more is coming. */
async function saidAt(tab, fragment, isFresh) {
  if (isFresh) await tab.goto("about:blank");
  await tab.goto(site + fragment);
  await tab.evaluate(() => window.clock.finish());
  assert.ok((await everythingSaid(tab, "main")).length > 60, `${fragment} is blank`);
  return everythingSaid(tab);
}

for (const part of new Set(LEAKS.map(([part]) => part))) {
  test(`hiding ${part} leaves no trace of it`, async ({ tab }) => {
    for (const [, fragment, leak] of LEAKS.filter(([hidden]) => hidden === part)) {
      assert.match(await saidAt(tab, fragment), leak, fragment);
      for (const isFresh of sized([false], [false, true]))
        assert.doesNotMatch(await saidAt(tab, `${fragment}&hide=${part}`, isFresh), leak, fragment);
    }
  });
}
