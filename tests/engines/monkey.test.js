import assert from "node:assert/strict";
import { stopClock } from "../support/clock.js";
import { test } from "../support/engines.js";
import { releaseMonkey } from "../support/monkey.js";
import { screenOf } from "../support/screen.js";
import { siteWith } from "../support/servers.js";
import { readStorage, writeStorage } from "../support/storage.js";
import { expect, PHONE } from "../support/test.js";
import { sized } from "../support/tier.js";

const site = await siteWith(stopClock, releaseMonkey);
const SEED = Number(process.env.MONKEY_SEED ?? 321);
/** The link that each round leaves is tried. */
const [ROUNDS, ACTIONS] = sized([1, 30], [5, 100]);
const VIEWS = [
  "play",
  "table",
  "why",
  "pell",
  "sums",
  "grid",
  "draw",
  "army",
  "lesson",
  "levels",
  "class",
  "worksheet",
];
const FURTHER_IN = [
  "story",
  "pell&step=3",
  "play&red=70&blue=60",
  "play&rules=strict&pieces=frogs",
  "why&argument=5&red=2",
  "pell&d=2&rhs=7",
  "grid&shape=3x3",
  "army&n=2",
  "levels&sizes=3&stage=1",
  "class&tab=chairs",
  "lesson&stage=5",
  "lesson&stage=10",
  "play&hide=minimum,count",
  "table&show=plot",
];
/** Each is what follows `#view=`. */
const STARTS = sized(VIEWS, [...VIEWS, ...FURTHER_IN]);

/** The page's clock runs ahead of the real one, by which WebKit limits changes of address. */
function mayChangeAddress() {
  try {
    clock.advance(20_000);
    history.replaceState(history.state, "");
    return true;
  } catch {
    return false;
  }
}

async function atRest(tab) {
  await tab.evaluate(() => window.monkey.tidy());
  // Twice, so that the page has had its turn once that is allowed.
  for (const _ of [1, 2]) await expect.poll(() => tab.evaluate(mayChangeAddress)).toBe(true);
  const link = await tab.evaluate(() => location.href);
  const stored = await tab.evaluate(readStorage);
  return { link, stored, screen: await screenOf(tab, link) };
}

/** The first lines on which a fresh opening of the link differs from the page that wrote it. */
async function difference(tab, { link, stored, screen }) {
  await tab.goto(`${site}licences.txt`);
  await tab.evaluate(writeStorage, stored);
  await tab.goto(link);
  const screens = [screen, (await atRest(tab)).screen];
  const place = screen.findIndex((line, place) => line !== screens[1][place]);
  if (place < 0 && screen.length === screens[1].length) return "none";
  return [link, ...screens.map((lines) => lines.slice(Math.max(place - 1, 0), place + 2))];
}

for (const [number, start] of STARTS.entries()) {
  test(`${ROUNDS * ACTIONS} random actions from ${start} log no error, lose no counter, and leave a true link`, async ({
    tab,
  }) => {
    if (number % 2) await tab.setViewportSize(PHONE.viewport);
    await tab.goto(`${site}#view=${start}`);
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      const seed = 7919 * (ROUNDS * (STARTS.length * SEED + number) + round);
      const run = await tab.evaluate((given) => window.monkey.run(...given), [seed, ACTIONS]);
      rounds.push({ ...run, ...(await atRest(tab)) });
    }
    for (const round of rounds) {
      const last = round.actions.slice(-8).join("; ");
      assert.ok(round.screen.length > 20, `${round.link} is blank`);
      assert.deepEqual([await difference(tab, round), last], ["none", last]);
    }
    const links = new Set(rounds.flatMap(({ links }) => links));
    assert.ok(links.size > 2 * ROUNDS, `The actions did next to nothing: ${rounds[0].actions}`);
  });
}
