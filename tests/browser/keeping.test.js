// What the page keeps for a person. tests/state has the same laws with no browser.

import assert from "node:assert/strict";
import {
  button,
  enter,
  play,
  seePosition,
  seeText,
  seeValues,
  unfold,
  visit,
  whenReady,
} from "../support/actions.js";
import { solutionOf } from "../support/data.js";
import { expect, test } from "../support/test.js";
import { english } from "../support/words.js";

const tab = (page, name) => page.getByRole("tab", { name });

async function reload(page) {
  await page.reload();
  await whenReady(page);
}

async function seeHelpedWin(page) {
  await seeText(page, ".headline", /Swapped in 15 moves, with help\./);
  await visit(page, "Table");
  await expect(page.getByRole("columnheader", { name: "With help" })).toBeVisible();
  await expect(page.getByRole("row", { name: "Play 3 a side" })).toContainText("15");
  await expect(page.getByLabel("Fewest moves, 3 a side")).toHaveValue("");
}

test("there is a way back to a game after the solution has been taken over", async ({
  openSite,
}) => {
  const page = await openSite("#speed=256");
  await play(page, [2, 4, 3, 5, 6]);
  await button(page, "Show me").click();
  await seePosition(page, "BBB.RRR");
  await play(page, [2]);
  await reload(page);
  await button(page, "Back to my own game").click();
  await seePosition(page, "RRBBRB.");
  await button(page, "Back to my game with help").click();
  await seePosition(page, "BB.BRRR");
});

test("a reload during the coach's finish leaves the person's own game for My turn", async ({
  openSite,
}) => {
  const page = await openSite("#moves=3&speed=256");
  await button(page, "Hint").click();
  await unfold(page, "More help");
  await button(page, "Finish from here").click();
  await seePosition(page, "BBB.RRR");
  await reload(page);
  await button(page, "My turn").click();
  await seePosition(page, "RR.RBBB");
  await expect(button(page, "Redo")).toHaveAttribute("aria-disabled", "true");
});

test("a reload keeps the views that are not on screen", async ({ openSite }) => {
  const page = await openSite("#red=4&blue=4");
  await play(page, [3]);
  await visit(page, "Why");
  await reload(page);
  await visit(page, "Play");
  await seePosition(page, "RRR.RBBBB");
});

test("a reload straight after fast taps loses none of them", async ({ openSite }) => {
  const page = await openSite();
  const reloaded = page.waitForEvent("load");
  const address = await page.locator("swap-board").evaluate(async (board) => {
    for (let tap = 0; tap < 61; tap++) {
      board.shadowRoot.querySelector(`[data-square="${2 + (tap % 2)}"]`).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    setTimeout(() => location.reload(), 50);
    return location.hash;
  });
  assert.ok(address.split(".").length < 61, "The address was not behind, so this shows nothing.");
  await reloaded;
  await seeValues(page, { moves: "61" });
  await expect(page).toHaveURL(/moves=(\d\.){60}3$/);
});

test("a game that was taken over is a win with help, even after a reload", async ({ openSite }) => {
  const page = await openSite("#at=13");
  await play(page, [4]);
  await reload(page);
  await play(page, [3]);
  await seeHelpedWin(page);
});

test("so is one in which the coach made a move, until it is matched alone", async ({
  openSite,
}) => {
  const { moves } = solutionOf(3);
  const page = await openSite();
  await play(page, moves.slice(0, 2));
  for (const name of ["Hint", "Tell me more", "Tell me more", "Make the move"])
    await button(page, name).click();
  await play(page, moves.slice(3));
  await seeHelpedWin(page);
  await visit(page, "Play");
  await button(page, "Reset").click();
  await play(page, moves);
  await seeText(page, ".headline", /Swapped in 15 moves!/);
  await visit(page, "Table");
  await expect(page.getByLabel("Fewest moves, 3 a side")).toHaveValue("15");
  await expect(
    page.getByRole("columnheader", { name: english("table.columns.helped") }),
  ).toHaveCount(0);
});

test("a speed for a long row does not follow to a short one", async ({ openSite }) => {
  const page = await openSite("#red=100000&blue=3&speed=1e6");
  await page.getByText("Settings").click();
  await enter(page, "Red counters", "3");
  await button(page, "Show me").click();
  await expect(page.getByLabel("Speed, in moves a second")).toHaveValue("2");
});

test("a bad shape still opens a grid, and Why says when it cannot take a game", async ({
  openSite,
}) => {
  const page = await openSite("#view=grid&shape=4x4");
  await seeText(page, ".notice", /“4x4” has an even side/);
  await button(page, "3×3").click();
  await seePosition(page, "RRRR.BBBB");
  for (const [game, message] of [
    ["red=13&blue=13&moves=13", /13 is too large for the proofs/],
    ["position=RB.BR", /stayed in Play/],
  ]) {
    await page.evaluate((game) => location.assign(`#${game}`), game);
    await page.locator("swap-board:not([shape])").waitFor();
    await visit(page, "Why");
    await expect(page.getByText(message)).toBeVisible();
  }
});

test("Back undoes a change of tab, and leaves what was played since", async ({ openSite }) => {
  const page = await openSite("#view=why");
  await tab(page, "Hops").click();
  await play(page, [4]);
  await page.goBack();
  await expect(tab(page, "Pattern")).toHaveAttribute("aria-selected", "true");
  await expect(page).toHaveURL(/moves=5$/);
  await visit(page, "Pell chains");
  await tab(page, "Why two?").click();
  await page.goBack();
  await expect(tab(page, "The chains")).toHaveAttribute("aria-selected", "true");
});

test("Back undoes a change of stage, and each stage keeps its game through a reload", async ({
  openSite,
}) => {
  const page = await openSite("#view=lesson");
  await play(page, [0]);
  await button(page, "Next stage").click();
  await seePosition(page, "RR.BB");
  await play(page, [3]);
  await page.goBack();
  await seePosition(page, ".RB");
  await reload(page);
  await button(page, "Next stage").click();
  await seePosition(page, "RRB.B");
});
