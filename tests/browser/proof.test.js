import assert from "node:assert/strict";
import { button, enter, eventually, play, seeText, visit } from "../support/actions.js";
import { line, shifted, startOf } from "../support/data.js";
import { expect, PHONE, STILL, test } from "../support/test.js";

const { red, blue, moves, notation } = line.solutions.find(
  ({ red, blue }) => red === 5 && blue === 3,
);
const turnTo = (page, name) => page.getByRole("tab", { name }).click();
const count = (page, selector) => page.locator(selector).count();
const shownPosition = (page) =>
  page
    .locator(".squares button")
    .evaluateAll((all) =>
      all
        .map(({ ariaLabel }) => (/red/.test(ariaLabel) ? "R" : /blue/.test(ariaLabel) ? "B" : "."))
        .join(""),
    );

/** Each argument's check is given the position, and the letters of the moves so far. */
const CHECKS = {
  async Pattern(page, _, letters) {
    assert.equal((await page.locator(".letter.light").allTextContents()).join(""), letters);
  },
  async Distance(page, _, letters) {
    const hops = letters.replaceAll("S", "").length;
    await seeText(
      page,
      ".reading",
      new RegExp(`^${letters.length + hops} of 38 .* saved ${hops}\\.$`),
    );
  },
  async Hops(page, position) {
    const crossings = [...position.matchAll(/R/g)].flatMap(
      ({ index }) => position.slice(index).match(/B/g) ?? [],
    ).length;
    assert.equal(await count(page, ".tile.filled"), red * blue - crossings);
    await seeText(page, ".reading", new RegExp(`is ${crossings}\\.`));
  },
  async Slides(page, position, letters) {
    const pairs = position.split(".").reduce((sum, side) => sum + (side.length >> 1), 0);
    assert.equal(await count(page, ".stage .bracket"), pairs);
    assert.equal(await count(page, ".brackets"), 1 + letters.replaceAll("J", "").length);
  },
  async Search(page, _, letters) {
    await seeText(
      page,
      ".reading",
      letters === notation ? /the goal among them/ : /but not the goal/,
    );
    assert.equal(await count(page, ".figures rect.filled"), letters.length + 1);
  },
};

const CONCLUSIONS = {
  Pattern: /S1S2S3S3S3S2S1S is 8 slides and 15 hops, or 23 moves/,
  Distance: /5 × 4 \+ 3 × 6 = 38 squares, less 15 meetings, is 23 moves/,
  Hops: /at least 15 hops/,
  Slides: /is even: at least 8\. With 15 hops, no solution beats 23 moves/,
  Search: /after 23 moves/,
};

for (const [name, check] of Object.entries(CHECKS)) {
  test(`${name} follows each step of the standard solution`, async ({ openSite }) => {
    const page = await openSite(`#view=why&red=${red}&blue=${blue}`, STILL);
    await turnTo(page, name);
    await seeText(page, ".conclusion", CONCLUSIONS[name]);
    let position = startOf(red, blue);
    for (const [made, from] of moves.entries()) {
      await button(page, "Step forward").dispatchEvent("click");
      position = shifted(position, from);
      assert.equal(await shownPosition(page), position);
      await check(page, position, notation.slice(0, made + 1));
    }
  });
}

test("the figures follow a person's own moves, which outlast a look at the solution", async ({
  openSite,
}) => {
  const page = await openSite("#view=why&argument=3", PHONE);
  for (const [from, reading] of [
    [1, /is 9\. That hop over its own colour changed nothing/],
    [2, /is 9\. That slide changed nothing/],
    [4, /is 8\. That hop filled a cell/],
    [2, /is 9\. That hop emptied a cell/],
  ]) {
    await play(page, [from]);
    await seeText(page, ".reading", reading);
  }
  await turnTo(page, "Distance");
  await seeText(page, ".reading", /no longer applies/);
  await button(page, "Solution").tap();
  await seeText(page, ".reading", /at the end of the solution/);
  await expect(page).toHaveURL(/argument=2&moves=2\.3\.5\.3&at=0&solution/);
  await page.reload();
  await button(page, "My moves").tap();
  assert.equal(await shownPosition(page), "RR.RBBB");
});

test("the graph has every position, and choosing one sets the board", async ({ openSite }) => {
  const page = await openSite("#view=why&argument=5");
  for (const [rules, name] of [
    ["free", "Free"],
    ["strict", "Strict"],
  ]) {
    const census = line.census.find(
      (row) => row.red === 3 && row.blue === 3 && row.rules === rules,
    );
    await button(page, name).click();
    await eventually(() => count(page, ".node"), census.reachable);
    assert.equal(await count(page, ".node .stuck"), census.stuck);
    const { reachable, winnable, stuck, shortestSolutions } = census;
    assert.deepEqual((await page.locator("dd").allTextContents()).map(Number), [
      reachable,
      winnable,
      stuck,
      shortestSolutions,
    ]);
  }
  await button(page, ".RRRBBB, dead end").click();
  assert.equal(await shownPosition(page), ".RRRBBB");
  await eventually(
    async () => (await page.locator(".graph > svg > .walk").getAttribute("d")).split("L").length,
    4,
  );
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".node:focus")).toHaveAttribute("aria-current", "true");
  assert.notEqual(await shownPosition(page), ".RRRBBB");
});

test("a person's game comes along from Play, and survives the graph and a change of rules", async ({
  openSite,
}) => {
  const page = await openSite("#red=3&blue=2");
  await play(page, [2, 4]);
  await visit(page, "Why");
  await turnTo(page, "Search");
  assert.equal(await shownPosition(page), "RRBR.B");
  await button(page, "Strict").click();
  await button(page, "RRRBB., dead end").click();
  assert.equal(await shownPosition(page), "RRRBB.");
  await button(page, "My moves").click();
  assert.equal(await shownPosition(page), "RRBR.B");
});

test("a board too large for the proofs is refused, and the figure stays", async ({ openSite }) => {
  const page = await openSite("#view=why&red=13&blue=2&argument=9");
  await seeText(page, ".notice", /13 is too large.*1 to 12.*Argument: 9 is too large/);
  await page.getByText("Settings").click();
  await enter(page, "Blue counters", "12");
  await seeText(page, ".conclusion", /51 moves/);
});
