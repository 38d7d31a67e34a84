// On a phone, controls are few and keep their places, and what a tap changes is in view.

import assert from "node:assert/strict";
import { button, enter, play, seePosition, seeText, square, unfold } from "../support/actions.js";
import { solutionOf } from "../support/data.js";
import { expect, PHONE, test } from "../support/test.js";
import { english } from "../support/words.js";

const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };
const boxOf = (page, name) => button(page, name).boundingBox();

test("Play opens with a large board, one line of words and three buttons", async ({ openSite }) => {
  const page = await openSite("#view=play", PHONE);
  const buttons = page.locator("swap-board button:not([data-square]):visible");
  assert.deepEqual(await buttons.allInnerTexts(), ["Undo", "Hint", "Show me"]);
  assert.ok((await page.locator(".headline p").boundingBox()).height < 30);
  assert.ok((await page.locator(".tray").boundingBox()).width > 0.9 * PHONE.viewport.width);
  await expect(page.locator("#below p")).not.toBeInViewport();
});

for (const view of ["play&moves=3", "grid&shape=3x3", "army"]) {
  test(`in ${view}, Show me and Undo leave their places to their likes`, async ({ openSite }) => {
    const page = await openSite(`#view=${view}&speed=0.01`, SMALL);
    await button(page, "Show me").evaluate((part) => part.scrollIntoView({ block: "center" }));
    const before = [await boxOf(page, "Undo"), await boxOf(page, "Show me")];
    assert.equal(before[0].y, before[1].y);
    await button(page, "Show me").dblclick();
    assert.deepEqual([await boxOf(page, "Step back"), await boxOf(page, "Pause")], before);
  });
}

test("a double tap on My turn, or on Make the move, does that alone", async ({ openSite }) => {
  const page = await openSite("#moves=3&solution&at=9", SMALL);
  await button(page, "My turn").dblclick();
  await seePosition(page, "RR.RBBB");
  await expect(
    page
      .getByRole("region", { name: english("coach.panel") })
      .or(page.getByText(english("shell.loading"))),
  ).toHaveCount(0);
  await button(page, "Hint").tap();
  const first = await boxOf(page, "Tell me more");
  await button(page, "Tell me more").dblclick();
  assert.deepEqual(await boxOf(page, "Make the move"), first);
  await button(page, "Make the move").dblclick();
  await seePosition(page, "RRBR.BB");
  assert.deepEqual(await boxOf(page, "Another hint"), first);
});

test("a double tap on a counter moves it, with no complaint", async ({ openSite }) => {
  const page = await openSite();
  await square(page, 2).dblclick();
  await seePosition(page, "RR.RBBB");
  await expect(page.locator(".headline.bad")).toHaveCount(0);
  await square(page, 6).click();
  await expect(page.locator(".headline.bad")).toHaveCount(1);
});

test("a grid's hint is in view with its board, whose rows and columns are numbered", async ({
  openSite,
}) => {
  const page = await openSite("#view=grid&shape=3x5", SMALL);
  await expect(page.locator(".ways")).toHaveCount(14);
  for (const name of ["Hint", "Tell me more"]) await button(page, name).tap();
  await seeText(page, ".says", /row \d, column \d/);
  for (const part of [".says", ".offer", ".sheet"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  assert.deepEqual((await page.locator(".rulers text").allTextContents()).join(""), "11234523");
});

test("a win lights the board and sets the counters jumping, without moving it", async ({
  openSite,
}) => {
  const page = await openSite("#red=1&blue=1", SMALL);
  const stage = await page.locator(".stage").boundingBox();
  await play(page, solutionOf(1).moves);
  await page.waitForFunction(
    () =>
      document
        .querySelector("swap-board")
        .shadowRoot.querySelector("[data-counter]")
        .getAnimations().length,
  );
  await expect(page.locator(".won")).toHaveCount(1);
  assert.deepEqual(await page.locator(".stage").boundingBox(), stage);
  await button(page, "Undo").tap();
  await expect(page.locator(".won")).toHaveCount(0);
});

test("there are three speeds, and any other is in the settings", async ({ openSite }) => {
  const page = await openSite("#red=1e6&blue=1e6&at=1");
  assert.deepEqual(await page.locator(".timeline option").allTextContents(), [
    "2/s",
    "400K/s",
    "100B/s",
  ]);
  await unfold(page, "Settings");
  await enter(page, "Moves a second", "0.5");
  await expect(page.locator(".timeline select")).toHaveValue("0.5");
});

test("an army's target is in view, and a phone on its side has the board and its buttons", async ({
  openSite,
}) => {
  const page = await openSite("#view=army&n=1", SMALL);
  await expect(page.getByRole("button", { name: /^Column 6, row 0,/ })).toBeInViewport();
  await expect(page.getByRole("button", { name: /^Column -1, row 0,/ })).toBeInViewport();
  await page.setViewportSize({ width: 740, height: 360 });
  for (const view of ["play", "grid"]) {
    await page.evaluate((view) => location.assign(`#view=${view}`), view);
    for (const part of ["swap-board .drawing", ".controls"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
});

test("the proofs open on a finished picture, and build it up once they play", async ({
  openSite,
}) => {
  const page = await openSite("#view=why&argument=3");
  await expect(page.locator(".tile.filled")).toHaveCount(9);
  await button(page, "Step forward").click();
  await expect(page.locator(".tile.filled")).toHaveCount(0);
});
