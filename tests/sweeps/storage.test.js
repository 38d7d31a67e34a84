// Work is kept through reloads, other tabs and trouble with storage, until it is erased.

import assert from "node:assert/strict";
import {
  button,
  enter,
  eventually,
  everythingSaid,
  play,
  reopen,
  seeText,
  visit,
  whenReady,
} from "../support/actions.js";
import { addFiles, cells, eraseEverything, file, savedText } from "../support/classroom.js";
import { released, solutionOf } from "../support/data.js";
import { hostPage, site } from "../support/servers.js";
import { readStorage, storedText, storedWork, writeStorage } from "../support/storage.js";
import { expect, test } from "../support/test.js";
import { anyOf } from "../support/words.js";

const KEY = "swapping-counters.table";
const TABLE = "#view=table";

async function openWith(page, stored, fragment = TABLE) {
  await page.goto(`${site}embed.html`);
  await page.evaluate(writeStorage, stored);
  await reopen(page, site + fragment);
}

test("two tabs that write at the same moment lose nothing", async ({ openSite }) => {
  const one = await openSite("#view=table&sizes=1-10");
  const other = await one.context().newPage();
  await reopen(other, one.url());
  const start = Date.now() + 200;
  const type = (page, column) =>
    page.locator(`[id^=${column}-]`).evaluateAll(async (boxes, start) => {
      for (const [place, box] of boxes.entries()) {
        while (Date.now() < start + 10 * place);
        box.value = "1";
        for (const type of ["input", "change"]) box.dispatchEvent(new Event(type));
      }
    }, start);
  await Promise.all([type(one, "moves"), type(other, "prediction")]);
  for (const page of [one, other]) await eventually(() => cells(page), "1".repeat(20));
  await other.close();
});

test("a tab that is still loading does not take another's work for damaged", async ({
  openSite,
}) => {
  const one = await openSite("#view=table");
  const other = await one.context().newPage();
  const held = [];
  await other.route("**/embed-core-*", (route) => held.push(route));
  await Promise.all([
    other.waitForResponse("**/embed-table-*"),
    other.goto(one.url(), { waitUntil: "commit" }),
  ]);
  await other.waitForTimeout(300);
  await enter(one, "Fewest moves, 1 a side", "3");
  await other.waitForTimeout(100);
  await held[0].continue();
  for (const page of [other, one]) await eventually(() => cells(page), "3");
  await other.close();
});

test("a number that is still being typed survives a reload", async ({ openSite }) => {
  const page = await openSite(TABLE);
  await page.getByLabel("Fewest moves, 2 a side").fill("8");
  await page.reload();
  await eventually(() => cells(page), "8");
  await eventually(async () => (await page.evaluate(readStorage)).local, {});
});

test("work that cannot be read is set aside, and said to be until it is saved and deleted", async ({
  newPage,
}) => {
  const page = await newPage();
  for (const stored of [
    { local: { [KEY]: '{"version":1,"name":"Ada","rows":[{"re' } },
    { local: { [KEY]: '{"version":1,"name":"Ada","rows":[{"red":1,"blue":1,"moves":"3"}]}' } },
    { local: { [`${KEY}.unread.1700000000000`]: "Ada" } },
    { kept: { table: '{"version":3,"name":"Ada"}' } },
  ]) {
    await openWith(page, stored, "#red=1&blue=1");
    await play(page, solutionOf(1).moves);
    await eventually(async () => (await storedWork(page))?.rows.length, 1);
    await reopen(page, site + TABLE);
    await seeText(page, ".trouble", /set aside/);
    assert.match(await savedText(page, "Save a copy"), /Ada/);
    await button(page, "Delete it").click();
    await expect(page.locator(".trouble")).toHaveCount(0);
    assert.doesNotMatch(await storedText(page), /Ada/);
    assert.equal(await cells(page), "3");
  }
});

test("the release's table goes to Table and waits for its pupil on a tablet, once, and not to the lesson", async ({
  newPage,
}) => {
  const page = await newPage();
  await openWith(page, { local: { [KEY]: released.tables.at(-1).stored } });
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  assert.deepEqual((await page.evaluate(readStorage)).local, {});
  await reopen(page, `${site}#view=lesson&stage=3`);
  assert.equal(await cells(page), "");
  await reopen(page, `${site}#view=levels&pupil`);
  await button(page, "Carry on").click();
  await seeText(page, ".count", /^\D*2$/);
});

test("erasing leaves no name and no work, in any store or open tab", async ({ newPage }) => {
  const page = await newPage();
  const local = {
    [KEY]: released.tables.at(-1).stored,
    [`${KEY}.unread.1`]: "Ada",
    "swapping-counters.class": released.piles[0],
    "swapping-counters.class.unread.2": "Ada",
    "swapping-counters.language": "en",
  };
  await openWith(page, { local });
  await page.getByLabel("Your formula").fill("Ada");
  const other = await page.context().newPage();
  await reopen(other, `${site}#view=class`);
  await button(other, "Remove Pupil 1").click();
  await addFiles(other, [file("Ada.csv", "?")]);
  await button(other, "Show names").click();
  await button(other, "Erase everything").click();
  await button(other, "Cancel").click();
  assert.match(await storedText(other), /Ada/);
  await eraseEverything(other);
  const traces = anyOf(/Ada/, ["class.bringBack", "Undo"], ["work.earlier", "Earlier"]);
  for (const tab of [other, page]) {
    await eventually(async () => traces.test(await everythingSaid(tab)), false);
    await tab.reload();
    await whenReady(tab);
    assert.doesNotMatch(await storedText(tab), /Ada|"rows"/);
  }
  assert.deepEqual((await page.evaluate(readStorage)).local, {
    "swapping-counters.language": "en",
  });
  await other.close();
});

const WHERE_WORK_STARTS = ["table", "class", "lesson", "levels", "levels&pupil", "lesson&pupil"];

test("with storage blocked it says so before the work starts, and still works", async ({
  openSite,
}) => {
  const before = () => {
    for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, { get: () => new URL("") });
  };
  const page = await openSite(TABLE, { before, isFresh: true });
  for (const view of WHERE_WORK_STARTS) {
    await reopen(page, `${site}#view=${view}`);
    await seeText(page, ".trouble", view.includes("pupil") ? /will not let us/ : /blocking/);
  }
  await reopen(page, `${site}#red=1&blue=1`);
  await play(page, solutionOf(1).moves);
  await visit(page, "Table");
  await enter(page, "Fewest moves, 2 a side", "8");
  await eventually(() => cells(page), "38");
  await eraseEverything(page);
  await eventually(() => cells(page), "");
  await seeText(page, ".notice", /would not open its storage/);
});

test("with storage full it says so at once, and saves the work when there is room", async ({
  openSite,
}) => {
  // As in a browser, the writing is taken and its transaction then fails.
  const before = () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      const request = put.apply(this, given);
      if (window.hasRoom) return request;
      const value = new DOMException("", "QuotaExceededError");
      Object.defineProperty(this.transaction, "error", { value }).abort();
      return request;
    };
  };
  const page = await openSite(TABLE, { before, isFresh: true });
  await seeText(page, ".trouble", /storage is full/);
  await enter(page, "Fewest moves, 1 a side", "3");
  await page.evaluate(() => Object.assign(window, { hasRoom: true }) && 0);
  await enter(page, "Fewest moves, 2 a side", "8");
  await expect(page.locator(".trouble")).toHaveCount(0);
  await eventually(async () => (await storedWork(page)).rows.length, 2);
});

test("a visit on which storage failed loses neither its own work nor what was stored", async ({
  openSite,
}) => {
  const before = () => {
    if (location.search) IDBFactory.prototype.open = () => new URL("");
  };
  const page = await openSite(TABLE, { before, isFresh: true });
  await enter(page, "Fewest moves, 1 a side", "3");
  await eventually(async () => (await storedWork(page))?.rows.length, 1);
  await reopen(page, `${site}?failing${TABLE}`);
  for (const side of [2, 3]) await enter(page, `Fewest moves, ${side} a side`, "9");
  await reopen(page, site + TABLE);
  assert.equal(await cells(page), "99");
  await button(page, "Earlier work").click();
  await page.locator(".earlier button").click();
  await eventually(() => cells(page), "3");
});

test("in another site's frame it says that work may not last", async ({ newPage }) => {
  const page = await newPage();
  await page.goto(hostPage(`<iframe src="${site}embed.html#view=levels"></iframe>`));
  await seeText(page.frameLocator("iframe"), ".trouble", /may not keep your work/);
});

test("the browser is asked to keep a pupil's work, but a reader who only plays is not troubled", async ({
  openSite,
}) => {
  const before = () => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  };
  const page = await openSite("#red=1&blue=1", { before, isFresh: true });
  await play(page, solutionOf(1).moves);
  await eventually(async () => (await storedWork(page))?.rows.length, 1);
  assert.equal(await page.evaluate(() => window.asked), 0);
  await visit(page, "Tablets");
  await play(page, [0, 2]);
  assert.equal(await page.evaluate(() => window.asked), 1);
});
