import {
  button,
  openShare,
  play,
  reopen,
  seePosition,
  seeText,
  setAttributes,
  visit,
} from "../support/actions.js";
import { embedScript, site } from "../support/servers.js";
import { expect, test } from "../support/test.js";
import { english } from "../support/words.js";

test("announcements keep the secret too", async ({ openSite }) => {
  const page = await openSite("#red=1&blue=1&hide=count,minimum");
  await play(page, [0, 2]);
  await seeText(page, "[role=status]", "Blue hops from square 3 to 1.");
  await play(page, [1]);
  await seeText(page, "[role=status]", "Red slides from square 2 to 3. Swapped!");
});

test("with the solution hidden, a move of it cannot be stepped on from", async ({ openSite }) => {
  const page = await openSite("#at=2");
  await setAttributes(page, "swap-board", { hide: "solution" });
  await seePosition(page, "RRBR.BB");
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(button(page, english("player.redo"))).toHaveCount(0);
});

test("the scrubber still works without its length", async ({ openSite }) => {
  const page = await openSite("#at=1&hide=minimum");
  await page.getByRole("slider").press("ArrowRight");
  await seePosition(page, "RRBR.BB");
  await page.getByRole("slider").press("End");
  await seePosition(page, "BBB.RRR");
});

test("neither Share nor a story is a way round it", async ({ openSite }) => {
  const page = await openSite("#view=pell&hide=minimum");
  const stories = page.locator(":is(a[href*='view=story'], nav #story):visible");
  await expect(stories).toHaveCount(0);
  await openShare(page);
  await expect(page.getByRole("checkbox", { name: "Fewest moves" })).toBeDisabled();
  await page.goto(`${site}#view=story&topic=2&hide=minimum`);
  await seePosition(page, `${"R".repeat(12)}.${"B".repeat(12)}`);
  await expect(page.locator("article")).toHaveCount(0);
  await reopen(page, `${site}#view=pell`);
  await expect(stories.first()).toBeVisible();
});

test("what is hidden stays hidden from view to view", async ({ openSite }) => {
  const page = await openSite("#hide=minimum");
  await visit(page, "Pell chains");
  await button(page, "Play 3 a side").click();
  await expect(page).toHaveURL(/#view=play&red=3&blue=3&hide=minimum$/);
});

test("hiding the count hides the two numbers that add up to it", async ({ openSite }) => {
  const page = await openSite("#moves=3.5&hide=hints");
  await seeText(page, ".tally", /Hops 1 Slides 1/);
  await setAttributes(page, "swap-board", { hide: "count" });
  await seeText(page, ".tally", /^\D*$/);
  const values = await page.locator("swap-board").evaluate((board) => board.values);
  expect([values.position, values.hops, values.slides]).toEqual(["RRBR.BB", undefined, undefined]);
});

test("a switch that says it is off shows no solution, in a page or in a link", async ({
  openHost,
}) => {
  const board = (solution) =>
    `<swap-board moves="3" at="1" solution="${solution}" autoplay="false"></swap-board>`;
  const page = await openHost(embedScript + board("true") + board("false"));
  await expect(button(page.locator("swap-board").first(), "My turn")).toBeVisible();
  await expect(button(page.locator("swap-board").last(), "Show me")).toBeVisible();
  await reopen(page, `${site}#moves=3&solution=false`);
  await expect(button(page, "Show me")).toBeVisible();
});
