// A story as slides: “Why two?” in the Pell element, and Present on the site.

import assert from "node:assert/strict";
import {
  button,
  enter,
  everythingSaid,
  seeNoAlert,
  seeText,
  textOf,
  visit,
} from "../support/actions.js";
import { sums } from "../support/data.js";
import { embedScript } from "../support/servers.js";
import { expect, PHONE, test } from "../support/test.js";

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const onStage = (page) => page.locator(".deck > .figure > :not([hidden])");

test("Why two? is the first story's own sentences, and keeps a reader's numbers in its link", async ({
  openSite,
}) => {
  const page = await openSite("", PHONE);
  const story = await textOf(page, "article");
  await page.evaluate(() => location.assign("#view=pell"));
  await page.getByRole("tab", { name: "Why two?" }).tap();
  assert.ok(story.includes(await textOf(page, ".sentence")));
  await onStage(page).getByRole("slider").last().pressSequentially("10\n");
  await page
    .getByRole("img", { name: "10 × 12 = 120 moves fill 15 rows exactly: a triangle!" })
    .waitFor();
  await button(page, "Step 2: Complete the squares").tap();
  await page.getByRole("img", { name: /square of side 31/ }).waitFor();
  await button(page, "Step 3: Walk down a chain").tap();
  await onStage(page).locator(".plot").press("ArrowLeft");
  for (let slide = 1; slide < 4; slide++) await button(page, "Next").tap();
  await expect(page).toHaveURL(/#view=pell&step=3&slide=4&n=10&term=6$/);
  const sentence = await textOf(page, ".sentence");
  assert.ok(story.includes(sentence));
  await page.reload();
  await seeText(page, ".sentence", sentence);
  await expect(onStage(page).locator(".label")).toHaveText([
    "(1, 1)",
    "(11, 4)",
    "(65, 23)",
    "(379, 134)",
  ]);
});

test("the check finds the chains' sizes, can be cancelled, and keeps its last result", async ({
  openSite,
}) => {
  const page = await openSite("#view=pell&step=5");
  await button(page, "Run the check").click();
  await seeText(page, ".result", /300,000 found 14 sizes: the same as the chains give/);
  assert.deepEqual(
    (await textOf(page, ".result b")).match(/\d+/g),
    sums.terms.slice(0, 14).map((term) => term.n),
  );
  await enter(page, "Every n up to", "1e9");
  await button(page, "Cancel").click();
  await enter(page, "Every n up to", "1e10");
  await seeText(page, "#upto-problem", /too large/);
  await seeText(page, ".result", /found 14 sizes/);
});

test("in a post, Why two? takes a clicker and fills the window", async ({ openHost }) => {
  const page = await openHost(`${embedScript}<swap-pell step="3" term="4"></swap-pell>`);
  await expect
    .poll(() => page.locator("body > swap-pell").evaluate((pell) => pell.values.n))
    .toBe("22");
  await button(page, "Projector").click();
  await page.keyboard.press("Shift+PageUp");
  await expect(page.locator("body > swap-pell")).toHaveAttribute("step", "2");
  assert.ok((await page.locator(".deck").boundingBox()).height > 0.9 * page.viewportSize().height);
});

test("Present shows each of a story's figures large, with nothing told early", async ({
  openSite,
}) => {
  const page = await openSite("", PROJECTOR);
  await visit(page, "Present");
  await seeText(page, ".sentence", "Can you swap the colours?");
  await expect(page.locator("article")).toBeHidden();
  const answer = page.locator(".deck").getByText(sums.terms[39].sum).filter({ visible: true });
  while ((await textOf(page, ".sentence")) !== "Show the sum of forty") {
    assert.equal(await onStage(page).locator("[terms='40']").count(), 0);
    await page.keyboard.press("PageDown");
  }
  await expect(answer).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(answer).toHaveCount(1);
  await seeNoAlert(page);
  await page.reload();
  await expect(answer).toHaveCount(1);
  await page.keyboard.press("b");
  await page.getByRole("dialog", { name: /blank/ }).waitFor();
  await page.keyboard.press("b");
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/#view=story&topic=1$/);
  await expect(page.locator("article")).toBeVisible();
});

test("a slide's figure fits its stage, and a click sets it going", async ({ openSite }) => {
  const page = await openSite("#view=story&topic=2&present=999", PROJECTOR);
  const share = async () =>
    (await onStage(page).boundingBox()).height /
    (await page.locator(".deck > .figure").boundingBox()).height;
  for (const figure of ["table", "[shape='7x7']", "[figure=cube]"]) {
    while (
      (await onStage(page)
        .locator(figure)
        .or(onStage(page).and(page.locator(figure)))
        .count()) === 0
    )
      await page.keyboard.press("PageUp");
    await expect.poll(async () => (await share()) > 0.7 && (await share()) <= 1, figure).toBe(true);
  }
  await page.evaluate(() => location.assign("#view=story&present&lang=de"));
  const hyperbola = onStage(page).locator("[figure=hyperbola]");
  await seeText(page, ".sentence", /Farben/);
  while ((await hyperbola.count()) === 0) await page.keyboard.press("PageDown");
  await expect(hyperbola).toHaveAttribute("progress", "0");
  while ((await hyperbola.getAttribute("progress")) === "0") await page.keyboard.press("PageDown");
  assert.match(await everythingSaid(page, "swap-slides"), /Kurve gleitet/);
});
