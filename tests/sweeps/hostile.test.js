// Text from anywhere stays text, and no value of an attribute breaks a figure.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  button,
  eventually,
  everythingSaid,
  openShare,
  seePosition,
  seeText,
  shared,
  whenReady,
} from "../support/actions.js";
import { site } from "../support/servers.js";
import { expect, oneIn, test } from "../support/test.js";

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
  levels: "levels",
  "class&tab=hands": "class",
};
const SAVE_NOTHING = ["pell&step=5", "worksheet", "levels", "class&tab=hands"];
const attributesOf = (page, name) =>
  page.evaluate((name) => customElements.get(`swap-${name}`).observedAttributes, name);
const hasNoImage = async (page) =>
  await expect(page.locator("img:not([src^='data:image/png'])")).toHaveCount(0);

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

for (const [turn, [view, name]] of Object.entries(VIEWS).entries()) {
  test(
    `markup in the link or any field of ${view} stays text, there and in what is shared or saved`,
    oneIn(3, turn),
    async ({ openHost, openSite }) => {
      const page = await openSite(`#view=${view}`);
      const keys = (await attributesOf(page, name)).filter(
        (key) =>
          !view.includes(`&${key}`) &&
          !(view.endsWith("solver") && key === "question") &&
          !/pupil|projector|shape|autoplay|figure|^for$|^(d|rhs|solver|step)$/.test(key),
      );
      await page.goto(
        `${site}#view=${view}${keys.map((key) => `&${key}=${encodeURIComponent(MARKUP)}`).join("")}`,
      );
      await page.locator(".notice").first().getByText(MARKUP).first().waitFor();
      await openShare(page);
      await page.getByLabel("Caption").fill(MARKUP);
      const snippets = [await shared(page, "Script", site), await shared(page, "Iframe")];
      await hasNoImage(page);
      const post = await openHost(snippets.join(""));
      await hasNoImage(post);
      await expect(post.locator(`div > swap-${name}`)).toHaveAttribute("theme", MARKUP);
      await button(page, "Close").click();

      await whenReady(page);
      await page.locator("#figure details").evaluateAll((all) => {
        for (const fold of all) fold.open = true;
      });
      await page.locator("#figure [type=text]").first().waitFor();
      for (const box of await page.locator("#figure [type=text]").all()) {
        await box.fill(MARKUP);
        await box.press("Enter");
      }
      await page.locator(".problem:not(:empty)").first().waitFor();
      await hasNoImage(page);
      // Nothing is saved for a question that is refused.
      for (const box of await page.locator("#figure [type=text]").all()) await box.press("Escape");
      const files = await exportsOf(page);
      assert.equal(files.length > 0, !SAVE_NOTHING.includes(view));
      // A pupil's name may be anything, and is one quoted cell of text.
      for (const file of files)
        assert.doesNotMatch(file.replaceAll(`"'${MARKUP.replace('"', '""')}"`, ""), /<img/);
      await hasNoImage(page);
    },
  );
}

test("markup in stored work stays text, and a spreadsheet would not run it", async ({
  openSite,
}) => {
  const page = await openSite("#view=table&show=plot,formula");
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
  assert.ok(csv.includes(`,"Formula: =1+"${MARKUP}",`), csv);
});

test("a link holds 100,000 moves, and one more is refused", async ({ newPage }) => {
  const page = await newPage();
  const moves = "3.4.".repeat(49_999);
  await page.goto(`${site}#moves=${moves}3.5`);
  await whenReady(page);
  await seeText(page, ".tally", /Moves 100,000/);
  await seePosition(page, "RRBR.BB");
  await page.goto(`${site}#moves=${moves}3.5.6`);
  await seeText(page, ".notice", /100,000/);
});
