import {
  button,
  play,
  reopen,
  seePosition,
  seeText,
  setAttributes,
  visit,
} from "../support/actions.js";
import { site } from "../support/servers.js";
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
  const stories = page.locator("a[href*='view=story']:visible");
  await expect(stories).toHaveCount(0);
  await button(page, "Share").click();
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
