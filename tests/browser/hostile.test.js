// Text from anywhere stays text, and no value of an attribute breaks a figure.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, eventually, everythingSaid, positionOf, seeText } from "../support/actions.js";
import { newPage, openHost, openSite, whenReady } from "../support/chromium.js";
import { released, seeded } from "../support/data.js";
import { mutated } from "../support/mutation.js";
import { site } from "../support/servers.js";

const MARKUP = `"'></svg><img src=x onerror=alert(1)>`;
const VIEWS = {
  play: "board",
  "play&red=70&blue=70": "board",
  "grid&shape=3x3": "board",
  why: "proof",
  pell: "pell",
  "pell&step=5": "pell",
  "pell&solver": "pell",
  sums: "sums",
  "army&n=1": "army",
  "table&show=plot,formula": "table",
  "lesson&stage=7": "lesson",
  worksheet: "worksheet",
};
const attributesOf = (page, name) =>
  page.evaluate((name) => customElements.get(`swap-${name}`).observedAttributes, name);
const hasNoImage = async (page) => assert.equal(await page.locator("img").count(), 0);

/** Every file that the view can save, but for pixels. */
async function exportsOf(page) {
  for (const opener of await button(page, "Save a picture").all()) await opener.click();
  if (await button(page, "Save a picture").count()) await page.locator(".saver").waitFor();
  const files = [];
  for (const save of await page
    .getByRole("button", { name: /as SVG|as CSV|^Save( the unit.*)?$/ })
    .all()) {
    // A long row is refused a strip.
    if (/strip/i.test(await save.getAttribute("aria-label")) && page.url().includes("red=70"))
      continue;
    const [download] = await Promise.all([page.waitForEvent("download"), save.click()]);
    files.push(download.suggestedFilename() + readFileSync(await download.path(), "utf8"));
  }
  return files;
}

for (const [view, name] of Object.entries(VIEWS)) {
  test(`markup in the link or any field of ${view} stays text, there and in what is shared or saved`, async (t) => {
    const page = await openSite(t, `#view=${view}`);
    const keys = (await attributesOf(page, name)).filter(
      (key) =>
        !view.includes(`&${key}`) &&
        !/pupil|projector|shape|autoplay|^(d|rhs|solver|step)$/.test(key),
    );
    await page.goto(
      `${site}#view=${view}${keys.map((key) => `&${key}=${encodeURIComponent(MARKUP)}`).join("")}`,
    );
    await page.locator(".notice").first().getByText(MARKUP).first().waitFor();
    await button(page, "Share").click();
    const snippets = await Promise.all(
      ["#share-script", "#share-iframe"].map((box) => page.locator(box).inputValue()),
    );
    await hasNoImage(page);
    const post = await openHost(t, snippets.join(""));
    await hasNoImage(post);
    assert.equal(await post.locator(`body > swap-${name}`).getAttribute("theme"), MARKUP);
    await button(page, "Close").click();

    for (const summary of await page.locator("#figure summary").all()) await summary.click();
    for (const box of await page.locator("#figure [type=text]").all()) {
      await box.fill(MARKUP);
      await box.press("Enter");
    }
    await page.locator(".problem:not(:empty)").first().waitFor();
    for (const file of await exportsOf(page)) assert.doesNotMatch(file, /<img/);
    await hasNoImage(page);
  });
}

test("markup in stored work stays text, and a spreadsheet would not run it", async (t) => {
  const page = await openSite(t, "#view=table&show=plot,formula");
  const stored = JSON.stringify({
    version: 1,
    rows: [{ red: 1, blue: 1, moves: 3 }],
    formula: `=1+${MARKUP}`,
  });
  await page.evaluate((stored) => localStorage.setItem("swapping-counters.table", stored), stored);
  await page.reload();
  await eventually(async () => (await everythingSaid(page)).includes(MARKUP), true);
  await hasNoImage(page);
  const [svg, csv] = await exportsOf(page);
  assert.doesNotMatch(svg, /<img/);
  assert.ok(csv.includes(`,"Formula: =1+"${MARKUP}"\r\n`), csv);
});

test("damaged links, one after another, each leave a figure or a message and no error", async (t) => {
  const page = await openSite(t);
  const [random, samples] = [seeded(1883), released.links.map(({ link }) => link)];
  const links = Array.from({ length: Number(process.env.DAMAGED_LINKS ?? 300) }, () =>
    mutated(samples, random).toWellFormed(),
  );
  for (const link of links) {
    const drawn = await page.evaluate(async (link) => {
      location.hash = link;
      await new Promise((resolve) => setTimeout(resolve));
      const figure = document.querySelector("#figure > *");
      await figure.ready;
      return figure.shadowRoot.querySelector(".frame").textContent.trim();
    }, link);
    assert.ok(drawn.length > 0, link);
    assert.doesNotMatch(
      drawn,
      /undefined|NaN|\[object|Cannot read|unreachable|is not a function/,
      link,
    );
  }
});

test("a link holds 100,000 moves, and one more is refused", async (t) => {
  const page = await newPage(t);
  const moves = "3.4.".repeat(49_999);
  await page.goto(`${site}#moves=${moves}3.5`);
  await whenReady(page);
  await seeText(page, ".tally", /Moves 100,000/);
  assert.equal(await positionOf(page), "RRBR.BB");
  await page.goto(`${site}#moves=${moves}3.5.6`);
  await seeText(page, ".notice", /100,000/);
});
