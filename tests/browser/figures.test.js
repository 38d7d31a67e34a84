// Bare figures, as a writer uses them.

import assert from "node:assert/strict";
import { listedElements } from "../../scripts/bundle/elements.js";
import {
  button,
  eventually,
  play,
  seeNoAlert,
  seeText,
  setAttributes,
  square,
} from "../support/actions.js";
import { readSource } from "../support/docs.js";
import { embedScript, hostPage, site } from "../support/servers.js";
import { expect, PHONE, test } from "../support/test.js";
import { anyOf } from "../support/words.js";

const GALLERY = [
  ...readSource("docs/embedding.md").matchAll(/\| `(<swap-\w+ figure.*?>)` \|/g),
].map(([, line]) => line);
const heightOf = async (part) => (await part.boundingBox()).height;

test("the gallery has every figure, and each is its picture alone, named, in a phone's column", async ({
  openHost,
}) => {
  const page = await openHost(embedScript + GALLERY.join(""), {
    viewport: { width: 320, height: 9000 },
  });
  const all = listedElements().flatMap(({ tag, figures }) =>
    figures.map((figure) => `${tag.replace("swap-", "")} ${figure}`),
  );
  assert.deepEqual(
    [
      ...new Set(
        GALLERY.map((line) =>
          line
            .match(/swap-(\w+) figure="(\w+)"/)
            .slice(1)
            .join(" "),
        ),
      ),
    ].sort(),
    all.sort(),
  );
  // The question is a form.
  for (const figure of await page.locator("body > [figure]:not([figure=question])").all()) {
    const name = await figure.evaluate((element) => element.outerHTML);
    const picture = figure
      .locator(
        ".drawing, .inline, .still, .picture, figure, .plot, .dots, .sums, .field, .frame:has(.gauge), .narrow, .counts, .check, [role=img], svg",
      )
      .first();
    await expect(picture, name).toBeVisible();
    const spare = (await heightOf(figure)) - (await heightOf(picture));
    assert.ok(spare < 12, `${name} has ${spare} px to spare`);
    await expect(
      figure.locator(
        "[part=notice], [role=tab], select, button:visible:not([data-square], .corner, .ask *)",
      ),
      name,
    ).toHaveCount(0);
    assert.match(await figure.ariaSnapshot(), /".{8,}"|table|listitem|Total weight/, name);
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("a bare board fits any column with no panning, and takes taps and keys", async ({
  openHost,
}) => {
  const sizes = [
    'red="30" blue="30"',
    'shape="21x21"',
    'red="5" blue="5" autoplay',
    'shape="5x5" autoplay',
  ];
  const page = await openHost(
    `${embedScript}<swap-board id="one" figure="board" red="1" blue="1"></swap-board>${sizes.map((size) => `<swap-board figure="board" ${size}></swap-board>`).join("")}`,
    PHONE,
  );
  const overflows = (all) => all.map((part) => part.scrollWidth - part.clientWidth > 1);
  assert.deepEqual(
    await page.locator(".scroller, .viewer").evaluateAll(overflows),
    Array(5).fill(false),
  );
  const board = page.locator("#one");
  await square(board, 0).tap();
  await square(board, 2).press("Enter");
  await square(board, 1).tap();
  await expect(board).toHaveJSProperty("position", "B.R");
  await button(board, "Start again").click();
  await expect(board).toHaveJSProperty("position", "R.B");
});

test("one that plays by itself can be paused, and played again", async ({ openHost }) => {
  for (const name of ["board", "army"]) {
    const page = await openHost(
      `${embedScript}<swap-${name} figure="board" autoplay loop speed="30"></swap-${name}>`,
    );
    const moves = () => page.locator(`swap-${name}`).evaluate(({ values }) => values.moves);
    await eventually(moves, /[1-9]/);
    await button(page, "Pause").click();
    const paused = await moves();
    await page.waitForTimeout(150);
    assert.equal(await moves(), paused);
    await button(page, "Play").click();
    await eventually(async () => (await moves()) !== paused, true);
  }
});

test("200 positions sit in their sentences, at the size of the text", async ({ openHost }) => {
  const inline = '<swap-board figure="inline" mark="2">RR.BB</swap-board>';
  const page = await openHost(
    `${embedScript}<div style="font: 24px/1.5 serif"><p>From here</p>${`<p>From ${inline} here</p>`.repeat(200)}</div>`,
  );
  const plain = page.locator("div > p").first();
  const line = page.locator("div > p").nth(1);
  const picture = line.getByRole("img", { name: "A row: red, red, marked, gap, blue, blue" });
  assert.equal(await heightOf(line), await heightOf(plain));
  assert.ok(Math.abs((await heightOf(picture)) - 24) < 3);
  await expect(page.locator(".inline")).toHaveCount(200);
  assert.doesNotMatch(await line.innerText(), /RR/);
});

test("children stand in until it is drawn, and a caption stays, in the page's style", async ({
  newPage,
}) => {
  const page = await newPage();
  const held = [];
  await page.route("**/embed-core-*", (route) => held.push(route));
  await page.goto(
    hostPage(`<style>body { font: italic 20px serif } ::part(red) { color: rgb(1, 2, 3) }</style>${embedScript}
    <swap-board figure="board" mark="2-3"><p>Fallback</p><p slot="caption">Caption</p></swap-board>`),
    { waitUntil: "commit" },
  );
  await eventually(() => held.length, 1);
  await expect(page.getByText("Fallback")).toBeVisible();
  await held[0].continue();
  await expect(page.getByText("Fallback")).toBeHidden();
  await expect(page.getByText("Caption")).toHaveCSS("font", /^italic 20px/);
  await expect(page.locator(".counter.red").first()).toHaveCSS("fill", "rgb(1, 2, 3)");
  await expect(page.getByRole("button", { name: /marked$/ })).toHaveCount(2);
});

test("a change of figure keeps the game, and a script's own forms are all read", async ({
  openHost,
}) => {
  const page = await openHost(`${embedScript}<swap-board figure="board"></swap-board>`);
  await play(page, [2, 4]);
  await setAttributes(page, "swap-board", { figure: "strip" });
  await expect(page.getByRole("img", { name: /RRR\.BBB, RR\.RBBB, RRBR\.BB$/ })).toBeVisible();
  await page.locator("swap-board").evaluate((board) => board.removeAttribute("figure"));
  await seeText(page, ".tally", /Moves 2/);
  const position = await page.locator("swap-board").evaluate(async (board) => {
    Object.assign(board, { red: "2e0", blue: 2, moves: "SJS" });
    await board.ready;
    return board.position;
  });
  assert.equal(position, "RBRB.");
});

test("each mistake gets a message in place, and the rest of the post works", async ({
  openHost,
}) => {
  const mistakes = {
    '<swap-board figure="bored"></swap-board>': /“bored” is not one that this draws/,
    '<swap-board figure="board" mark="3,8"></swap-board>': /“8” is not here.* 1 to 7/,
    '<swap-pell figure="plot" mark="11"></swap-pell>': /“11” is not here/,
    '<swap-proof figure="pairs" for="nobody"></swap-proof>':
      /nothing on this page has the id “nobody”/,
    '<swap-board id="a" for="a"></swap-board>': /in a circle/,
    '<swap-proof figure="pairs" for="grid"></swap-proof>': /follow a line from its usual start/,
    '<swap-board id="grid" figure="strip" shape="3x3"></swap-board>': /only for a line/,
    '<swap-board figure="picture" position="RBR.B"></swap-board>': /from the usual start/,
    '<swap-pell figure="square" d="2" rhs="1"></swap-pell>': /For another question or equation/,
    '<swap-proof figure="graph" red="4"></swap-proof>': /up to 3 a side/,
    '<swap-pell figure="plot" d="3" rhs="-1"></swap-pell>': /No solutions/,
    '<swap-board figure="strip" hide="solution"></swap-board>': /would give an answer away/,
    '<swap-value for="grid" of="colour"></swap-value>': /no value “colour”/,
    '<swap-value for="nobody" of="moves"></swap-value>': /no figure has the id “nobody”/,
  };
  const page = await openHost(
    `${embedScript}${Object.keys(mistakes).join("")}<swap-board id="fine" figure="board"></swap-board>`,
  );
  for (const [place, message] of Object.values(mistakes).entries())
    await expect(page.locator("body > :not(script)").nth(place)).toContainText(message);
  await play(page.locator("#fine"), [2]);
  await expect(page.locator("#fine")).toHaveJSProperty("position", "RR.RBBB");
});

test("a post prints with every figure, unscrolled", async ({ open }) => {
  const page = await open(
    hostPage(readSource("tests/data/post.html").replace("embed.js", `${site}embed.js`)),
    PHONE,
  );
  await page.emulateMedia({ media: "print" });
  const figures = await page.locator("[figure]").all();
  assert.ok(figures.length >= 12);
  for (const figure of figures)
    await expect(figure.locator(":is(svg, canvas, .sum):visible").first()).toBeVisible();
  await expect(
    page
      .locator("[figure]")
      .getByRole("button", { name: anyOf("shell.play", "shell.pause", "shell.again") }),
  ).toHaveCount(0);
  await seeNoAlert(page);
});

test("a square shows the moves that it has no room for, and an author's plot is theirs alone", async ({
  openHost,
}) => {
  const before = () =>
    localStorage.setItem(
      "swapping-counters.table",
      '{"version":1,"rows":[{"red":2,"blue":2,"moves":300}]}',
    );
  const page = await openHost(
    `${embedScript}<swap-pell figure="square" n="4"></swap-pell><swap-table figure="plot" sizes="1-3" given="1-3"></swap-table>`,
    { before },
  );
  await expect(
    page.getByRole("img", { name: /Each triangle has 3 moves left over/ }),
  ).toBeVisible();
  assert.equal((await page.locator(".spare").getAttribute("d")).match(/h2\.1/g).length, 8);
  await expect(page.locator(".results-plot")).not.toContainText("300");
});
