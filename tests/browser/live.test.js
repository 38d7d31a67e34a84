// Prose and figures that follow a game.

import assert from "node:assert/strict";
import { listedElements, readList } from "../../scripts/bundle/elements.js";
import {
  button,
  eventually,
  listen,
  play,
  seePosition,
  seeText,
  setAttributes,
} from "../support/actions.js";
import { solutionOf } from "../support/data.js";
import { embedScript } from "../support/servers.js";
import { expect, test } from "../support/test.js";

const value = (id, name) => `<swap-value for="${id}" of="${name}">…</swap-value>`;
const TALL = { viewport: { width: 900, height: 2400 } };

test("swap-change tells of every change, with the values", async ({ openHost }) => {
  const page = await openHost(`${embedScript}<swap-board red="1" blue="2"></swap-board>`);
  const heard = await listen(page, "swap-change");
  await play(page, [0, 2]);
  await button(page, "Undo").click();
  await setAttributes(page, "swap-board", { solution: "", at: "0" });
  await page.getByLabel("Move shown").fill("5");
  await eventually(async () => (await heard()).map(({ moves }) => moves).join(), "1,2,1,0,5");
  assert.deepEqual((await heard()).at(-1), {
    position: "BB.R",
    red: "1",
    blue: "2",
    moves: "5",
    hops: "2",
    slides: "3",
    verdict: "Swapped in 5 moves! That is the fewest possible.",
    minimum: "5",
  });
});

test("every kind of figure has its numbers, out of sight too, and none that is hidden", async ({
  openHost,
}) => {
  const figures = (hide) => `<swap-board id="b${hide}" moves="3.5" hide="${hide}"></swap-board>
    <swap-pell id="p${hide}" figure="plot" term="3" hide="${hide}"></swap-pell>
    <swap-army id="a${hide}" n="2" hide="${hide}"></swap-army>`;
  const sentence = (hide) =>
    [
      ["b", "minimum"],
      ["b", "moves"],
      ["p", "n"],
      ["p", "moves"],
      ["p", "k"],
      ["a", "reach"],
    ]
      .map(([id, name]) => value(id + hide, name))
      .join(" ");
  const page =
    await openHost(`${embedScript}<p id="shown">${sentence("")}</p><p id="hidden">${sentence("minimum,count")}</p>
    <p id="sums">${["terms", "digits", "sum"].map((name) => value("s", name)).join(" ")}</p>
    <div style="height: 3000px"></div>${figures("")}${figures("minimum,count")}<swap-sums id="s" terms="40"></swap-sums>`);
  await seeText(page, "#shown", "15 2 10 120 15 9");
  await seeText(page, "#hidden", "? ? 10 ? ? ?");
  await seeText(page, "#sums", "40 16 2470433131948040");
  await setAttributes(page, "#s", { terms: "10000" });
  await seeText(page, "#sums", /^10000 (\d+) \d{3000,}$/);
  await setAttributes(page, "#s", { terms: "11000" });
  await seeText(page, "#sums", /^11000 \d+ \?$/);
});

test("followers keep up with a game, wherever they stand, and can move in it", async ({
  openHost,
}) => {
  const page = await openHost(
    `${embedScript}<swap-proof figure="pairs" for="game"></swap-proof><swap-board id="game" red="2" blue="2"></swap-board>
    <swap-board id="twin" figure="board" for="game"></swap-board><swap-board id="last" figure="inline" for="twin"></swap-board>`,
    TALL,
  );
  const game = page.locator("#game");
  const twin = page.locator("#twin");
  const filled = page.locator("swap-proof .filled");
  await expect(page.locator("swap-proof .planned")).toHaveCount(4);
  await play(game, solutionOf(2).moves.slice(0, 4));
  await expect(filled).toHaveCount(2);
  await button(game, "Undo").click();
  await expect(filled).toHaveCount(1);
  await play(twin, solutionOf(2).moves.slice(3));
  await expect(game).toContainText("Swapped in 8 moves!");
  await expect(page.locator("#last")).toHaveJSProperty("position", "BB.RR");
  await expect(filled).toHaveCount(4);
  await setAttributes(page, "#game", { red: "3", hide: "count" });
  await expect(page.locator("swap-proof .planned")).toHaveCount(6);
  assert.equal(await twin.evaluate(({ values }) => "moves" in values), false);
});

test("every attribute has a property, and false takes it away", async ({ openHost }) => {
  const page = await openHost(
    `<swap-board></swap-board><script>Object.assign(document.querySelector("swap-board"), { red: 2, loop: true })</script>${embedScript}`,
  );
  await seePosition(page, "RR.BBB");
  const wrong = await page.evaluate(
    ({ elements, switches }) =>
      elements.flatMap(({ tag, attributes }) => {
        const element = document.createElement(tag);
        return Object.keys(attributes).filter((attribute) => {
          const isSwitch = switches.includes(attribute);
          element[attribute] = isSwitch || 2;
          const on = element.getAttribute(attribute);
          element[attribute] = false;
          return on !== (isSwitch ? "" : "2") || element.hasAttribute(attribute);
        });
      }),
    { elements: listedElements(), switches: readList().switches },
  );
  assert.deepEqual(wrong, []);
  for (const [picture, isOn] of [
    ["picture", true],
    ["False", false],
    ["true", true],
    ["0", false],
  ]) {
    await setAttributes(page, "swap-board", { picture });
    await expect(page.locator("swap-board")).toHaveJSProperty("picture", isOn);
  }
});

test("a listener may write to the figure, and figures may name each other, and the page goes on", async ({
  openHost,
}) => {
  const page =
    await openHost(`${embedScript}<swap-board id="a" for="b"></swap-board><swap-board id="b" for="a"></swap-board>
    <swap-board id="c" figure="board"><p slot="caption"><swap-board id="inner" figure="inline" for="c"></swap-board></p></swap-board>
    <script>c.addEventListener("swap-change", ({ target, detail }) => { if (target === inner) c.mark = detail.position.indexOf(".") + 1 })</script>`);
  await play(page.locator("#c"), [2]);
  await expect(page.locator("#c")).toHaveAttribute("mark", "3");
  await expect(page.getByText("in a circle")).toHaveCount(2);
});

test("a follower changes its leader's game only by a move in that game, and says the move", async ({
  openHost,
}) => {
  const page = await openHost(
    `${embedScript}<swap-board id="large" figure="board" red="20" blue="20" moves="20"></swap-board><swap-proof id="p" for="large"></swap-proof>
    <swap-board id="small" figure="board" hide="minimum"></swap-board><swap-proof id="q" for="small"></swap-proof>`,
    TALL,
  );
  await play(page.locator("#p"), [2]);
  await play(page.locator("#q"), [0]);
  const written = (id) => page.locator(id).evaluate((board) => [board.red, board.moves, board.at]);
  assert.deepEqual(
    [await written("#large"), await written("#small")],
    [
      ["20", "20", null],
      ["3", null, null],
    ],
  );
  await play(page.locator("#q"), [2]);
  await expect(page.locator("#q").getByRole("status")).toContainText("Red slides from square 3");
  await page.locator("#small").evaluate((board) => board.remove());
  await setAttributes(page, "#q", { theme: "dark" });
  assert.equal(await page.locator("#q").evaluate(({ values }) => "minimum" in values), false);
});

test("what a script sets is not lost while the code for it is on its way", async ({ openHost }) => {
  const page = await openHost(`${embedScript}<swap-board figure="board" speed="50"></swap-board>`);
  const held = [];
  await page.route("**/embed-boards-*", (route) => held.push(route));
  await setAttributes(page, "swap-board", { figure: "strip", shape: "3x3" });
  await eventually(() => held.length, 1);
  await play(page, [2]);
  await setAttributes(page, "swap-board", { figure: "inline" });
  await held[0].continue();
  assert.equal(
    await page.locator("swap-board").evaluate((board) => board.ready.then(() => board.position)),
    "RRRR.BBBB",
  );
  await expect(page.locator(".inline")).toBeVisible();
});
