import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { solve } from "swapping-counters";
import {
  button,
  downloaded,
  drag,
  enter,
  eventually,
  everythingSaid,
  listen,
  offerPictures,
  positionOf,
  reopen,
  seeNoAlert,
  seeText,
  square,
  unfold,
} from "../support/actions.js";
import { boards } from "../support/data.js";
import { embedScript } from "../support/servers.js";
import { expect, PHONE, test, WIDER } from "../support/test.js";
import { anyOf, english } from "../support/words.js";

const FORE_AND_AFT = "RRRxx/RRRxx/RR.BB/xxBBB/xxBBB";
const minimumOf = (board, hop = 1) =>
  boards.find((one) => one.board === board && one.hop === hop && one.rules === "free").minimum;
const link = (keys) => `#view=draw&${keys}`;
const cell = (scope, row, column) =>
  scope.getByRole("button", { name: new RegExp(`^Row ${row}, column ${column},`) });
const seeAttribute = (main, name, value) =>
  expect(main.locator("swap-board")).toHaveAttribute(name, value);

test.use({ reducedMotion: "reduce" });

test("Fore and Aft is won by taps in the fewest moves, and holes have no buttons", async ({
  openSite,
}) => {
  const page = await openSite(link(`board=${FORE_AND_AFT}`), PHONE);
  const main = page.locator("#figure");
  const { moves } = await solve({ board: FORE_AND_AFT });
  const heard = await listen(page, "swap-move");
  await expect(main.locator("[data-square]")).toHaveCount(17);
  await seeText(main, ".fewest", `Fewest moves: ${minimumOf(FORE_AND_AFT)}`);
  await main.locator(".squares").evaluate(
    (squares, moves) => {
      for (const from of moves) squares.querySelector(`[data-square="${from}"]`).click();
    },
    [...moves],
  );
  await seeText(main, ".headline", "Swapped in 46 moves! That is the fewest possible.");
  assert.equal((await heard()).at(-1).position, "BBBxx/BBBxx/BB.RR/xxRRR/xxRRR");
});

test("a counter with a choice asks which, by tap, by keys and by drag, and the link keeps the answer", async ({
  openSite,
}) => {
  const page = await openSite(link("board=R..B&moves=1"));
  const main = page.locator("#figure");
  await square(main, 1).click();
  await seeText(main, ".headline", /has a choice/);
  await expect(main.locator(".outline")).toHaveCount(2);
  await page.keyboard.press("Escape");
  await expect(main.locator(".outline")).toHaveCount(0);
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await seeAttribute(main, "moves", "1.2-3");
  await button(main, "Undo").click();
  await drag(page, square(main, 1), square(main, 0));
  await eventually(() => page.url(), /board=R\.\.B&moves=1\.2-1$/);
  await reopen(page, page.url());
  assert.equal(await positionOf(main), "R..B");
});

test("Show me plays a solution that had to be found, and a reload keeps its place", async ({
  openSite,
}) => {
  const page = await openSite(link("board=.RRRBBB&hop=2&speed=50"));
  const main = page.locator("#figure");
  await button(main, "Show me").click();
  await seeText(
    main,
    ".headline",
    `Swapped in ${minimumOf(".RRRBBB", 2)} moves! That is the fewest possible.`,
  );
  await eventually(() => page.url(), /at=10/);
  await reopen(page, page.url());
  await eventually(() => positionOf(main), "BBBRRR.");
  await seeNoAlert(main);
});

test("the coach names the fatal move, and its hint takes the right one of a counter's ways", async ({
  openSite,
}) => {
  const page = await openSite(link("board=RR./.BB&rules=strict&moves=2.1-2"));
  const main = page.locator("#figure");
  await button(main, "Hint").click();
  await seeText(main, ".says", /Move \d lost the game.*no way to win/);
  await button(main, "Rewind to just before it").click();
  await button(main, "Hint").click();
  for (const name of ["Tell me more", "Tell me more", "Make the move"])
    await button(main, name).click();
  await seeAttribute(main, "helped", "");
  await button(main, "Another hint").click();
  await expect(button(main, "Tell me more")).toBeVisible();
});

test("the coach goes by the solution that the page has found", async ({ openSite }) => {
  const page = await openSite(link(`board=${"R".repeat(26)}..${"B".repeat(26)}&rules=strict`));
  const main = page.locator("#figure");
  await main.getByText("Fewest moves: 780").waitFor();
  for (const name of ["Hint", "Tell me more", "Tell me more"]) await button(main, name).click();
  await seeText(main, ".says", /best play, 780 moves/);
});

test("a board that cannot be solved says so, and offers no solution", async ({ openSite }) => {
  const main = (await openSite(link("board=RRR./.BBB&rules=strict"))).locator("#figure");
  await seeText(main, ".fewest", "The goal cannot be reached. That is proved.");
  await expect(button(main, english("player.showMe"))).toHaveCount(0);
  await unfold(main, "Count every position");
  await seeText(main, ".census table", /reached ?276.*winnable ?0.*solutions ?0/);
});

test("a board is drawn by taps on a phone, with its fewest moves as it grows, and is a link", async ({
  openSite,
}) => {
  const page = await openSite(link("board=R..B"), PHONE);
  const main = page.locator("#figure");
  await button(main, "Edit board").tap();
  await button(main, "Red").tap();
  await cell(main, 1, 0).tap();
  await button(main, "Blue").tap();
  await cell(main, 1, 6).tap();
  await seeText(main, ".fewest", `Fewest moves: ${minimumOf("RR..BB")}`);
  await button(main, "Rub out").tap();
  await cell(main, 1, 3).tap();
  await seeText(main, ".fewest", /cannot be reached/);
  await button(main, "Gap").tap();
  await cell(main, 1, 3).tap();
  await button(main, "Goal").tap();
  for (const column of [1, 6]) await cell(main, 1, column).tap();
  await button(main, "2").tap();
  await button(main, "Play it").tap();
  await eventually(() => page.url(), /#view=draw&board=RR\.\.BB&goal=RB\.\.RB&hop=2$/);
  await seeText(main, ".headline", "Slide or hop to reach the goal. A hop may pass up to 2.");
});

test("a family's table has each length's minimum, and opens it", async ({ openSite }) => {
  const main = (await openSite(link("board=R...B"))).locator("#figure");
  await unfold(main, "This board at other lengths");
  const family = ["R...B", "RR...BB", "RRR...BBB", "RRRR...BBBB"];
  const rows = async () =>
    (await main.locator(".family tbody tr").allInnerTexts())
      .slice(0, 4)
      .map((row) => row.trim().split(/\s+/).slice(0, 3));
  await eventually(
    rows,
    family.map((board, place) => [`${place + 1}`, board, `${minimumOf(board)}`]),
  );
  await button(main, "RRR...BBB").click();
  await seeAttribute(main, "board", "RRR...BBB");
});

test("the gallery's numbers come from the solver, and go when the minimum is hidden", async ({
  openSite,
}) => {
  const page = await openSite("#view=draw", { viewport: { width: 1280, height: 1600 } });
  const counts = () =>
    page
      .locator(".gallery swap-value")
      .evaluateAll((all) => all.map((one) => (one.shadowRoot ?? one).textContent));
  await eventually(
    counts,
    [minimumOf("RRR..BBB"), minimumOf(".RRRBBB", 2), minimumOf(FORE_AND_AFT), 11, 45].map(String),
  );
  await page.getByRole("link", { name: "Fore and Aft" }).click();
  await seeAttribute(page.locator("#figure"), "board", FORE_AND_AFT);
  await reopen(page, `${page.url()}&hide=minimum`);
  await button(page, "Hint").click();
  await button(page, "Tell me more").waitFor();
  assert.doesNotMatch(
    await everythingSaid(page),
    anyOf(/\b46\b/, ["drawn.fewest", "Fewest moves"]),
  );
});

test("two gaps can be typed in Play, rows can be pasted, and a bad drawing loses nothing", async ({
  openSite,
}) => {
  const main = (await openSite()).locator("#figure");
  await unfold(main, "Settings");
  await enter(main, "Start position", "rr__bb");
  await seeAttribute(main, "board", "RR..BB");
  await square(main, 1).click();
  await enter(main, "Board", "RR./BB");
  await expect(main.getByText("Board: row 2 has 2 squares, and row 1 has 3.")).toBeVisible();
  assert.equal(await positionOf(main), "R.R.BB");
  const box = main.getByLabel("Board", { exact: true });
  await box.selectText();
  await box.evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "r r .\r\n. b b\r\n");
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await box.press("Enter");
  await seeAttribute(main, "board", "RR./.BB");
  await enter(main, "Board", "RR.B");
  await expect(main.getByLabel("Red counters")).toHaveValue("2");
});

test("every figure takes a drawn board, and waits for its solution", async ({ openHost }) => {
  const page = await openHost(
    `${embedScript}
    <swap-board id="strip" figure="strip" board="R..B"></swap-board>
    <swap-board id="inline" figure="inline" board="Rx/.B" goal="Bx/.R"></swap-board>
    <swap-board id="moment" figure="inline" board="R..B" at="5"></swap-board>
    <swap-board id="playing" figure="board" board="RR./.BB" autoplay speed="50"></swap-board>
    <swap-board id="picture" figure="picture" board="RR..BB"></swap-board>
    <swap-board id="lost" figure="strip" board="RB.." goal="BR.." rules="strict" position="..BR"></swap-board>`,
    { viewport: { width: 700, height: 1400 } },
  );
  const position = (id) => page.locator(id).evaluate(({ values }) => values.position);
  await expect(page.locator("#strip .still")).toHaveAttribute(
    "aria-label",
    /: R\.\.B(, ....){4}, B\.\.R$/,
  );
  await expect(page.locator("#inline .well")).toHaveCount(3);
  await eventually(() => position("#moment"), "B..R");
  await eventually(() => position("#playing"), "BB./.RR");
  await expect(page.locator("#picture canvas")).toHaveAttribute(
    "height",
    `${minimumOf("RR..BB") + 1}`,
  );
  await expect(page.locator(".notice")).toHaveCount(1);
});

test("a drawn board saves as a picture with its holes", async ({ openSite }) => {
  const page = await openSite(link(`board=${FORE_AND_AFT}`));
  await offerPictures(page.locator("#figure"));
  const svg = readFileSync(await downloaded(page, "Save board as SVG"), "utf8");
  assert.equal(svg.match(/width="92"/g).length, 17);
});

test(
  "past the reach of search, the best solution plays beside the recipe, with its bounds",
  WIDER,
  async ({ openSite }) => {
    const puzzle = { shape: "3x11", rules: "strict" };
    const { length, lowerBound, shortest } = await solve(puzzle, { method: "best" });
    const main = (await openSite(`#view=grid&shape=${puzzle.shape}&rules=strict`)).locator(
      "#figure",
    );
    await button(main, "Can the recipe be beaten?").click();
    await seeText(
      main,
      ".other .caption b",
      `${shortest ? "Proved shortest" : "Best found"}: ${length} moves`,
    );
    await expect(main.getByText(`between ${lowerBound} and ${length}`)).toHaveCount(
      shortest ? 0 : 1,
    );
  },
);

test("a typed board keeps a goal that fits it, and may have holes with no half turn", async ({
  openSite,
}) => {
  const page = await openSite("#view=draw&board=RR..BB&goal=BRBR..");
  const main = page.locator("#figure");
  const fragment = () => page.evaluate(() => location.hash);
  await unfold(main, "Settings");
  await enter(main, "Board", "RB..RB");
  await eventually(fragment, "#view=draw&board=RB..RB&goal=BRBR.%2E");
  await enter(main, "Board", "RR./xBB");
  await eventually(fragment, "#view=draw&board=RR./xBB&goal=BB./xRR");
});

for (const [name, options] of Object.entries({ laptop: { hasTouch: true }, phone: PHONE })) {
  test(`on a ${name} no square moves as the drawing grows, and Undo takes each tap back`, async ({
    openSite,
  }) => {
    const page = await openSite(link("board=RR..BB"), options);
    const main = page.locator("#figure");
    const board = main.locator("swap-board");
    await button(main, "Edit board").tap();
    const { x, y, width } = await cell(main, 0, 0).boundingBox();
    for (const [column, drawn] of [".xxxxxx", "..xxxxx", "...xxxx"].entries()) {
      await page.touchscreen.tap(x + (column + 0.5) * width, y + width / 2);
      await expect(board).toHaveJSProperty("board", `${drawn}/xRR..BB`);
    }
    await expect(board).toHaveJSProperty("goal", "...xxxx/xBB..RR");
    await expect(main.locator(".uneven")).toHaveText("");
    await button(main, "Red").tap();
    await cell(main, 1, 1).tap();
    await expect(main.locator(".uneven")).toHaveText(english("drawn.noSwap"));

    await page.keyboard.press("Control+z");
    await expect(board).toHaveJSProperty("board", "...xxxx/xRR..BB");
    for (let taps = 0; taps < 3; taps++) await button(main, "Undo").click();
    await expect(board).toHaveJSProperty("board", "RR..BB");
    await expect(button(main, "Undo")).toBeDisabled();
    await cell(main, 0, 0).scrollIntoViewIfNeeded();
    expect(Math.abs((await cell(main, 0, 0).boundingBox()).x - x)).toBeLessThan(1);
  });
}

test("a typed board does not keep a goal that nobody chose", async ({ openSite }) => {
  const main = (await openSite(link("board=RR..BB"))).locator("#figure");
  await unfold(main, "Settings");
  await enter(main, "Board", "RRx/.BB/..x");
  await seeAttribute(main, "goal", "BBx/.RR/..x");
  await enter(main, "Board", "R.x/RBB/..x");
  await seeAttribute(main, "goal", "B.x/BRR/..x");
  await enter(main, "Board", "RRR/.Bx");
  await expect(main.getByText(english("drawn.noSwap"))).toBeVisible();
});

test("Undo in the editor keeps the drawing in sight, and brings back the game", async ({
  openSite,
}) => {
  const main = (await openSite(link("board=RR..BB&moves=2-3"), PHONE)).locator("#figure");
  await button(main, "Edit board").tap();
  for (let column = 7; column < 19; column++) await cell(main, 1, column).tap();
  for (let taps = 0; taps < 12; taps++) await button(main, "Undo").click();
  await expect(cell(main, 1, 6)).toBeInViewport();
  await expect(main.locator("swap-board")).toHaveJSProperty("position", "R.R.BB");
});
