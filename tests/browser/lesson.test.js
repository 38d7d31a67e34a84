import assert from "node:assert/strict";
import {
  button,
  enter,
  eventually,
  everythingSaid,
  play,
  seePosition,
  seeText,
} from "../support/actions.js";
import { shifted, solutionOf, startOf } from "../support/data.js";
import { embedScript, offlineFile } from "../support/servers.js";
import { expect, PHONE, test } from "../support/test.js";
import { anyOf, english } from "../support/words.js";

/** What gives away each stage's answer. No board or label in an earlier stage has these numbers. */
const ANSWERS = [
  /keep the colours alternating/,
  anyOf(/SJSJJ/, ["lesson.script.record.answer", "S for a slide"]),
  /\b15\b/,
  /\b(24|35|120)\b/,
  anyOf(
    ["lesson.script.differences.answer", "odd numbers"],
    ["lesson.script.differences.answer", "go up by 2"],
    new RegExp(`${english("lesson.rows.second")} 2`),
  ),
  anyOf(["lesson.script.split.answer", "square numbers"], /\b16 25\b/),
  /n² \+ 2n|n\(n \+ 2\)/,
  /rb \+ r \+ b|\b11 14 19\b/,
  /meets each blue/,
  /\b(22|63)\b|8y²/,
];
const HEADING = ".lesson > * > h2";

test("the whole lesson runs from the offline file, by a clicker alone", async ({ open }) => {
  const page = await open(`${offlineFile}#view=lesson`, {
    offline: true,
    viewport: { width: 1920, height: 1080 },
  });
  const click = (key = "PageDown") => page.keyboard.press(key);
  const answer = page.getByRole("region", { name: "Answer" });
  await click("f");

  await click();
  await click("ArrowRight");
  await seePosition(page, startOf(3, 3));
  await click("ArrowDown");
  await click();
  let position = startOf(3, 3);
  for (const from of solutionOf(3).moves) {
    await click();
    position = shifted(position, from);
    await seePosition(page, position);
  }
  await click("PageUp");
  await seePosition(page, "BBBR.RR");

  for (let stage = 1; stage <= 10; stage++) {
    await seeText(page, HEADING, new RegExp(`^\\D*${stage}\\b`));
    for (let presses = 0; presses < 12 && (await answer.count()) === 0; presses++) await click();
    await eventually(() => everythingSaid(page), ANSWERS[stage - 1]);
    // The type is large, and nothing needs scrolling.
    await eventually(
      () => page.locator("swap-lesson").evaluate((lesson) => lesson.scrollHeight <= innerHeight),
      true,
    );
    assert.ok(
      (await page
        .locator(".question")
        .evaluate((words) => parseFloat(getComputedStyle(words).fontSize))) >= 24,
    );
    for (let presses = 0; presses < 12 && stage < 10 && (await answer.count()) > 0; presses++)
      await click();
  }

  for (const [topic, presses] of [
    [/four lines of 3/, 2],
    [/never five/, 15],
  ]) {
    for (let press = 0; press < presses; press++) await click();
    await eventually(() => everythingSaid(page), topic);
    await eventually(
      () => page.locator("swap-lesson").evaluate((lesson) => lesson.scrollHeight <= innerHeight),
      true,
    );
  }

  for (const key of ["b", "."]) {
    await click(key);
    assert.deepEqual(await page.locator(".blank").boundingBox(), {
      x: 0,
      y: 0,
      width: 1920,
      height: 1080,
    });
    await click("PageUp");
    assert.deepEqual([await page.locator(".blank").count(), await answer.count()], [0, 1]);
  }
  await click("?");
  await seeText(page, ".keys", /Page Down.*Blank the screen/);
  await click("Escape");
  await click("f");
  await expect(page).toHaveURL(/#view=lesson&stage=10&topic=3$/);
});

test("no stage gives away its own answer early, or a later one at all", async ({ openSite }) => {
  const page = await openSite("#view=lesson");
  const assertSilentFrom = async (first, where) => {
    const said =
      `${await everythingSaid(page)} ${await page.locator("body").ariaSnapshot()}`.replace(
        /\s+/g,
        " ",
      );
    for (const answer of ANSWERS.slice(first - 1)) assert.doesNotMatch(said, answer, where);
  };
  for (let stage = 1; stage <= 10; stage++) {
    for (const form of ["&pupil", ""]) {
      await page.goto(`${page.url().split("#")[0]}#view=lesson&stage=${stage}${form}`);
      await seeText(page, HEADING, new RegExp(`^\\D*${stage}\\b`));
      await page.locator(".figure :is(.board, .results, .triangle)").waitFor();
      await assertSilentFrom(stage, `stage ${stage}${form}`);
    }
    await button(page, "Teacher’s notes").click();
    await button(page, "Reveal the answer").click();
    await eventually(() => everythingSaid(page), ANSWERS[stage - 1]);
    await assertSilentFrom(stage + 1, `stage ${stage}, revealed`);
    for (let step = 0; step < 4 && stage <= 2; step++) await page.keyboard.press("PageDown");
    await assertSilentFrom(stage + 1, `stage ${stage}, stepped`);
  }
});

test("a pupil's link is one stage, with no reveal and no way out", async ({ openSite }) => {
  const teacher = await openSite("#view=lesson&stage=3&pieces=frogs");
  const link = await teacher.getByRole("link", { name: /Pupil/ }).getAttribute("href");
  const forTeacher = [/Reveal/, /Share/, /notes/, /Stage 4/];
  for (const words of forTeacher) assert.match(await everythingSaid(teacher), words);
  const page = await openSite(link, PHONE);
  for (const key of ["PageDown", "ArrowRight", "PageDown"]) await page.keyboard.press(key);
  await seeText(page, HEADING, /^\D*3\b/);
  await expect(page.locator("a")).toHaveCount(0);
  for (const words of forTeacher) assert.doesNotMatch(await everythingSaid(page), words);

  await button(page, "Play 2 a side").tap();
  await seeText(page, ".headline", /frogs and toads.*other kind/);
  await play(page, solutionOf(2).moves);
  await expect(page.getByLabel("Fewest moves, 2 a side")).toHaveValue("8");
  await seeText(page, ".headline", "Swapped in 8 moves!");
  assert.match(page.url(), /view=lesson&stage=3&pupil/);
});

test("in another's page, the lesson takes keys only while it has the focus", async ({
  openHost,
}) => {
  const page = await openHost(`${embedScript}<swap-lesson stage="7"></swap-lesson>`);
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("region", { name: "Answer" })).toHaveCount(0);
  await page.getByLabel("Your formula").pressSequentially("fb.");
  await expect(page.getByLabel("Your formula")).toHaveValue("fb.");
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("region", { name: "Answer" })).toHaveCount(1);
});

test("an embedded lesson keeps the keys after a tap, and the class's game after a look ahead", async ({
  openHost,
}) => {
  const page = await openHost(`${embedScript}<swap-lesson stage="2"></swap-lesson>`);
  await play(page, [3]);
  for (let press = 0; press < 4; press++) await page.keyboard.press("PageDown");
  await seePosition(page, "RBR.B");
  for (let press = 0; press < 3; press++) await page.keyboard.press("PageUp");
  await seePosition(page, "RRB.B");
});

test("revealed results carry forward, and a later stage's formula does not come back", async ({
  openSite,
}) => {
  const page = await openSite("#view=lesson&stage=8");
  await enter(page, "Your formula", "n(n+2)");
  await seeText(page, ".verdict", /only for equal sides/);
  await enter(page, "Your formula", "rb+r+b");
  await seeText(page, ".verdict", /always right/);
  await button(page, "Previous stage").click();
  await eventually(() => page.locator("tbody td").allTextContents(), ["3", "8", "15", "24", "35"]);
  await expect(page.getByLabel("Your formula")).toHaveValue("");
});
