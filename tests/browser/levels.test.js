import assert from "node:assert/strict";
import {
  button,
  enter,
  eventually,
  everythingSaid,
  play,
  reopen,
  seePosition,
  seeText,
  shared,
  unfold,
} from "../support/actions.js";
import { solutionOf } from "../support/data.js";
import { embedScript, site } from "../support/servers.js";
import { expect, PHONE, test } from "../support/test.js";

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
  await page.evaluate(() => sessionStorage.clear());
  await reopen(page, `${site}#view=levels&pupil`);
  await seePosition(page, "RBR.B");
  await button(page, "Level 3: 3 a side").tap();
  await button(page, "Level 2: 2 a side").tap();
  await play(page, solutionOf(2).moves.slice(2));
  await seeStage(page, "Level 2: 2 a side, done");
  await reopen(page, `${site}#view=levels&pupil`);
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
  await seeText(page, ".count", "Moves 2");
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
  assert.doesNotMatch(said.join(), /\b(24|120)\b|fewest possible|fewer|Show me|Hint|fails/);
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
  await button(page, "Share").click();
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

test("Clear all work is away from Save, takes the name and the ticks, and can be undone", async ({
  openHost,
}) => {
  const page = await openHost(`${embedScript}<swap-levels sizes="1" until="levels"></swap-levels>`);
  await expect(page.getByText("Set up")).toHaveCount(0);
  await play(page, solutionOf(1).moves);
  await button(page, "Next").click();
  await enter(page, "Your name", "Ada");
  const [save, clear] = await Promise.all(
    ["Save as CSV", "Clear all work"].map((name) => button(page, name).boundingBox()),
  );
  assert.ok(clear.y - (save.y + save.height) > save.height / 2 && clear.x > save.x + save.width);
  const seen = async () => [
    await page.locator(".ticked").count(),
    await page.getByLabel("Your name").inputValue(),
  ];
  await button(page, "Clear all work").click();
  await eventually(seen, [0, ""]);
  await button(page, "Undo clear").click();
  await eventually(seen, [1, "Ada"]);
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
  const before = await button(page, "Clear all work").boundingBox();
  await enter(page, "Your name", "Ben");
  await expect(page.getByLabel("Your code")).toBeHidden();
  assert.deepEqual(await button(page, "Clear all work").boundingBox(), before);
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
