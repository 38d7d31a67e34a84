import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  button,
  downloaded,
  enter,
  eventually,
  everythingSaid,
  seeJobs,
  seeNoAlert,
  seeText,
  textOf,
  unfold,
  watchWorkers,
} from "../support/actions.js";
import { largeSum, sha256, sums, termByTerm } from "../support/data.js";
import { launchChromium } from "../support/launch.js";
import { dist, embedScript, site } from "../support/servers.js";
import { expect, test } from "../support/test.js";
import { english } from "../support/words.js";

const ask = (page, count) => enter(page, "Number of terms", count);
const endsOf = ({ leading, trailing }) => new RegExp(`^${leading}\\d*…\\d*${trailing}$`);
const row = (page, place) =>
  page.locator("tbody tr").nth(place).locator("th, td").allTextContents();

test("it starts at 5 terms, and gives 40 and 50 exactly", async ({ openSite }) => {
  const page = await openSite("#view=sums");
  await seeText(page, ".sum", "99");
  assert.deepEqual(await page.locator("swap-sums button:visible").allInnerTexts(), [
    "Sum",
    "10",
    "1,000,000",
    "10^100",
    "Copy",
  ]);
  for (const count of [40, 50]) {
    await ask(page, String(count));
    await seeText(page, ".sum", sums.terms[count - 1].sum);
  }
});

test("a million terms are elided, and copied and saved whole", async ({ openSite }) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await openSite("#view=sums", { permissions });
  const { sha256: hash } = largeSum(1e6);
  await ask(page, "10^6");
  await seeText(page, ".sum", endsOf(largeSum(1e6)));
  await seeText(page, ".answer", /first 1,000,000 terms.*382,776 digits/);

  await button(page, "Copy").click();
  await seeText(page, ".of-sum .note", /Copied/);
  assert.equal(sha256(await page.evaluate(() => navigator.clipboard.readText())), hash);
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
  assert.equal(sha256(readFileSync(await saved.path(), "utf8").trim()), hash);

  await unfold(page, "More terms");
  await button(page, "Last page").click();
  await seeText(page, "tbody tr:last-child td:last-child", /^584902601.*509916480 382,776 digits$/);
});

test("terms and running sums are listed a page at a time", async ({ openSite }) => {
  const page = await openSite("#view=sums&terms=45");
  const expected = ({ index, n, sum }) => [String(index), n, sum];
  await unfold(page, "More terms");
  await button(page, "Next page").click();
  await eventually(() => row(page, 0), expected(sums.terms[10]));
  await enter(page, "Start at term", "43");
  await eventually(() => row(page, 0), expected(sums.terms[42]));
  await expect(page.locator("tbody tr")).toHaveCount(3);
  const lines = sums.terms.slice(0, 45).map((term) => `${expected(term)}\r\n`);
  const csv = readFileSync(await downloaded(page, "Save 1–45 as CSV"), "utf8");
  assert.equal(csv, `term,n,sum\r\n${lines.join("")}`);

  await enter(page, "Start at term", "51");
  await eventually(() => row(page, 9), expected(sums.terms[59]));
  await enter(page, "Start at term", "1000001");
  await seeText(page, "#from-problem", /too large/);
});

test("the millionth term is shown, and saved alone or in the table", async ({ openSite }) => {
  const page = await openSite("#view=sums&terms=1e6&from=999999");
  const term = readFileSync(await downloaded(page, "Save term"), "utf8").trim();
  await seeText(page, ".term", endsOf({ leading: term.slice(0, 20), trailing: term.slice(-20) }));
  const csv = readFileSync(await downloaded(page, "Save 999,999–1,000,000 as CSV"), "utf8");
  const [, before, last] = csv.split("\r\n").map((line) => line.split(","));
  assert.deepEqual([last[1], sha256(last[2])], [term, largeSum(1e6).sha256]);
  assert.ok(BigInt(last[2]) - BigInt(before[2]) === BigInt(term));
});

test("any count has its ends, length and remainder, and a link that brings them back", async ({
  openSite,
}) => {
  const page = await openSite("#view=sums");
  await unfold(page, "Remainders");
  for (const facts of sums.facts) {
    await ask(page, facts.terms);
    await enter(page, "Remainder modulo", facts.modulus);
    await seeText(page, ".sum", endsOf(facts));
    await seeText(page, ".remainder", facts.remainder);
    assert.equal((await textOf(page, ".of-sum .length")).replace(/\D/g, ""), facts.digits);
  }
  await expect(page).toHaveURL(/terms=9{100}&modulus=1e30/);
  await page.reload();
  await seeText(page, ".remainder", sums.facts.at(-1).remainder);
  await expect(button(page, english("sums.sum.fetch"))).toHaveCount(0);
  await enter(page, "Remainder modulo", "");
  await expect(page.locator(".remainder")).toHaveCount(0);
});

test("sums of every length around the cut are shown rightly", async ({ openSite }) => {
  const page = await openSite("#view=sums");
  for (let count = 100; count < 140; count += 2) {
    await ask(page, String(count));
    const whole = termByTerm(count);
    const cut = whole.length > (whole.length % 3 === 1 ? 51 : 45);
    const ends = endsOf({ leading: whole.slice(0, 20), trailing: whole.slice(-20) });
    await seeText(page, ".sum", cut ? ends : whole);
  }
});

test("the largest sum waits to be asked for, can be cancelled, and stays out of the page", async ({
  openSite,
}) => {
  const page = await openSite("#view=sums&terms=1e8", { before: watchWorkers });
  await seeText(page, ".sum", endsOf(largeSum(1e8)));
  await seeJobs(page, { running: 0, abandoned: 0 });
  await button(page, "Work out every digit").dblclick({ position: { x: 160, y: 20 } });
  await page.locator("progress[value]").waitFor();
  await button(page, "Cancel").press("Enter");
  await seeJobs(page, { running: 0, abandoned: 1 });
  await seeText(page, ".sum", endsOf(largeSum(1e8)));

  await page.keyboard.press("Enter");
  await seeText(page, ".note", /38,277,569 digits are checked/);
  await unfold(page, "Remainders");
  await enter(page, "Remainder modulo", "1000");
  await seeText(page, ".remainder", "480");
  const saved = readFileSync(await downloaded(page, "Save"), "utf8");
  assert.equal(sha256(saved.trim()), largeSum(1e8).sha256);
  await page.evaluate(() => Object.assign(navigator.clipboard, { writeText: undefined }));
  await button(page, "Copy").click();
  await seeText(page, ".note", /Save them instead/);
  await expect(page.locator("textarea")).toHaveCount(0);
  assert.ok((await everythingSaid(page)).length < 10_000);
});

test("running out of memory gives a message, and the next query works", async () => {
  const browser = await launchChromium(["--js-flags=--wasm-max-mem-pages=1200"]);
  const page = await browser.newPage();
  // In 79 MB, the first fails as it reserves its arrays, and the second once it is under way.
  for (const count of ["1e8", "7e7"]) {
    await page.goto(`${site}#view=sums&terms=${count}`);
    await button(page, "Work out every digit").click();
    await seeText(page, ".of-sum > .problem", /not enough memory/);
    await ask(page, "1000");
    const saved = readFileSync(await downloaded(page, "Save"), "utf8");
    assert.equal(sha256(saved.trim()), largeSum(1000).sha256);
  }
  await browser.close();
});

test("a table that starts past the sum turns back to where the sum ends", async ({ openSite }) => {
  const page = await openSite("#view=sums&terms=25&from=30");
  await eventually(async () => (await row(page, 9))[0], "39");
  await button(page, "Previous page").click();
  await seeText(page, ".pager span", "20–25");
});

test("bad attributes are named, and the rest still loads", async ({ openHost }) => {
  const sums = '<swap-sums terms="1e9" modulus="0" from="x" hide="controls"></swap-sums>';
  const page = await openHost(embedScript + sums);
  await seeText(page, ".notice", /First term: “x”.*Modulus: “0” is too small/);
  await seeText(page, ".answer", /382,775,686 digits/);
});

test("a newer query ends the older one's worker", async ({ openSite }) => {
  const page = await openSite("#view=sums", { before: watchWorkers });
  await ask(page, "1e8");
  await button(page, "Work out every digit").click();
  await page.locator("progress[value]").waitFor();
  await ask(page, "10");
  await seeText(page, ".sum", "8108");
  await seeJobs(page, { running: 0, abandoned: 1 });
});

test("a message about a link goes once a good count is entered", async ({ openSite }) => {
  const page = await openSite("#view=sums&terms=abc");
  await seeText(page, ".notice", /“abc”/);
  await ask(page, "10");
  await seeNoAlert(page);
});

test("a worker that fails is replaced, and the sum's ends stay meanwhile", async ({ openSite }) => {
  const failOnce = () => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (this.broken) return;
      if (request.name !== "everyDigit" || window.failed) return post.call(this, request);
      this.broken = true;
      window.failed = true;
      this.onmessage({ data: { error: { message: "It trapped." } } });
    };
  };
  const page = await openSite("#view=sums", { before: failOnce });
  await ask(page, "1e7");
  await page.getByText("It trapped.").waitFor();
  await seeText(page, ".sum", endsOf(largeSum(1e7)));
  await button(page, "Try again").click();
  await page.locator(".of-sum .copy").waitFor();
});

test("bad input is explained beside the field, and the answer stays", async ({ openSite }) => {
  const page = await openSite("#view=sums&terms=10");
  const causes = {
    0: /too small/,
    abc: /not a number/,
    "1,5": /not a whole/,
    "10^100 + 1": /too large.*1 to 10\^100/,
  };
  for (const [value, cause] of Object.entries(causes)) {
    await ask(page, value);
    await seeText(page, "#terms-problem", cause);
    await seeText(page, ".sum", "8108");
  }
});

test("the package's API runs in a browser", async ({ newPage }) => {
  const page = await newPage();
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
