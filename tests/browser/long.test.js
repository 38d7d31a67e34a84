import assert from "node:assert/strict";
import {
  button,
  enter,
  eventually,
  listen,
  positionOf,
  reopen,
  seePosition,
  seeText,
  square,
  unfold,
  whenReady,
} from "../support/actions.js";
import { stopClock } from "../support/clock.js";
import { goalOf, line, sha256, shifted, startOf } from "../support/data.js";
import { site } from "../support/servers.js";
import { expect, PHONE, test } from "../support/test.js";

const MILLION = "#red=1e6&blue=1e6";
const hashOf = async (page) => sha256(await positionOf(page));
const gapOf = (page) => page.getByRole("button", { name: /, gap$/ });

/** By counting off the runs, for n a side and a move in the first half. */
function expectedAt(n, move) {
  let run = 0;
  let hops = move;
  while (hops > run) hops -= ++run;
  const done = "BR".repeat(hops);
  const due = "RB".repeat(run - hops);
  const middle = run % 2 ? `${done}.${due}` : `${due}.${done}`;
  return "R".repeat(n - run) + middle + "B".repeat(n - run);
}

test("a million a side seeks past move 2^32, and steps on from there", async ({ openSite }) => {
  const page = await openSite(MILLION);
  await enter(page, "Go to move", "2^32 + 5");
  const position = expectedAt(1e6, 2 ** 32 + 5);
  await seeText(page, ".tally", /Moves 4,294,967,301 /);
  assert.equal(await hashOf(page), sha256(position));
  const drawn = await page
    .locator(".squares button")
    .evaluateAll((all) => all.map((one) => [Number(one.dataset.square), one.ariaLabel]));
  assert.ok(drawn.some(([, label]) => label.endsWith("gap")));
  for (const [at, label] of drawn) {
    assert.match(
      label,
      new RegExp(`^Square ${at + 1}, ${{ R: "red", B: "blue", ".": "gap" }[position[at]]}`),
    );
  }

  const moved = await listen(page, "swap-move");
  await button(page, "Step forward").click();
  const [{ from, to, position: after }] = await moved();
  assert.deepEqual([to, sha256(after)], [position.indexOf("."), sha256(shifted(position, from))]);
  assert.equal(sha256(after), sha256(expectedAt(1e6, 2 ** 32 + 6)));

  await page.getByLabel("Move shown").press("End");
  assert.equal(await hashOf(page), sha256(goalOf(1e6, 1e6)));
  await enter(page, "Go to move", "2e12");
  await seeText(page, "#move-problem", /too large.*1,000,002,000,000/);
});

test("links open at the reference positions", async ({ newPage }) => {
  const page = await newPage();
  for (const { red, blue, move, position } of line.seek) {
    await reopen(page, `${site}#red=${red}&blue=${blue}&at=${move}`);
    await seePosition(page, position);
  }
});

test("a game taken over deep in the solution survives a reload, and is coached", async ({
  openSite,
}) => {
  const page = await openSite(`${MILLION}&rules=forward&at=3e11`, PHONE);
  const before = expectedAt(1e6, 3e11);
  const gap = before.indexOf(".");
  // In the middle of a run the right move is a hop, and the one slide on offer loses.
  const from = before[gap - 1] === "R" ? gap - 1 : gap + 1;
  await square(page, from).tap();
  await expect(page).toHaveURL(new RegExp(`moves=~300000000000\\.${from + 1}&helped$`));
  await page.reload();
  await whenReady(page);
  assert.equal(await hashOf(page), sha256(shifted(before, from)));

  await button(page, "Hint").tap();
  await seeText(page, ".says", /^Move 300,000,000,001 lost the game/);
  await button(page, "Rewind to just before it").tap();
  assert.equal(await hashOf(page), sha256(before));
  await unfold(page, "More help");
  await button(page, "Finish from here").tap();
  await page.getByLabel("Move shown").press("End");
  await seeText(page, ".headline", /Swapped in 1,000,002,000,000 moves/);
});

test("the zoom goes from single counters to the whole row, and back to the gap", async ({
  openSite,
}) => {
  const page = await openSite(`${MILLION}&at=1e11`, { ...PHONE, reducedMotion: "reduce" });
  const inView = async () => {
    const { x, width } = await gapOf(page).boundingBox();
    return x >= 0 && x + width <= 360 && width >= 44;
  };
  assert.ok(await inView());
  await page.getByRole("slider", { name: "Zoom" }).press("Home");
  assert.deepEqual(
    [await page.locator(".counter").count(), await page.locator(".dense").isVisible()],
    [0, true],
  );
  await expect(page).toHaveURL(/zoom=2000001/);
  await page.getByRole("slider", { name: "Zoom" }).press("End");
  assert.ok(await inView());

  await page.locator(".map").click({ position: { x: 2, y: 5 } });
  await expect(gapOf(page)).toHaveCount(0);
  await button(page, "Step forward").tap();
  await eventually(inView, true);

  const start = Number(await gapOf(page).getAttribute("data-square"));
  await gapOf(page).focus();
  for (let step = 0; step < 12; step++) await page.keyboard.press("ArrowRight");
  await expect(page.locator(".squares :focus")).toHaveAttribute("data-square", String(start + 12));
});

test("the picture has a row for each move, and sets the board", async ({ openSite }) => {
  const page = await openSite("#red=5&blue=3");
  await page.getByText("Settings").click();
  await page.getByLabel("Space-time picture of the solution").check();
  const canvas = page.locator(".picture canvas");
  const rows = await canvas.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const letter = (_, pixel) =>
      data[4 * pixel] < 100 ? "B" : data[4 * pixel + 2] < 100 ? "R" : ".";
    return Array.from({ length: data.length / 4 }, letter)
      .join("")
      .match(/.{9}/g);
  });
  const { moves } = line.solutions.find(({ red, blue }) => red === 5 && blue === 3);
  const positions = [startOf(5, 3)];
  for (const from of moves) positions.push(shifted(positions.at(-1), from));
  assert.deepEqual(rows, positions);

  const { height } = await canvas.boundingBox();
  await page.locator(".cursor").click({ position: { x: 20, y: (height * 17.5) / 24 } });
  await seePosition(page, positions[17]);
  const top = (await canvas.boundingBox()).y;
  const cursor = await page.locator(".cursor circle").boundingBox();
  assert.equal(Math.floor(((cursor.y + cursor.height / 2 - top) / height) * 24), 17);
});

test("the term 154,633 opens from the Pell view, and plays to the end", async ({ openSite }) => {
  const page = await openSite("#view=pell&terms=20&selected=14", { before: stopClock });
  await button(page, "Play 154,633 a side").dispatchEvent("click");
  const solved = await listen(page, "swap-solved");
  const speed = Number(await page.getByLabel("Speed").inputValue());
  assert.equal(Math.round((154_633 * 154_635) / speed), 10);
  await page.evaluate(async () => {
    await window.clock.settle();
    for (let frame = 0; frame < 120; frame++) window.clock.advance(100);
  });
  await eventually(solved, [{ moves: 154_633 * 154_635 }]);
  assert.equal(await hashOf(page), sha256(goalOf(154_633, 154_633)));
});

test("with the solution hidden, a move of a long one still fits in a link", async ({
  openSite,
}) => {
  const page = await openSite(`${MILLION}&hide=solution&at=1e11&zoom=1e6`);
  await page.locator(".dense").click();
  await expect(page).toHaveURL(/moves=~100000000000&helped&hide=solution$/);
  assert.deepEqual(
    [await hashOf(page), await gapOf(page).count()],
    [sha256(expectedAt(1e6, 1e11)), 1],
  );
  await expect(button(page, "Redo")).toBeDisabled();
});

test("a long row gives way to a short one", async ({ openSite }) => {
  const page = await openSite("#red=63&blue=63");
  await page.getByText("Settings").click();
  await enter(page, "Red counters", "2");
  assert.deepEqual(
    [await page.locator(".counter").count(), await page.locator("canvas").count()],
    [65, 0],
  );
});
