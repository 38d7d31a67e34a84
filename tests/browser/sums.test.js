import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  enter,
  eventually,
  seeJobs,
  seeText,
  textOf,
  watchWorkers,
} from "../support/actions.js";
import { newPage, openSite } from "../support/chromium.js";
import { largeSum, sha256, sums } from "../support/data.js";
import { dist } from "../support/servers.js";

const ask = (page, count) => enter(page, "Number of terms", count);
const row = (page, place) =>
  page.locator("tbody tr").nth(place).locator("th, td").allTextContents();

test("it starts at 5 terms, and gives 40 and 50 exactly", async (t) => {
  const page = await openSite(t, "#view=sums");
  assert.equal(await textOf(page, ".sum"), "99");
  for (const count of [40, 50]) {
    await ask(page, String(count));
    await seeText(page, ".sum", sums.terms[count - 1].sum);
  }
});

test("a million terms are elided, and copied and saved whole", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await openSite(t, "#view=sums", { permissions });
  const { leading, trailing, sha256: hash } = largeSum(1e6);
  await ask(page, "10^6");
  await seeText(page, ".sum", new RegExp(`^${leading}\\d?…\\d${trailing}$`));
  assert.match(await textOf(page, ".answer"), /first 1,000,000 terms.*382,776 digits/);

  await button(page, "Copy").click();
  await seeText(page, ".note", /Copied/);
  assert.equal(sha256(await page.evaluate(() => navigator.clipboard.readText())), hash);
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
  assert.equal(sha256(readFileSync(await saved.path(), "utf8").trim()), hash);

  await button(page, "Last page").click();
  await seeText(page, "tbody tr:last-child td:last-child", /^584902601.*509916480 382,776 digits$/);
});

test("terms and running sums are listed a page at a time", async (t) => {
  const page = await openSite(t, "#view=sums&terms=45");
  const expected = ({ index, n, sum }) => [String(index), n, sum];
  await button(page, "Next page").click();
  await eventually(() => row(page, 0), expected(sums.terms[10]));
  await enter(page, "Go to term", "43");
  await eventually(() => row(page, 4), expected(sums.terms[44]));
  assert.equal(await page.locator("tbody tr").count(), 5);
});

test("a newer query ends the older one's worker", async (t) => {
  const page = await openSite(t, "#view=sums", { before: watchWorkers });
  await ask(page, "1e7");
  await seeJobs(page, { running: 1, abandoned: 0 });
  assert.match(await textOf(page, ".working"), /Summing 10,000,000 terms/);
  assert.equal(await textOf(page, ".sum"), "99");
  await ask(page, "10");
  await seeText(page, ".sum", "8108");
  await seeJobs(page, { running: 0, abandoned: 1 });
});

test("a message about a link goes once a good count is entered", async (t) => {
  const page = await openSite(t, "#view=sums&terms=abc");
  assert.match(await textOf(page, ".notice"), /“abc”/);
  await ask(page, "10");
  assert.equal(await page.locator(".notice").count(), 0);
});

test("a worker that fails is replaced, and the last answer stays meanwhile", async (t) => {
  const failOnce = () => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (this.broken) return;
      if (request.args[0] !== 7 || window.failed) return post.call(this, request);
      this.broken = true;
      window.failed = true;
      this.onmessage({ data: { error: "unreachable" } });
    };
  };
  const page = await openSite(t, "#view=sums", { before: failOnce });
  await ask(page, "7");
  await page.getByText("stopped before it finished (unreachable)").waitFor();
  assert.equal(await textOf(page, ".sum"), "99");
  await button(page, "Sum").click();
  await seeText(page, ".sum", sums.terms[6].sum);
});

test("cancelling keeps the last answer", async (t) => {
  const page = await openSite(t, "#view=sums&terms=10");
  await ask(page, "1e7");
  await button(page, "Cancel").click();
  assert.equal(await page.getByLabel("Number of terms").inputValue(), "10");
  assert.equal(await textOf(page, ".sum"), "8108");
});

test("bad input is explained beside the field, and the answer stays", async (t) => {
  const page = await openSite(t, "#view=sums&terms=10");
  const causes = { 0: /too small/, abc: /not a number/, "1,5": /not a whole/, "1e9": /too large/ };
  for (const [value, cause] of Object.entries(causes)) {
    await ask(page, value);
    assert.match(await textOf(page, "#terms-problem"), cause);
    assert.equal(await textOf(page, ".sum"), "8108");
  }
});

test("the package's API runs in a browser", async (t) => {
  const page = await newPage(t);
  await page.goto(`${dist}site/`);
  const results = await page.evaluate(async (address) => {
    const api = await import(address);
    const puzzle = { red: 2, blue: 2 };
    return [
      await api.sum(50),
      (await api.terms(1, { from: 60 }))[0],
      (await api.solve(puzzle)).notation,
      await api.positionAt(puzzle, 8),
      await api.legalMoves(puzzle, "RR.BB"),
      await api.terms(1e5).catch((error) => error.code),
    ];
  }, `${dist}package/index.js`);
  const { terms } = sums;
  assert.deepEqual(results, [
    terms[49].sum,
    terms[59],
    "SJSJJSJS",
    "BB.RR",
    [0, 1, 3, 4],
    "too-large",
  ]);
});
