import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { button, frames, openShare, readThrough, whenReady } from "../support/actions.js";
import { oneIn, PHONE, test } from "../support/test.js";
import { sized } from "../support/tier.js";

const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const fits = async (page) =>
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

async function passesAndFits(page) {
  await page.evaluate(axe);
  const violations = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  assert.deepEqual(violations, []);
  await fits(page);
}

/**
 * axe is slow, so an everyday run uses it on one screen, by turns, and only resizes to the others.
 * `open` is given the screen.
 */
async function passesOn(screens, turn, open) {
  let page;
  for (const screen of sized([screens[turn % screens.length]], screens)) {
    page = await open(screen);
    await passesAndFits(page);
  }
  for (const { viewport } of screens) {
    await page.setViewportSize(viewport);
    await frames(page, 3);
    await fits(page);
  }
}

const LAPTOP = { viewport: { width: 1280, height: 800 } };
const PROJECTOR = { viewport: { width: 1920, height: 1080 }, colorScheme: "dark" };
/** A laptop's window at 200%. */
const ZOOMED = { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 };

for (const [turn, view] of [
  "play",
  "table",
  "why",
  "pell",
  "sums",
  "grid",
  "draw",
  "army",
  "lesson",
  "worksheet",
  "levels",
  "class",
].entries()) {
  test(`${view} passes axe and fits a phone, a projector and a zoomed laptop`, async ({
    openSite,
  }) => {
    await passesOn([PHONE, PROJECTOR, ZOOMED], turn, (screen) => openSite(`#view=${view}`, screen));
  });
}

for (const [fragment, opener, opened] of [
  ["#moves=3.2", "Hint", ".coach"],
  ["#view=pell", "Save a picture", ".saver"],
  ["#view=lesson&stage=5", "Reveal the answer", ".answer"],
]) {
  test(`${fragment} passes axe after ${opener}`, async ({ openSite }) => {
    const page = await openSite(fragment, { ...PHONE, colorScheme: "dark" });
    await button(page, opener).click();
    await page.locator(opened).waitFor();
    await passesAndFits(page);
  });
}

for (const [turn, fragment] of [
  "#moves=3.5&hide=x",
  "#red=50&blue=50&at=1300",
  "#red=1e6&blue=1e6&at=5e11",
  "#rules=strict&moves=3.2.1&picture",
  "#view=why&at=9",
  "#view=why&red=12&blue=11&argument=4&at=100",
  "#view=why&argument=5&rules=strict",
  "#view=lesson&pieces=frogs",
  "#view=lesson&stage=10&pupil",
  "#view=lesson&stage=5&projector",
  "#view=table&show=predictions,differences,split,plot,formula",
  "#view=worksheet",
  "#view=worksheet&sheet=homework&address=example.org",
  "#view=worksheet&sheet=chairs",
  "#view=levels&stage=8&pupil",
  "#view=class&tab=hands&tally=4:20:3,4:24:9",
  "#view=class&tab=chairs&projector",
  "#view=army&weights&moves=-1,0R",
  "#view=army&game=infinite&n=200&at=900",
  "#view=army&n=1e100",
  "#view=grid",
  "#view=draw&board=RRRxx/RRRxx/RR.BB/xxBBB/xxBBB",
  "#view=grid&shape=3x5&shortest&at=9",
  "#view=grid&shape=3x3x3&moves=5",
  "#view=grid&shape=21x21x21&at=5000",
  "#view=lesson&stage=10&topic=2",
  ...[1, 2, 3, 4, 5].map((step) => `#view=pell&step=${step}`),
  "#view=pell&d=10985&rhs=-48411064",
  "#view=pell&d=3&rhs=-1",
  "#view=sums&terms=1e100&modulus=7",
  "#view=pell&terms=500&selected=250",
  "#view=sums&terms=1000",
].entries()) {
  test(
    `${fragment} passes axe and fits the screen, light and dark`,
    oneIn(5, turn),
    async ({ openSite }) => {
      await passesOn([{ ...PHONE, colorScheme: "dark" }, LAPTOP], turn, async (screen) => {
        const page = await openSite(fragment, screen);
        for (const summary of await page.locator("summary").all()) await summary.click();
        return page;
      });
    },
  );
}

for (const topic of [1, 2, 3]) {
  test(`story ${topic} passes axe and fits the screen`, async ({ openSite }) => {
    const SIDEWAYS = { viewport: { width: 740, height: 360 } };
    await passesOn(
      [{ viewport: { width: 320, height: 568 } }, PROJECTOR, SIDEWAYS],
      topic,
      async (screen) => {
        const page = await openSite(`#view=story&topic=${topic}`, screen);
        await readThrough(page);
        return page;
      },
    );
  });
}

test("Share passes axe", async ({ openSite }) => {
  const page = await openSite("#hide=split", PHONE);
  await openShare(page);
  await whenReady(page.getByRole("dialog"));
  await passesAndFits(page);
});
