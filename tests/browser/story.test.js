import assert from "node:assert/strict";
import { button, enter, seeText, textOf } from "../support/actions.js";
import { sums } from "../support/data.js";
import { embedScript } from "../support/servers.js";
import { expect, PHONE, test } from "../support/test.js";

test("a reader walks the story from triangles to sums", async ({ openSite }) => {
  const page = await openSite("#view=pell", PHONE);
  await page.getByRole("tab", { name: "Why two?" }).tap();
  const closed = [];
  for (let n = 1; n <= 70; n++) {
    await page.getByLabel("Counters a side").fill(String(n));
    if (/exactly/.test(await textOf(page, ".result"))) closed.push(n);
  }
  assert.deepEqual(closed, [1, 3, 10, 22, 63]);
  await page.getByLabel("Counters a side").fill("4");
  await seeText(page, ".result", /24 moves fill 6 rows, with 3 left over/);

  await button(page, "Next").tap();
  await seeText(page, ".result", /5² = 24 \+ 1.*13² = 8 × 21 \+ 1.*= −31/);
  await button(page, "10").tap();
  await seeText(page, ".result", /11² = 120 \+ 1.*31² = 8 × 120 \+ 1.*= −7 ?Nothing/);

  await button(page, "Next").tap();
  await seeText(page, ".result", /\(1055, 373\) → \(181, 64\).*3,165 > 2,984/);
  await button(page, "All the way").tap();
  await seeText(page, ".result", /\(5, 2\) is a seed ?✗ 3x > 8y: 15 ≯ 16/);
  await page.locator(".plot").press("ArrowRight");
  await button(page, "Step down").tap();
  await seeText(page, ".result", /\(1, 1\) is a seed/);
  for (let steps = 0; steps < 3; steps++) await button(page, "Step up").tap();
  await seeText(page, ".result", /^\(379, 134\)/);

  await button(page, "Next").tap();
  await seeText(page, ".result", /133 = 6 × 22 − 3 \+ 4.*133 \/ 22 = 6\.045455.*232$/);
  await button(page, "Sum any number of terms").tap();
  await seeText(page, "swap-sums .sum", "232");
  await page.goBack();

  await button(page, "Next").tap();
  await button(page, "Run the check").tap();
  await seeText(page, ".result", /300,000 found 14 sizes: the same as the chains give/);
  const found = await page.locator("tbody td:nth-of-type(1)").allTextContents();
  assert.deepEqual(
    found.map((size) => size.replaceAll(",", "")),
    sums.terms.slice(0, 14).map((term) => term.n),
  );
  await expect(page).toHaveURL(/#view=pell&step=5&n=10&term=6$/);
});

test("the ring travels along the hyperbola", async ({ openSite }) => {
  const page = await openSite("#view=pell&step=3&selected=2");
  const places = await button(page, "Step down").evaluate(async (down) => {
    const part = (selector) => down.getRootNode().querySelector(selector);
    const seen = [];
    down.click();
    while (!part(".result").textContent.includes("seed")) {
      await new Promise(requestAnimationFrame);
      const [x, y] = ["cx", "cy"].map((name) => Number(part(".ring").getAttribute(name)));
      seen.push({ x, onCurve: part(".curve").isPointInStroke(new DOMPoint(x, y)) });
    }
    return seen;
  });
  assert.ok(new Set(places.map(({ x }) => x)).size > 2);
  assert.ok(places.every(({ x, onCurve }, at) => onCurve && !(x > places[at - 1]?.x)));
});

test("a long check can be cancelled, and keeps the last result", async ({ openSite }) => {
  const page = await openSite("#view=pell&step=5");
  await enter(page, "Every n up to", "100");
  await seeText(page, ".result", /found 5 sizes/);
  await enter(page, "Every n up to", "1e9");
  await button(page, "Cancel").click();
  await enter(page, "Every n up to", "1e10");
  await seeText(page, "#upto-problem", /too large/);
  await seeText(page, ".result", /found 5 sizes/);
});

test("an embed opens the sums inside itself", async ({ openHost }) => {
  const page = await openHost(`${embedScript}<swap-pell step="4"></swap-pell>`);
  await button(page, "Sum any number of terms").click();
  await seeText(page, "swap-sums .sum", sums.terms[6].sum);
});
