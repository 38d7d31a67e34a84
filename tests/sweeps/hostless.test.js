// Share's block of HTML, in a page that has never heard of the site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import markdown from "markdown-it";
import {
  button,
  enter,
  eventually,
  openShare,
  play,
  reopen,
  seeNoAlert,
  seePosition,
  seeText,
  shared,
} from "../support/actions.js";
import { solutionOf } from "../support/data.js";
import { embedScript, hostPage, site } from "../support/servers.js";
import { expect, oneIn, test } from "../support/test.js";

async function blockFor(page, fragment, figure) {
  await reopen(page, site + fragment);
  await openShare(page);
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
  assert.ok(board.length < 150_000, `${board.length}`);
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
  await openShare(site);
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

const JQUERY = readFileSync(
  new URL("../../node_modules/jquery/dist/jquery.min.js", import.meta.url),
);
const asScriptText = (html) => JSON.stringify(html).replaceAll("</", "<\\/");

test("blocks work in Markdown, as modules and through jQuery, and WordPress shows none of their code", async ({
  newPage,
  openSite,
}) => {
  const site = await openSite();
  const sum = await blockFor(site, "#view=sums&terms=10", "sum");
  const inline = await blockFor(site, "#moves=3", "inline");
  const post = `Words ${inline} in a *sentence*.\n\n${inline} begins one.\n\n${sum}\n\nThe end.`;
  const byJquery = (id, html) =>
    `<div id="${id}"></div><script>$("#${id}").html(${asScriptText(html)})</script>`;
  for (const html of [
    markdown({ html: true, typographer: true, linkify: true }).render(post),
    post.replaceAll("<script", '<script type="module"'),
    `<script>${JQUERY}</script>${byJquery("first", inline + inline)}<div id="later"></div>
      <script>customElements.whenDefined("swap-sums").then(() => $("#later").html(${asScriptText(sum)}))</script>`,
  ]) {
    const page = await paste(newPage, html);
    await seeText(page, ".sum", "8108");
    await expect(
      page.getByRole("img", { name: /^A row: red, red, gap/ }).and(page.locator("svg")),
    ).toHaveCount(2);
    await seeNoAlert(page);
  }
  const stripped = await paste(newPage, post.replace(/<\/?script.*?>/g, ""));
  assert.match(await stripped.locator("body").innerText(), /^Words.{0,60}The end\.$/s);
});

/** The same block as another version would write it, whose parts have other names. */
function ofAnotherVersion(block) {
  const [, build] = block.match(/data-swap-build="(\w+)"/);
  const repacked = block.replace(/(?<=atob\(")[^"]+/, (packed) => {
    const files = `${gunzipSync(Buffer.from(packed, "base64"))}`;
    const other = files
      .replace(/embed-(?=\w+-[\w-]{8}\b)/g, "embed-other-")
      .replace(build, "other");
    return gzipSync(other).toString("base64");
  });
  return repacked.replace(build, "other");
}

test("blocks of two versions share a page in either order, and with a hosted script", async ({
  newPage,
  openSite,
}) => {
  const site = await openSite();
  const sum = await blockFor(site, "#view=sums&terms=10", "sum");
  const plot = ofAnotherVersion(await blockFor(site, "#view=pell", "plot"));
  const count = async (page, selector) => {
    const found = await Promise.all(page.frames().map((frame) => frame.locator(selector).count()));
    return found.reduce((total, more) => total + more);
  };
  for (const html of [sum + plot, plot + sum]) {
    const page = await paste(newPage, html);
    for (const selector of [".sum", ".plot"]) await eventually(() => count(page, selector), 1);
    assert.equal(await count(page, ".notice"), 0);
    const [inside, outside] = await Promise.all([
      page.frameLocator("iframe").locator("body").boundingBox(),
      page.locator("iframe").boundingBox(),
    ]);
    assert.ok(Math.abs(inside.height - outside.height) < 2);
  }
  const page = await newPage();
  await page.goto(
    hostPage(`${plot}${embedScript.replace("<script", "<script async")}<swap-sums></swap-sums>`),
  );
  await expect(page.locator(".plot")).toBeVisible();
  await seeText(page, ".sum", "99");
});

test("steps, an input and arrows work round a bare board's block", async ({
  newPage,
  openSite,
}) => {
  const block = await blockFor(await openSite(), "#red=2&blue=2", "board");
  const page = await newPage();
  await page.setContent(`${block.replace("<swap-board", '<swap-board id="game"')}
    <swap-steps for="game"><ol><li data-set="arrows=2-3">Slide<li data-set="at=1">Hop</ol></swap-steps>
    <swap-input for="game" of="red blue" max="3">2</swap-input>`);
  await page.locator(".arrow").waitFor();
  await button(page, "Next").click();
  await page.getByRole("slider").press("ArrowUp");
  await seePosition(page, "RR.RBBB");
});
