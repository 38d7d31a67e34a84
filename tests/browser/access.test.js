import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { button } from "../support/actions.js";
import { openSite, PHONE, whenReady } from "../support/chromium.js";

const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8");

async function passesAndFits(page) {
  await page.evaluate(axe);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

const PROJECTOR = { viewport: { width: 1920, height: 1080 }, colorScheme: "dark" };
/** A laptop's window at 200%. */
const ZOOMED = { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 };

for (const view of [
  "play",
  "table",
  "why",
  "pell",
  "sums",
  "grid",
  "army",
  "lesson",
  "worksheet",
]) {
  test(`${view} passes axe and fits a phone, a projector and a zoomed laptop`, async (t) => {
    for (const options of [PHONE, PROJECTOR, ZOOMED]) {
      const page = await openSite(t, `#view=${view}`, options);
      await page.locator(".onward").waitFor();
      await passesAndFits(page);
    }
  });
}

for (const [fragment, opener, opened] of [
  ["#moves=3.2", "Hint", ".coach"],
  ["#view=pell", "Save a picture", ".saver"],
  ["#view=lesson&stage=5", "Reveal the answer", ".answer"],
]) {
  test(`${fragment} passes axe after ${opener}`, async (t) => {
    const page = await openSite(t, fragment, { ...PHONE, colorScheme: "dark" });
    await button(page, opener).click();
    await page.locator(opened).waitFor();
    await passesAndFits(page);
  });
}

for (const fragment of [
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
  "#view=army&weights&moves=-1,0R",
  "#view=army&game=infinite&n=200&at=900",
  "#view=army&n=1e100",
  "#view=grid",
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
  "article.html",
]) {
  test(`${fragment} passes axe and fits the screen, light and dark`, async (t) => {
    for (const options of [{ ...PHONE, colorScheme: "dark" }, { colorScheme: "light" }]) {
      const page = await openSite(t, fragment, options);
      for (const summary of await page.locator("summary").all()) await summary.click();
      await passesAndFits(page);
    }
  });
}

test("Share passes axe", async (t) => {
  const page = await openSite(t, "#hide=split", PHONE);
  await button(page, "Share").click();
  await whenReady(page.getByRole("dialog"));
  await passesAndFits(page);
});
