// The three stories, as a reader meets them.

import assert from "node:assert/strict";
import {
  button,
  enter,
  eventually,
  openShare,
  play,
  readThrough,
  seeNoAlert,
  seeText,
  shared,
  unfold,
  visit,
  whenReady,
} from "../support/actions.js";
import { grid, reaches, solutionOf, sums } from "../support/data.js";
import { embedScript, site } from "../support/servers.js";
import { expect, oneIn, PHONE, test } from "../support/test.js";

const story = (topic) => `#view=story&topic=${topic}`;
const counts = (page) =>
  page
    .locator(".counts li")
    .allInnerTexts()
    .then((all) => all.map((text) => text.replace(/\s+/g, " ")));

test("the board and the ways to the plot and the sums are on a phone's first screen", async ({
  openSite,
}) => {
  const page = await openSite("", PHONE);
  for (const part of ["#three", "text=the plot", "text=the sums"])
    await expect(page.locator(part).first()).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "the plot" }).tap();
  await seeText(page, ".detail .name", /Term 2/);
});

test("the counts are the reader's own where they have won, and otherwise wait to be asked for", async ({
  openSite,
}) => {
  const page = await openSite("");
  await play(page.locator("#three"), [2, 3, ...solutionOf(3).moves]);
  await seeText(page, ".score b", "Swapped in 17 moves! It can be done in fewer: 15.");
  await page.locator("swap-table").scrollIntoViewIfNeeded();
  await play(page.locator(".one swap-board"), solutionOf(1).moves);
  const own = ["1 a side 3 your best, the fewest", "3 a side 17 your best; 15 will do"];
  await eventually(() => counts(page), own.toSpliced(1, 0, "2 a side ? Tell me"));
  await button(page, "Tell me").click();
  await eventually(() => counts(page), own.toSpliced(1, 0, "2 a side 8 moves"));
});

test("a story keeps its game through a reload, and its place through Back, apart from Play's", async ({
  openSite,
}) => {
  const page = await openSite("");
  await play(page.locator("#three"), [2, 4]);
  await expect(page).toHaveURL(/#view=story&topic=1&moves=3\.5$/);
  await page.reload();
  await expect(page.locator("#three")).toHaveJSProperty("position", "RRBR.BB");
  await page.locator("#asked").scrollIntoViewIfNeeded();
  await button(page, "Every digit, and remainders").click();
  await expect(page).toHaveURL(/#view=sums&terms=10$/);
  await page.goBack();
  await expect(page.locator("#asked")).toBeInViewport();
  await page.getByRole("link", { name: "Start again" }).click();
  await expect(page.locator("#three")).toHaveJSProperty("position", "RRR.BBB");
  await play(page.locator("#three"), [2]);
  await visit(page, "Play");
  await expect(page.locator("#figure swap-board")).toHaveJSProperty("position", "RRR.BBB");
});

test("the spoilers are worked out only when they are asked for", async ({ openSite }) => {
  const page = await openSite("");
  await page.locator(".asked").scrollIntoViewIfNeeded();
  await page.locator(".asked p.sum").waitFor();
  await enter(page.locator(".asked"), "Number of terms", "50");
  await seeText(page, ".asked p.sum", sums.terms[49].sum);
  await expect(page.locator(".spoiler p.sum")).toHaveCount(0);
  await unfold(page, "Show the sum of forty");
  await seeText(page, ".spoiler p.sum", sums.terms[39].sum);
  await expect(page.locator("article")).toContainText(
    `The fortieth has ${sums.terms[39].n.length} digits`,
  );

  await page.goto(site + story(3));
  await unfold(page, "Show F(1234567)");
  await seeText(page, ".spoiler swap-value", reaches.find(({ n }) => n === "1234567").reach);
});

test("the grid's surprise is a whole solution, as short as the search's", async ({ openSite }) => {
  const page = await openSite(story(2));
  const board = page.locator("#shortest");
  await board.evaluate((board) =>
    Object.assign(board, { at: null, rules: "forward" }).scrollIntoView(),
  );
  const { minimum } = grid.minima.find(({ shape, rules }) => `${shape} ${rules}` === "5,5 forward");
  await eventually(
    () => board.evaluate(({ values }) => [values.position, values.moves]),
    [`${"B".repeat(12)}.${"R".repeat(12)}`, `${minimum}`],
  );
});

test("the grids' story plays a whole solution of the 7 by 7, in the moves that it says", async ({
  openSite,
}) => {
  const page = await openSite(story(2));
  const board = page.locator("#seven");
  await board.evaluate((board) => Object.assign(board, { at: null }).scrollIntoView());
  const said = await page.getByText("wastes almost nothing").locator("b").textContent();
  await eventually(
    () => board.evaluate(({ values }) => [values.position, values.moves]),
    [`${"B".repeat(24)}.${"R".repeat(24)}`, said],
  );
});

const SCREENS = [
  [360, 740],
  [1280, 800],
  [1920, 1080],
  [320, 568],
  [740, 360],
];
for (const [turn, [width, height]] of SCREENS.entries()) {
  test(
    `no figure moves the text as it loads, at ${width} by ${height}`,
    oneIn(3, turn + 2),
    async ({ newPage }) => {
      const page = await newPage({ viewport: { width, height } });
      const heights = () =>
        page
          .locator("article section > :is(figure, p, div)")
          .evaluateAll((all) => all.map((part) => `${part.className} ${part.offsetHeight}`));
      for (const topic of [1, 2, 3]) {
        await page.goto("about:blank");
        await page.route("**/embed-*", () => {});
        await page.goto(site + story(topic), { waitUntil: "domcontentloaded" });
        const reserved = await heights();
        await page.unrouteAll({ behavior: "ignoreErrors" });
        await page.goto("about:blank");
        await page.goto(site + story(topic));
        await readThrough(page);
        assert.ok(reserved.length > 10);
        assert.deepEqual(await heights(), reserved);
        await seeNoAlert(page);
      }
    },
  );
}

test("with no script, all three can be read", async ({ newPage }) => {
  const page = await newPage({ javaScriptEnabled: false });
  await page.goto(site);
  await expect(page.locator("article:visible")).toHaveCount(3);
  await expect(page.getByText("The soldiers stop at column 4.")).toBeVisible();
  const picture = await page.locator("[property='og:image']").getAttribute("content");
  const fetched = await page.request.get(site + picture);
  assert.equal((await fetched.body()).readUInt32BE(16), 1200, "A PNG's width");
});

test("a link to a view never shows a story, and one to no story says so", async ({ newPage }) => {
  const page = await newPage();
  await page.route("**/site.js*", () => {});
  await page.goto(`${site}#view=lesson&pupil`, { waitUntil: "commit" });
  await expect(page.locator("article")).toHaveCount(3);
  await expect(page.locator("nav a[data-topic='2']")).toHaveCount(1);
  await expect(
    page.locator("article:visible, nav a[data-topic='2']:visible, nav a[data-view=grid]:visible"),
  ).toHaveCount(0);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goto("about:blank");
  await page.goto(site + story(4));
  await seeText(page, "#problems", /story “4”.*1 to 3/);
  await page.locator("#three .drawing").waitFor();
});

test("Share offers a story's first figure, and a link to the story", async ({ openSite }) => {
  const page = await openSite(story(2));
  await openShare(page);
  await expect(page.locator(".preview swap-board")).toHaveAttribute("shape", "3x3");
  assert.equal(
    await shared(page, "Link", "https://example.org/"),
    `https://example.org/index.html${story(2)}`,
  );
  await page.getByRole("checkbox", { name: "Fewest moves" }).check();
  await expect(page.locator("#share-text")).toHaveValue(/#view=grid&.*shape=3x3.*hide=minimum/);
});

test("a lazy figure fetches nothing until it nears the screen", async ({ openHost }) => {
  const page = await openHost(
    `${embedScript}<p style="height: 300vh"></p><swap-sums figure="sum" loading="lazy">Sums</swap-sums>`,
  );
  const fetched = () =>
    page.evaluate(
      () =>
        performance.getEntriesByType("resource").filter(({ name }) => /embed-/.test(name)).length,
    );
  assert.equal(await fetched(), 0);
  await page.evaluate(() => scrollTo(0, 1.8 * innerHeight));
  await whenReady(page);
  await seeText(page, ".sum", "99");
});

test("a slow script leaves the reader where they are, and a strict policy leaves the page whole", async ({
  newPage,
}) => {
  const page = await newPage({ expected: /Content Security Policy/ });
  const held = [];
  await page.route("**/site.js*", (route) => held.push(route));
  await page.goto(site, { waitUntil: "commit" });
  await page.locator("#three .drawing").waitFor();
  await page.evaluate(() => scrollTo(0, 900));
  await held[0].continue();
  await expect(page.locator("article")).toHaveCount(1);
  assert.equal(await page.evaluate(() => scrollY), 900);
  await page.unrouteAll();

  const headers = {
    "content-type": "text/html",
    "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'",
  };
  await page.route(site, async (route) =>
    route.fulfill({ body: await (await route.fetch()).body(), headers }),
  );
  await page.reload();
  await play(page.locator("#three"), [2]);
  await visit(page, "Play");
  await page.unrouteAll();
});

test("clearing the table clears the stories, and a typed result is not a best game", async ({
  openSite,
}) => {
  const page = await openSite("");
  await page.locator(".one").scrollIntoViewIfNeeded();
  await play(page.locator(".one swap-board"), solutionOf(1).moves);
  await visit(page, "Table");
  await button(page, "Clear all work").click();
  await enter(page, "Fewest moves, 3 a side", "9");
  await visit(page, "Counters");
  await page.locator(".counts").first().scrollIntoViewIfNeeded();
  await eventually(
    () => counts(page),
    [1, 2, 3].map((side) => `${side} a side ? Tell me`),
  );
  await expect(page.locator(".one swap-board")).toHaveJSProperty("position", "R.B");
});

test("the link to the next story opens it at the top, however far it was read", async ({
  openSite,
}) => {
  const page = await openSite(story(2));
  await page.locator(".onward").click();
  await visit(page, "Counters");
  await page.getByRole("link", { name: /Next story.*grid/ }).click();
  await expect(page.getByRole("heading", { name: /on a grid/ })).toBeInViewport();
});

/** Runs in the page. The figures with nothing drawn, and the folds that are shut. */
function leftOut() {
  const figures = [...document.querySelectorAll("article [figure]")];
  const isBlank = ({ shadowRoot }) =>
    !shadowRoot.querySelector("svg, canvas, .sum, .counts, .check, table");
  const missing = [
    ...figures.filter(isBlank),
    ...document.querySelectorAll("main details:not([open])"),
  ];
  return missing.map((part) => part.cloneNode().outerHTML);
}

for (const topic of [1, 2, 3]) {
  test(`story ${topic} prints whole with no scrolling, and its folds close again`, async ({
    openSite,
  }) => {
    const page = await openSite(story(topic));
    assert.ok((await page.evaluate(leftOut)).length > 2);
    await page.evaluate(
      `addEventListener("afterprint", () => { window.printed = (${leftOut})(); }, true)`,
    );
    await expect(page.locator("article [loading=lazy]:not(.spoiler *)")).toHaveCount(0);
    await whenReady(page);
    await page.pdf();
    assert.deepEqual(await page.evaluate(() => window.printed), []);
    await expect(page.locator("details[open]")).toHaveCount(0);
  });
}

test("the keys for printing wait for the figures, however soon they come", async ({ openSite }) => {
  const page = await openSite("");
  await page.evaluate(`print = () => { window.printed = (${leftOut})(); }`);
  await page.keyboard.press("Control+p");
  const printed = await (await page.waitForFunction(() => window.printed)).jsonValue();
  assert.deepEqual(
    printed.filter((part) => !part.startsWith("<details")),
    [],
  );
});

test("a grid and an army fit paper that is narrower than the screen, with no time to be measured", async ({
  openSite,
}) => {
  for (const [topic, id] of [
    [2, "#racer"],
    [3, "#soldiers"],
  ]) {
    const page = await openSite(story(topic));
    await page.locator(id).scrollIntoViewIfNeeded();
    await page.locator(`${id} .sheet`).waitFor();
    await page.emulateMedia({ media: "print" });
    const spill = await page.locator(id).evaluate((figure) => {
      Object.assign(figure.style, { width: "150px", fontSize: "8px" });
      const room = figure.getBoundingClientRect();
      const drawn = figure.shadowRoot.querySelector(".sheet").getBoundingClientRect();
      return Math.max(drawn.width - room.width, room.top - drawn.top);
    });
    assert.ok(spill < 1, `${id} spills by ${spill} px`);
  }
});

test("a number that has not been seen follows its figure onto paper", async ({ openHost }) => {
  const page = await openHost(`${embedScript}<swap-pell id="a" figure="triangle" n="10"></swap-pell>
    <swap-input for="a" of="n" max="70"></swap-input><p style="height: 500vh"></p>
    <swap-input id="far" for="a" of="n" max="70" loading="lazy">6</swap-input>`);
  await expect(page.getByRole("slider")).toHaveText("10");
  await page.pdf();
  await expect(page.locator("#far")).toHaveText("10");
});
