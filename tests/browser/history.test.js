// What a person has done is a value beside the attributes.

import assert from "node:assert/strict";
import {
  button,
  enter,
  openShare,
  play,
  seePosition,
  setAttributes,
  shared,
  unfold,
} from "../support/actions.js";
import { embedScript, site } from "../support/servers.js";
import { expect, test } from "../support/test.js";

const BOARD = `${embedScript}<swap-board red="2" blue="2" speed="0.01"></swap-board>`;
const historyOf = (page) => page.locator("swap-board").evaluate((board) => board.history);

/** Puts a new element in the board's place, with its attributes and perhaps its history. */
const replaceWithCopy = (page, withHistory) =>
  page.locator("swap-board").evaluate((board, withHistory) => {
    const copy = board.cloneNode();
    if (withHistory) copy.history = JSON.parse(JSON.stringify(board.history));
    board.replaceWith(copy);
    return copy.ready;
  }, withHistory);

async function watchFinish(page) {
  await button(page, "Hint").click();
  await unfold(page, "More help");
  await button(page, "Finish from here").click();
  await expect(button(page, "My turn")).toBeVisible();
}

test("a copy with the history has the games that were left, and the one set aside", async ({
  openHost,
}) => {
  const page = await openHost(BOARD);
  assert.equal(await historyOf(page), null);
  await play(page, [1, 3]);
  await setAttributes(page, "swap-board", { red: "1", blue: "1" });
  await play(page, [0]);
  await watchFinish(page);
  const names = await page.locator("swap-board").evaluate((board) => board.getAttributeNames());
  assert.deepEqual(names.sort(), ["at", "blue", "helped", "moves", "red", "speed"]);

  await replaceWithCopy(page, true);
  await button(page, "My turn").click();
  await expect(page.locator("swap-board")).toHaveAttribute("moves", "1");
  await expect(page.locator("swap-board")).toHaveJSProperty("helped", false);
  await setAttributes(page, "swap-board", { red: "2", blue: "2" });
  await seePosition(page, "RBR.B");
});

test("the attributes alone give what is on the board, and the coach's moves count as help", async ({
  openHost,
}) => {
  const page = await openHost(BOARD);
  await play(page, [1]);
  await watchFinish(page);
  await button(page, "Step forward").click();
  const position = await page.locator("swap-board").evaluate((board) => board.position);
  await replaceWithCopy(page, false);
  await seePosition(page, position);
  await expect(page.locator("swap-board")).toHaveJSProperty("helped", true);
});

test("a history that is none is refused, and the board keeps its own", async ({ openHost }) => {
  const page = await openHost(BOARD);
  await play(page, [1]);
  const before = await historyOf(page);
  for (const wrong of [
    "kept",
    { kept: "red:3" },
    { kept: [{ moves: 3 }] },
    { own: null },
    { watching: 1 },
  ]) {
    const set = page.locator("swap-board").evaluate((board, history) => {
      board.history = history;
    }, wrong);
    await assert.rejects(set, /history takes null/);
  }
  assert.deepEqual(await historyOf(page), before);
  await seePosition(page, "R.RBB");
});

test("a history is taken from a proxy, and a bad one set early does not stop the board", async ({
  openHost,
}) => {
  const page = await openHost(
    `<swap-board id="a"></swap-board><script>a.history = "{}"; onerror = () => true</script>${embedScript}`,
    { expected: /history takes null/ },
  );
  await play(page, [2]);
  await page.locator("swap-board").evaluate((board) => {
    board.history = new Proxy({ kept: [{ red: "1" }] }, {});
  });
  assert.deepEqual(await historyOf(page), { kept: [{ red: "1" }] });
});

const FINISH = "moves=3&at=4&finish=3.5.6.4.2.1.3.5.7.6.4.2.3.5.4";
for (const [link, moves, position] of [
  [`${FINISH}&hide=minimum`, "3", "RR.RBBB"],
  [`${FINISH}&hide=solution&autoplay&speed=0.01`, "3", "RRR.BBB"],
  ["moves=3.5.6&undone=2&solution&at=4&hide=solution", "3.5.6", "RR.RBBB"],
]) {
  test(`a snippet of ${link} has the person's own game`, async ({ openSite, openHost }) => {
    const sharer = await openSite(`#view=play&${link}`);
    await openShare(sharer);
    const post = await openHost(await shared(sharer, "Script", site));
    await expect(post.locator("swap-board")).toHaveAttribute("moves", moves);
    await seePosition(post, position);
  });
}

test("a pasted list that is watched in a table does not take the place of the pupil's game", async ({
  openSite,
}) => {
  const page = await openSite("#view=table");
  await button(page, "Play 2 a side").click();
  await play(page, [1, 3]);
  await button(page, "Hint").click();
  await unfold(page, "More help");
  await enter(page.locator(".coach"), await page.locator(".coach label").innerText(), "4.2.1");
  await expect(button(page, "My turn")).toBeVisible();
  await page.reload();
  await expect(page.locator("swap-board")).toHaveAttribute("moves", "2.4");
});
