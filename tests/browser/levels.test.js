import assert from "node:assert/strict";
import {
  button,
  enter,
  everythingSaid,
  openShare,
  play,
  reopen,
  seePosition,
  seeText,
  seeValues,
  shared,
  unfold,
} from "../support/actions.js";
import { eraseEverything, winLevels } from "../support/classroom.js";
import { solutionOf } from "../support/data.js";
import { embedScript, site } from "../support/servers.js";
import { expect, PHONE, test } from "../support/test.js";
import { anyOf, english } from "../support/words.js";

const seeStage = (page, name) =>
  expect(page.locator(".path [aria-current]")).toHaveAccessibleName(name);

/** Runs in the page. */
function visibleWords() {
  const within = (node) => {
    if (node instanceof Text) return node.data.match(/\p{L}+/gu) ?? [];
    if (!node.checkVisibility?.() || node.offsetHeight <= 1) return [];
    return [...(node.shadowRoot ?? node).childNodes].flatMap(within);
  };
  return within(document.querySelector("swap-levels"));
}

test("a pupil starts with frogs and a few words, and resumes after a reload or a second scan", async ({
  openSite,
}) => {
  const page = await openSite("#view=levels&pupil", PHONE);
  assert.deepEqual(await page.evaluate(visibleWords), [
    "Goal",
    "Slide",
    "Hop",
    "Undo",
    "Start",
    "again",
    "Moves",
  ]);
  await expect(page.getByRole("link")).toHaveCount(0);
  await expect(
    page.getByRole("img", { name: "Goal: 1 toad, the gap, then 1 frog" }).locator(".limb"),
  ).toHaveCount(4);
  await expect(page.getByRole("img", { name: /You may not/ })).toHaveCount(2);
  const before = await button(page, "Undo").boundingBox();
  await play(page, solutionOf(1).moves);
  await seeStage(page, "Level 1: 1 a side, done");
  assert.deepEqual(await button(page, "Undo").boundingBox(), before);
  await button(page, "Next").tap();
  await play(page, solutionOf(2).moves.slice(0, 3));
  await button(page, "Undo").tap();
  await reopen(page, `${site}#view=levels&pupil`);
  await button(page, "Carry on").tap();
  await seePosition(page, "RBR.B");
  await button(page, "Level 3: 3 a side").tap();
  await button(page, "Level 2: 2 a side").tap();
  await play(page, solutionOf(2).moves.slice(2));
  await seeStage(page, "Level 2: 2 a side, done");
  await reopen(page, `${site}#view=levels&pupil`);
  await button(page, "Carry on").tap();
  await seeStage(page, "Level 3: 3 a side");
  await button(page, "Your table").tap();
  await expect(page.getByLabel("Fewest moves, 2 a side")).toHaveValue("8");
});

test("when stuck, one tap goes back to the last position that could still win", async ({
  openSite,
}) => {
  const page = await openSite("#view=levels&sizes=3");
  const { moves } = solutionOf(3);
  await play(page, [...moves.slice(0, 2), 3, 1, 0, 2, 1]);
  await button(page, "Go back").click();
  await seePosition(page, "RRBR.BB");
  await seeText(page, ".count", /^\D*2$/);
  await play(page, moves.slice(2));
  await expect(button(page, "Next")).toBeVisible();
});

test("no stage tells the fewest moves, even of a wrong formula or a long way round", async ({
  openSite,
}) => {
  const page = await openSite("#view=levels&pupil&sizes=1,3&rules=free");
  await play(page, [0, 1, 0, 2, 1]);
  const said = [await everythingSaid(page)];
  for (const _ of [1, 2, 3, 4]) {
    await page.locator(".path [aria-current] + button").click();
    await page.locator(".drawing, table").first().waitFor();
    said.push(await everythingSaid(page));
  }
  await enter(page, "Your formula", "5n");
  await seeText(page, ".verdict", "It fits your table (1 result).");
  await button(page, "Play 3 a side").click();
  await page.locator(".tally").waitFor();
  said.push(await everythingSaid(page));
  const verdicts = anyOf(
    ["counters.fewest", "fewest possible"],
    ["counters.notFewest", "fewer"],
    ["table.fails", "fails"],
  );
  assert.doesNotMatch(said.join(), anyOf(/\b(24|120)\b/, verdicts, "player.showMe", "board.hint"));
});

test("the teacher's choices make the pupils' link, and a bad one loses nothing", async ({
  openSite,
}) => {
  const page = await openSite("#view=levels");
  await play(page, [0]);
  await unfold(page, "Set up");
  await enter(page, "Sizes", "2 to 3");
  await enter(page, "Sizes", "11");
  await seeText(page, "#sizes-problem", /11 is too large/);
  await page.getByLabel("Goes as far as").selectOption("The table");
  await page.getByLabel("Pieces").selectOption("Counters");
  await enter(page, "Drawn boards", `r__b, ${site}#view=draw&board=.RRRBBB&hop=2, B.R`);
  await expect(page.getByText("B.R cannot be solved")).toBeVisible();
  await button(page, "Level 2: 3 a side").click();
  const link =
    "#view=levels&sizes=2,3&boards=R..B,.RRRBBB:2:free,B.R&until=table&pupil&pieces=counters";
  await page.getByRole("link", { name: "Pupils’ link" }).click();
  await expect(page.getByRole("link", { name: "Try the link" })).toHaveAttribute("href", link);
  await button(page, "Close").click();
  await openShare(page);
  const address = new URL(await shared(page, "Link"));
  assert.deepEqual(address.hash.split("&").sort(), link.split("&").sort());

  await reopen(page, site + link);
  assert.deepEqual(
    await page.locator(".path button").evaluateAll((all) => all.map(({ title }) => title)),
    [
      "Level 1: 2 a side",
      "Level 2: 3 a side",
      "Your table",
      "Hand in",
      ...[1, 2, 3].map((n) => `Extra puzzle ${n}`),
    ],
  );
  await button(page, "Extra puzzle 1").click();
  await play(page, [0, 1, 3, 2, 1]);
  await seeStage(page, "Extra puzzle 1, done");
});

test("the next pupil starts at the first level with nothing of the last one's, which is not lost", async ({
  openHost,
}) => {
  const page = await openHost(`${embedScript}<swap-levels sizes="1" until="levels"></swap-levels>`);
  await expect(page.getByText(english("levels.setUp"))).toHaveCount(0);
  await winLevels(page, [1]);
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Save as CSV").click();
  await button(page, "Next pupil").click();
  await seeStage(page, "Level 1: 1 a side");
  await seePosition(page, "R.B");
  await button(page, "Hand in").click();
  await page.getByText("nothing to hand in yet").waitFor();
  assert.doesNotMatch(await everythingSaid(page), anyOf(/Ada/, ["table.undoClear", "Undo"]));
  await page.reload();
  for (const name of ["Change pupil", "For the teacher", "Earlier work"])
    await button(page, name).click();
  assert.doesNotMatch(await everythingSaid(page), /Ada/);
  await page.locator(".earlier button").click();
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  await page.reload();
  await button(page, "For the teacher").click();
  await eraseEverything(page);
  await seeStage(page, "Level 1: 1 a side");
});

test("a tablet asks whose turn it is after a reload, a new scan, a break or another tab's fresh start", async ({
  openSite,
}) => {
  const link = "#view=levels&sizes=1&until=levels&pupil";
  const page = await openSite(link, { isFresh: true });
  await winLevels(page, [1]);
  await page.getByLabel("Your name").fill("Ada");
  const other = await page.context().newPage();
  for (const leave of [
    () => page.reload(),
    async () => {
      await page.clock.setFixedTime(Date.now() + 3_600_000);
      await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    },
    () => page.goto(site + link),
  ]) {
    await leave();
    await button(page, "Start afresh").waitFor();
    assert.doesNotMatch(await everythingSaid(page), /Ada/);
    await button(page, "Carry on").click();
    await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  }
  await reopen(other, site + link);
  await button(other, "Start afresh").click();
  await play(other, [0]);
  await button(page, "Carry on").click();
  await seePosition(page, ".RB");
});

test("a game that is opened from Predict is there after a reload, and its win counts", async ({
  openSite,
}) => {
  const page = await openSite("#view=levels&sizes=1&stage=3&pupil");
  const { moves } = solutionOf(2);
  await button(page, "Play 2 a side").click();
  await play(page, moves.slice(0, 3));
  await page.reload();
  await button(page, "Carry on").click();
  await seeValues(page, { moves: "3" });
  await play(page, moves.slice(3));
  await button(page, "Close the board").click();
  await expect(page.getByLabel("Fewest moves, 2 a side")).toHaveValue("8");
  await button(page, "Play 2 a side").click();
  await seePosition(page, "RR.BB");
});

test("a guess under Fewest moves earns no tick and judges no formula, and refusals suit a child", async ({
  openSite,
}) => {
  const page = await openSite("#view=levels&sizes=1,2&pupil");
  await winLevels(page, [1]);
  await button(page, "Find a formula").click();
  await enter(page, "Fewest moves, 2 a side", "6");
  await seeText(page, "p.guess", /6 is only a guess/);
  await expect(button(page, "Your table")).toBeVisible();
  await enter(page, "Your formula", "n(n+2)");
  await seeText(page, ".verdict", "It fits your table (1 result).");
  for (const [box, typed, said] of [
    ["Your formula", "3(n", "A bracket is still open. Close it with )."],
    ["Fewest moves, 3 a side", "1.5", "“1.5” is not a counting number. Use only digits, like 12."],
    ["Fewest moves, 10 a side", "1e99", "that number is too big. Try a smaller one."],
  ]) {
    await enter(page, box, typed);
    await expect(page.getByText(said)).toBeVisible();
  }
  await page.goto(`${site}#view=levels&sizes=99&pupil`);
  await seeText(page, ".notice", /^Something has gone wrong. Show this to your teacher.*99/);
});

test("the activity fills a tablet that is held upright, and needs no scrolling", async ({
  openSite,
}) => {
  const page = await openSite("#view=levels&pupil", { viewport: { width: 820, height: 1180 } });
  for (const stage of ["Level 1: 1 a side", "Level 4: 4 a side", "Predict"]) {
    await button(page, stage).click();
    const { y } = await button(page, stage === "Predict" ? "Next" : "Undo").boundingBox();
    assert.ok(y > (2 / 3) * 1180, `${stage} ends at ${y}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 1180);
  }
});

test("Next takes up a formula that was only typed, and stops once for one that is refused", async ({
  openSite,
}) => {
  const page = await openSite("#view=levels&pupil&stage=7");
  await page.getByLabel("Your formula").fill("n +");
  await button(page, "Next").click();
  await seeText(page, "#formula-problem", /stops in the middle/);
  await page.getByLabel("Your formula").fill("3n");
  await button(page, "Next").click();
  await seeStage(page, "Hand in");
  await expect(button(page, "Find a formula, done")).toBeVisible();
  await button(page, "Copy a code").click();
  await seeText(page, ".done", /no name on it/);
  await expect(page.getByLabel("Your code")).toBeVisible();
  const before = await button(page, "Next pupil").boundingBox();
  await enter(page, "Your name", "Ben");
  await expect(page.getByLabel("Your code")).toBeHidden();
  assert.deepEqual(await button(page, "Next pupil").boundingBox(), before);
});

test("one press of Next is enough after editing a cell", async ({ openSite }) => {
  const page = await openSite("#view=levels&pupil&sizes=1");
  await play(page, solutionOf(1).moves);
  await button(page, "Next").click();
  await page.getByLabel("Fewest moves, 1 a side").fill("40");
  await button(page, "Next").click({ delay: 50 });
  await seeStage(page, "Predict");
  await expect(page.getByLabel("Fewest moves, 1 a side")).toHaveValue("40");
});
