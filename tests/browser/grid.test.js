import assert from "node:assert/strict";
import {
  button,
  drag,
  dragByTouch,
  enter,
  listen,
  positionOf,
  seePosition,
  seeText,
  setAttributes,
  textOf,
  unfold,
} from "../support/actions.js";
import { goalOf, grid, shifted, startOf } from "../support/data.js";
import { embedScript } from "../support/servers.js";
import { expect, PHONE, STILL, test } from "../support/test.js";

const at = (page, row, column, layer) =>
  page.getByRole("button", {
    name: new RegExp(`^Row ${row}, column ${column},${layer ? ` layer ${layer},` : ""}`),
  });

test("the 3×3 is solved by tapping, and is called shortest only after a search", async ({
  openSite,
}) => {
  const page = await openSite("#view=grid", PHONE);
  await seeText(page, ".settings summary", /5×5, forward rules/);
  await button(page, "3×3").tap();
  const solved = await listen(page, "swap-solved");
  for (const from of grid.minima[1].moves)
    await at(page, Math.floor(from / 3) + 1, (from % 3) + 1).tap();
  await seeText(page, ".headline", "Swapped in 11 moves! That beats the recipe’s 12.");
  assert.deepEqual([await solved(), page.workers()], [[{ moves: 11 }], []]);

  await button(page, "Can the recipe be beaten?").tap();
  await button(page, "My turn").tap();
  await seeText(page, ".headline", /beats the recipe’s 12\. It is proved shortest/);
  await expect(page).toHaveURL(/#view=grid&rules=forward&moves=2\.8\.9[\d.]+&shape=3x3$/);
  await page.reload();
  await seePosition(page, goalOf(4, 4));
});

test("the 5×5 is watched in 48, as six lines of 8, and in 45 beside it", async ({ openSite }) => {
  const page = await openSite("#view=grid&speed=32", STILL);
  const moved = await listen(page, "swap-move");
  await button(page, "Can the recipe be beaten?").click();
  await seeText(
    page,
    ".headline",
    /Swapped in 48 moves! That is the recipe\. Search finds a way in 45/,
  );
  assert.equal((await moved()).length, 48);

  const beside = () =>
    page
      .locator(".other .counter")
      .evaluateAll((all) => all.map((one) => one.classList[1][0]).join(""));
  let done = 0;
  for (let move = 1; move <= 48; move++) {
    await page.getByLabel("Move shown").fill(String(move));
    const caption = await textOf(page, ".pane:not(.other) .caption");
    done += caption.endsWith("8 of 8");
    assert.match(caption, new RegExp(`moves ?${done} of 6 lines done`));
    await expect(page.locator("rect.solving")).toHaveCount(5);
    if (move === 45) assert.equal(await beside(), "b".repeat(12) + "r".repeat(12));
  }
  assert.equal(done, 6);
  await seeText(page, ".other .caption", /Proved shortest: 45 moves ?Done, 3 moves sooner/);
});

test("a search that ends does not take the board from someone who has played on", async ({
  openSite,
}) => {
  const page = await openSite("#view=grid&shape=5x5");
  await button(page, "Can the recipe be beaten?").click();
  await at(page, 3, 2).click();
  await button(page, "Play the best beside the recipe").waitFor();
  await seePosition(page, shifted(startOf(12, 12), 11));
});

test("counters go between a cube's layers by tap, drag and keys, and in its picture", async ({
  openSite,
}) => {
  const page = await openSite("#view=grid&shape=3x3x3&rules=strict");
  const picture = () => page.locator(".cube").innerHTML();
  const before = await picture();
  await expect(page.locator(".mover")).toHaveCount(6);
  await at(page, 2, 2, 1).click();
  await drag(page, at(page, 2, 2, 3), at(page, 2, 2, 1));
  await seePosition(page, shifted(shifted(startOf(13, 13), 4), 22));
  await at(page, 2, 2, 3).focus();
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter"])
    await page.keyboard.press(key);
  await seeText(
    page,
    ".spoken",
    /^Red slides from row 2, column 2, layer 2 to row 2, column 2, layer 3/,
  );
  assert.notEqual(await picture(), before);
});

test("a counter is dragged down a column, and an illegal tap says why", async ({ openSite }) => {
  const page = await openSite("#view=grid");
  await drag(page, at(page, 1, 3), at(page, 3, 3));
  await seePosition(page, shifted(startOf(12, 12), 2));
  await at(page, 2, 3).click();
  await seeText(page, ".headline", /Red only moves right or down/);
  await at(page, 2, 2).click();
  await seeText(page, ".headline", /not in line with the gap/);
});

test("the coach names the fatal move on a small grid, and finishes from before it", async ({
  openSite,
}) => {
  const page = await openSite("#view=grid&shape=3x3&rules=strict&moves=2.1&speed=32");
  await at(page, 3, 1).click();
  await at(page, 3, 2).click();
  await button(page, "Hint").click();
  await seeText(
    page,
    ".says",
    /^Move 4 lost the game: a blue slid from row 3, column 2 to row 3, column 1/,
  );
  await button(page, "Rewind to just before it").click();
  await unfold(page, "More help");
  await button(page, "Finish from here").click();
  await seeText(page, ".headline", /Swapped in 12 moves/);
});

test("past the reach of search a hint says that it is not proved, until it is", async ({
  openSite,
}) => {
  const page = await openSite("#view=grid&shape=7x7&rules=free");
  await button(page, "Hint").click();
  await seeText(page, ".advice", /not proved best.*Still looking/);
  await button(page, "Tell me more").click();
  await button(page, "Tell me more").click();
  await seeText(page, ".says", /With best play, 115 moves are left\.$/);
  await button(page, "Make the move").click();
  for (const name of ["Another hint", "Tell me more", "Tell me more"])
    await button(page, name).click();
  await seeText(page, ".says", /114 moves/);
});

test("where no way is known, the coach offers the way back to the recipe", async ({ openSite }) => {
  const page = await openSite("#view=grid&shape=23x23&rules=forward&moves=264");
  await button(page, "Hint").click();
  await button(page, "Go back to the recipe").click();
  await expect(page).toHaveURL(/moves=264&at=0/);
});

test("the largest grids draw only what is in view, and keep the gap there", async ({
  openSite,
}) => {
  for (const shape of ["99x101", "3333x3", "3x3x3x5x7x9"]) {
    const page = await openSite(`#view=grid&shape=${shape}&at=9999`, PHONE);
    assert.ok((await page.locator(".counter").count()) < 600);
    const gap = page.getByRole("button", { name: /, gap$/ });
    const view = page.locator(".viewer");
    const [inner, outer] = await Promise.all([gap.boundingBox(), view.boundingBox()]);
    assert.ok(inner.width >= 24 && inner.x >= outer.x && inner.x < outer.x + outer.width);
    assert.ok(inner.y >= outer.y && inner.y < outer.y + outer.height);
    await page.getByLabel("Move shown").press("End");
    await seePosition(page, /^B+\.R+$/);
  }
});

test("the formula has the board's own numbers", async ({ openSite }) => {
  const page = await openSite("#view=grid");
  await page.getByText("How long is the recipe?").click();
  await seeText(
    page,
    ".how-long",
    /5 lines of 8, and 1 line of 8 moves: 48 in all.*2 × 2 × 3 × 4 = 48/,
  );
  await setAttributes(page, "swap-board", { shape: "5,3" });
  await seeText(page, ".how-long", /3 × 2 × 4 \+ 1 × 3 = 27/);
  await button(page, "3×3×3").click();
  await seeText(page, ".how-long", /3 × \(33 − 1\)\/2 = 39/);
  await seeText(page, ".how-long [aria-current]", "39");
  await seeText(page, ".how-long tbody tr:first-child", /^3 ?3 ?12 ?39 ?120 ?363 ?1,092$/);
});

test("a bad shape is explained and costs nothing, and a board changes between line and grid", async ({
  openHost,
}) => {
  const page = await openHost(`${embedScript}<swap-board shape="3 X 3" moves="2"></swap-board>`);
  await page.getByText("Settings").click();
  const causes = {
    "4x4": /even side/,
    "101×101": /too large/,
    7: /two sides/,
    "5 by 5": /not whole numbers with x/,
  };
  for (const [shape, cause] of Object.entries(causes)) {
    await enter(page, "Shape", shape);
    await seeText(page, "#shape-problem", cause);
    await seePosition(page, "R.RRRBBBB");
  }
  await enter(page, "Start position", "RRR/.RB/BBB");
  await seePosition(page, "RRR.RBBBB");
  await page.locator("swap-board").evaluate((board) => board.removeAttribute("shape"));
  await seePosition(page, startOf(3, 3));
  await setAttributes(page, "swap-board", { shape: "3x5" });
  await at(page, 2, 2).click();
  await seePosition(page, shifted(startOf(7, 7), 6));
  await expect(page.locator("[part=notice]")).toHaveCount(0);
});

test("a finger drags a counter down a column, and the page stays still", async ({ openSite }) => {
  const page = await openSite("#view=grid&shape=3x3", PHONE);
  await dragByTouch(page, at(page, 1, 2), at(page, 2, 2));
  assert.deepEqual([await positionOf(page), await page.evaluate(() => scrollY)], ["R.RRRBBBB", 0]);
});
