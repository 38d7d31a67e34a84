// Share's block of HTML, in a page that has never heard of the site.

import assert from "node:assert/strict";
import { button, enter, play, reopen, seeNoAlert, seeText, shared } from "../support/actions.js";
import { solutionOf } from "../support/data.js";
import { hostPage, site } from "../support/servers.js";
import { expect, oneIn, test } from "../support/test.js";

async function blockFor(page, fragment, figure) {
  await reopen(page, site + fragment);
  await button(page, "Share").click();
  if (figure) await page.getByLabel("Figure", { exact: true }).selectOption(figure);
  return shared(page, "HTML");
}

/** Opens a post, and fails the test if it asks for anything. */
async function paste(newPage, html, options) {
  const page = await newPage({ viewport: { width: 900, height: 3000 }, ...options });
  const address = hostPage(`<link rel="icon" href="data:,">${html}`);
  page.on("request", (request) =>
    assert.match(request.url(), new RegExp(`^(data:|blob:|${address}$)`)),
  );
  await page.goto(address);
  return page;
}

test("several blocks work in one post, with no request, and Share says how large each is", async ({
  newPage,
  openSite,
}) => {
  const site = await openSite();
  const board = await blockFor(site, "#red=2&blue=2", "board");
  await seeText(site, ".output > .aside", new RegExp(`It is ${Math.ceil(board.length / 1000)} kB`));
  assert.ok(board.length < 140_000, `${board.length}`);
  const others = [
    await blockFor(site, "#view=sums", "sum"),
    await blockFor(site, "#pieces=frogs&moves=SJ", "inline"),
  ];
  const post = await paste(newPage, [board, ...others].join("<p>Words.</p>"));
  await play(post.locator("[figure=board]"), solutionOf(2).moves);
  await expect(post.locator("[figure=board]")).toHaveJSProperty("position", "BB.RR");
  await enter(post, "Number of terms", "10^3");
  await seeText(post, ".sums", /first 1,000 terms/);
  await expect(
    post.getByRole("img", { name: "A row: frog, frog, toad, frog, gap, toad, toad" }),
  ).toBeVisible();
  await expect(post.locator("img:visible")).toHaveCount(0);
  await seeNoAlert(post);
});

const WHOLE = [
  ["#moves=3", "", "Hint", ".says", /Look for a hop/],
  ["#view=grid&shape=3x3", "board", null, ".drawing", /^/],
  ["#red=99&blue=99", "board", null, ".dense", /^/],
  ["#view=draw&board=RR./.BB", "", "Edit board", ".fewest", /Fewest moves: 7/],
  ["#view=draw&board=R..B", "strip", null, ".still", /J/],
  ["#view=draw&board=RR./.BB", "board", null, ".drawing", /^/],
  ["#view=pell", "", "Play 3 a side", ".tally", /Moves 0/],
  ["#view=why", "graph", null, ".key", /the goal/],
  ["#view=army", "board", null, ".columns", /0/],
  ["#view=table", "", "Play 2 a side", ".tally", /Moves 0/],
  ["#view=lesson&stage=9", "", "Reveal the answer", ".conclusion", /moves/],
  ["#view=levels", "", "Your table", ".results", /Fewest moves/],
  ["#view=class", "", null, ".drop", /files/],
  ["#view=worksheet", "", null, ".options", /Print/],
];
for (const [turn, [fragment, figure, action, part, text]] of WHOLE.entries()) {
  test(
    `the block for ${fragment} ${figure} has all that it needs`,
    oneIn(3, turn),
    async ({ newPage, openSite }) => {
      const block = await blockFor(await openSite(), fragment, figure);
      const post = await paste(newPage, block);
      if (action) await button(post, action).click();
      await seeText(post, part, text);
      await seeNoAlert(post);
    },
  );
}

test("with no scripts, a snippet shows its still picture and its caption", async ({
  newPage,
  openSite,
}) => {
  const site = await openSite("#moves=3");
  await button(site, "Share").click();
  await site.getByLabel("Figure", { exact: true }).selectOption("board");
  await site.getByLabel("Caption").fill("One <move> in.");
  const snippets = [
    await shared(site, "HTML"),
    await shared(site, "Script"),
    (await shared(site, "Iframe")).replace(/<\/?iframe.*?>/g, ""),
  ];
  const post = await paste(newPage, snippets.join(""), { javaScriptEnabled: false });
  await expect(post.getByText("One <move> in.")).toHaveCount(3);
  const pictures = await post.locator("img").evaluateAll((all) =>
    all.map((image) => {
      const pen = new OffscreenCanvas(7, 190).getContext("2d");
      pen.drawImage(image, 0, 0, 7, 190);
      const colour = (square) => {
        const [red, , blue] = pen.getImageData(square, 156, 1, 1).data;
        return red - blue > 50 ? "R" : blue - red > 30 ? "B" : ".";
      };
      return [0, 1, 2, 3, 4, 5, 6].map(colour).join("");
    }),
  );
  assert.deepEqual(pictures, Array(3).fill("RR.RBBB"));
  const live = await paste(newPage, snippets[0]);
  await expect(live.locator(".drawing")).toBeVisible();
  const [before, after] = await Promise.all(
    [post, live].map((page) => page.getByText("One <move> in.").first().boundingBox()),
  );
  assert.ok(Math.abs(before.y - after.y) < 40, `The caption jumps from ${before.y} to ${after.y}.`);
});
