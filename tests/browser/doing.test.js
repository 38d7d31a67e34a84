// What a reader does in the stories, and what they get for it.

import assert from "node:assert/strict";
import {
  button,
  enter,
  eventually,
  play,
  seeNoAlert,
  seeText,
  unfold,
  visit,
} from "../support/actions.js";
import { solutionOf, sums } from "../support/data.js";
import { embedScript } from "../support/servers.js";
import { expect, PHONE, STILL, test } from "../support/test.js";

const story = (topic) => `#view=story&topic=${topic}`;

/** The wide slider under a figure, once it has loaded. */
async function sliderOf(page, id) {
  const slider = page.locator(`swap-input[as=slider][for~=${id}]`);
  await slider.scrollIntoViewIfNeeded();
  await page.locator(`#${id} svg`).first().waitFor();
  await expect(slider).toHaveRole("slider");
  return slider;
}

test("the sizes that work are collected, and all that was found outlasts a reload", async ({
  openSite,
}) => {
  const page = await openSite("", PHONE);
  const slider = await sliderOf(page, "stacked");
  const collected = page.getByRole("group", { name: "The sizes that work" }).getByRole("button");
  await expect(collected).toHaveText(["?", "?", "?", "?"]);
  for (let n = 6; n < 12; n++) await slider.press("ArrowUp");
  await collected.last().tap();
  const found = ["?", "?", sums.terms[2].n, sums.terms[3].n];
  await expect(collected).toHaveText(found);
  await page.locator("#asked").scrollIntoViewIfNeeded();
  await page.locator("#asked").getByRole("combobox").first().selectOption("5");
  await expect(page.locator("#asked")).toHaveAttribute("question", /3k/);
  await unfold(page, "Show the sum of forty");

  await page.reload();
  await sliderOf(page, "stacked");
  await expect(collected).toHaveText(found);
  await expect(page.locator("#asked")).toHaveAttribute("question", /3k/);
  await expect(page.locator("#forty")).toHaveAttribute("open");
  await seeNoAlert(page);
});

test("the story ends on the sum of the reader's own question", async ({ openSite }) => {
  const page = await openSite("");
  const asked = page.locator("#asked");
  await asked.scrollIntoViewIfNeeded();
  await asked.getByRole("textbox").first().fill("n(n+4)");
  await button(asked, "Ask").click();
  await enter(asked, "Number of terms", "4");
  await seeText(asked, ".sum", `${3 + 5 + 26 + 38}`);
});

test("a slider goes back to the author's game from a reader's own moves", async ({ openSite }) => {
  const page = await openSite("", STILL);
  const slider = await sliderOf(page, "played");
  await play(page.locator("#played"), [5, 3]);
  await slider.press("End");
  await expect(page.locator("#played")).toHaveJSProperty("position", "BBBB.RRRR");
});

test("a tap on a number's arrow steps it", async ({ openHost }) => {
  const page = await openHost(
    `${embedScript}<swap-pell id="a" figure="triangle" n="5"></swap-pell><swap-input for="a" of="n" max="9"></swap-input>`,
  );
  await page.locator(".number").click({ position: { x: 4, y: 8 } });
  await expect(page.locator("#a")).toHaveAttribute("n", "4");
});

test("the 7 by 7's weight falls from over 113 to 0, by at most 1 a move", async ({ openSite }) => {
  const page = await openSite(story(2), STILL);
  const slider = await sliderOf(page, "seven");
  const weights = [];
  for (let move = 0; move <= 115; move++) {
    const label = await page
      .getByRole("img", { name: `At move ${move},` })
      .getAttribute("aria-label");
    weights.push(Number(label.match(/[\d.]+\d(?=\.$)/)));
    await slider.press("ArrowUp");
  }
  assert.ok(weights[0] > 113 && weights[0] < 114);
  assert.equal(weights.at(-1), 0);
  assert.ok(weights.slice(1).every((weight, move) => weights[move] - weight < 1.011));
});

test("a straight jump keeps its weight, and a sideways one is seen to waste some", async ({
  openHost,
}) => {
  const page = await openHost(
    `${embedScript}<swap-army figure="trade" column="2" moves="-1,0R"></swap-army><swap-army figure="trade" column="2" moves="-1,1R 0,-1U"></swap-army>`,
  );
  // The second lands as heavy as it left, so it keeps 1 part of 1 + φ.
  for (const percent of [100, 38])
    await page.getByRole("img", { name: `has ${percent}%` }).waitFor();
});

test("a win offers a challenge that has the puzzle and none of its moves", async ({ newPage }) => {
  const page = await newPage({
    before: () =>
      Object.assign(navigator, { share: async (sent) => Object.assign(window, { sent }) }),
  });
  await page.route("https://counters.example/**", (route) =>
    route.fulfill({ path: `dist/site${new URL(route.request().url()).pathname}` }),
  );
  const challenge = button(page, "Challenge a friend");
  await page.goto(
    "https://counters.example/index.html#view=play&red=2&blue=2&rules=strict&picture",
  );
  await play(page, solutionOf(2).moves);
  await page.locator("swap-board canvas[aria-hidden]").first().waitFor();
  await challenge.click();
  await eventually(() => page.evaluate(() => window.sent), {
    text: "I solved this in 8 moves. Can you?",
    url: "https://counters.example/index.html#view=play&red=2&blue=2&rules=strict",
  });
  await button(page, "Undo").click();
  await expect(challenge).toHaveCount(0);

  await button(page, "Share").click();
  await expect(page.locator(".qr-code")).toBeVisible();
  await expect(page.getByRole("checkbox")).toHaveCount(0);
  await button(page, "Embed it, or hide answers").click();
  await expect(page.getByRole("checkbox").first()).toBeVisible();
});

test("an army says why not column 5, unless that is hidden", async ({ openHost }) => {
  const page = await openHost(
    `${embedScript}<swap-army column="5"></swap-army><swap-army column="5" hide="minimum"></swap-army>`,
  );
  await expect(page.locator(".headline")).toHaveText([
    /Nothing reaches column 5/,
    /^\s*Jump a soldier/,
  ]);
});

test("the lesson's board is in view on a phone on its side, and the projector has no name box", async ({
  openSite,
}) => {
  const page = await openSite("#view=lesson", { viewport: { width: 740, height: 360 } });
  await expect(page.locator(".tray")).toBeInViewport({ ratio: 0.99 });
  await page.getByRole("combobox", { name: "Stages" }).selectOption("3");
  await enter(page, "Fewest moves, 1 a side", "3");
  const handing = page
    .locator("swap-table")
    .getByText(/CSV|Name/)
    .filter({ visible: true });
  await expect(handing).not.toHaveCount(0);
  await button(page, "Projector").click();
  await expect(handing).toHaveCount(0);
});

test("slides start from the story as it was written, whatever the lecturer has found", async ({
  openSite,
}) => {
  const page = await openSite("", STILL);
  await (await sliderOf(page, "folded")).press("End");
  await visit(page, "Present");
  await expect(page.locator("swap-slides #folded")).toHaveAttribute("progress", "0");
});
