import assert from "node:assert/strict";
import { test } from "node:test";
import { newPage, PHONE } from "../support/chromium.js";
import { stopClock } from "../support/clock.js";
import { sha256 } from "../support/data.js";
import { releaseMonkey } from "../support/monkey.js";
import { screenOf } from "../support/screen.js";
import { site } from "../support/servers.js";

const SEED = Number(process.env.MONKEY_SEED ?? 321);
/** Each start gets five rounds of a hundred actions, and the link is tried after every round. */
const [ROUNDS, ACTIONS] = [5, 100];
const STARTS = [
  ...["play", "table", "why", "pell", "sums", "grid", "army", "lesson", "worksheet", "pell&step=3"],
  ...[
    "play&red=70&blue=60",
    "play&rules=strict&pieces=frogs",
    "why&argument=5&red=2",
    "pell&d=2&rhs=7",
  ],
  ...[
    "grid&shape=3x3",
    "army&n=2",
    "lesson&stage=5",
    "lesson&stage=10",
    "play&hide=minimum,count",
    "table&show=plot",
  ],
];

/** The first lines on which the page differs from a fresh opening of its link, once all is still. */
async function difference(page) {
  await page.evaluate(() => window.monkey.tidy());
  const copy = await page.context().newPage();
  await copy.goto(await page.evaluate(() => location.href));
  await copy.evaluate(() => window.monkey.tidy());
  const screens = [await screenOf(page), await screenOf(copy)];
  await copy.close();
  const place = screens[0].findIndex((line, place) => line !== screens[1][place]);
  if (place < 0 && screens[0].length === screens[1].length) return "none";
  return [page.url(), ...screens.map((lines) => lines.slice(Math.max(place - 1, 0), place + 2))];
}

for (const [number, start] of STARTS.entries()) {
  test(`${ROUNDS * ACTIONS} random actions from ${start} log no error, lose no counter, and leave a true link`, async (t) => {
    const size = number % 2 ? PHONE : {};
    const page = await newPage(t, { ...size, before: stopClock, acceptDownloads: false });
    await page.context().addInitScript(releaseMonkey);
    await page.goto(`${site}#view=${start}`);
    const done = [];
    for (let round = 0; round < ROUNDS; round++) {
      const seed = 7919 * (ROUNDS * (STARTS.length * SEED + number) + round);
      done.push(...(await page.evaluate((given) => window.monkey.run(...given), [seed, ACTIONS])));
      const last = done.slice(-8).join("; ");
      assert.deepEqual([await difference(page), last], ["none", last]);
    }
    assert.equal(done.length, ROUNDS * ACTIONS);
    t.diagnostic(`run ${sha256(done.join()).slice(0, 8)}`);
  });
}
