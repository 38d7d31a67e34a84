import assert from "node:assert/strict";
import {
  button,
  enter,
  eventually,
  frames,
  reopen,
  seePosition,
  seeText,
  setAttributes,
  swipe,
} from "../support/actions.js";
import { startOf, sums } from "../support/data.js";
import { embedScript, site } from "../support/servers.js";
import { expect, PHONE, STILL, test } from "../support/test.js";
import { sized } from "../support/tier.js";

const exactValues = (page) => page.locator(".detail dd .digits").allTextContents();
const valuesOf = ({ x, y, n, moves, k }) => [x, y, n, moves, k];

test("both chains are plotted, on the curve, with their steps", async ({ openSite }) => {
  const page = await openSite("#view=pell&terms=8");
  const counts = ["circle.point.chain-a", "path.point.chain-b", ".step.chain-a", ".step.chain-b"];
  const found = await Promise.all(counts.map((part) => page.locator(`.plot ${part}`).count()));
  assert.deepEqual(found, [5, 4, 4, 3]);
  const onCurve = await page.locator(".plot .point").evaluateAll((points) =>
    points.map((point) => {
      const { x, y, width, height } = point.getBBox();
      const curve = point.ownerSVGElement.querySelector(".curve");
      return curve.isPointInStroke(new DOMPoint(x + width / 2, y + height / 2));
    }),
  );
  assert.deepEqual(onCurve, Array(9).fill(true));
});

test("a point, a key or a row selects a term and gives its exact numbers", async ({ openSite }) => {
  const page = await openSite("#view=pell");
  await page.locator(".plot .point").nth(7).click({ force: true });
  assert.deepEqual(await exactValues(page), valuesOf(sums.terms[6]));
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await exactValues(page), valuesOf(sums.terms[5]));
  await enter(page, "Terms", "60");
  await button(page, "Last page").click();
  await button(page, "Term 59").click();
  assert.deepEqual(await exactValues(page), valuesOf(sums.terms[58]));
});

test("the table holds the same solutions", async ({ openSite }) => {
  const page = await openSite("#view=pell");
  for (const term of sums.terms.slice(0, 10)) {
    const cells = await page.locator("tbody tr").nth(term.index).locator("td").allTextContents();
    assert.deepEqual(
      cells.map((cell) => cell.trim()),
      [term.chain, ...valuesOf(term)],
    );
  }
});

test("axis labels are readable from single digits to millions of them", async ({ newPage }) => {
  const page = await newPage();
  const own = ["5&scale=log", "5&scale=linear", "500&scale=log", "500&scale=linear"];
  const others = ["1000&d=999999937&rhs=1", "300&d=10985&rhs=-48411064", "5&d=-1&rhs=1e12"];
  for (const query of sized([own[0], own[3], others[0]], [...own, ...others])) {
    await reopen(page, `${site}#view=pell&terms=${query}`);
    for (const width of [360, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      await frames(page, 3);
      const plot = await page.locator(".plot").boundingBox();
      for (const axis of ["x", "y"]) {
        const boxes = await page
          .locator(`.tick.${axis}`)
          .evaluateAll((ticks) => ticks.map((tick) => tick.getBoundingClientRect().toJSON()));
        const apart = (box, next) => !next || box.right < next.left || box.top > next.bottom;
        const inside = (box) => box.left >= plot.x && box.right <= plot.x + plot.width;
        const readable = boxes.every((box, at) => inside(box) && apart(box, boxes[at + 1]));
        assert.ok(boxes.length >= 2 && readable, `${query} ${axis} ${JSON.stringify(boxes)}`);
      }
      assert.doesNotMatch(await page.locator(".plot").innerHTML(), /NaN|Infinity/);
    }
  }
});

test("an n that fits opens on the board, and a larger one does not offer to", async ({
  openSite,
}) => {
  const page = await openSite("#view=pell&terms=20&selected=17");
  const offer = page.getByRole("button", { name: /^Play/ });
  await expect(offer).toHaveCount(0);
  await setAttributes(page, "swap-pell", { term: "4" });
  await offer.click();
  await seePosition(page, startOf(22, 22));
  await page.goBack();
  await seeText(page, ".detail .name", /Term 4/);
});

test("a bad count is explained, and the plot stays", async ({ openSite }) => {
  const page = await openSite("#view=pell");
  await enter(page, "Terms", "1e9");
  await seeText(page, ".counting .problem", /too large.*1 to 1,000\./);
  await expect(page.locator(".plot .point")).toHaveCount(11);
});

const TALL_PAGE = `${embedScript}<swap-pell terms="40"></swap-pell><div style="height: 3000px"></div>`;
const pointsInView = (page) => page.locator(".plot > svg > .point").count();
const ringAt = async (page) => (await page.locator(".ring:not(.hover)").boundingBox()).x;

test("the plot zooms, pans and names what is under the pointer", async ({ openHost }) => {
  const page = await openHost(TALL_PAGE, STILL);
  await page.locator(".plot .point").nth(30).hover({ force: true });
  await seeText(page, ".tip", /^Term 30, on chain A: n is 12 digits long/);
  await page.locator(".plot .point").nth(20).click({ force: true });
  await page.keyboard.press("+");
  await button(page, "Zoom in").click();
  assert.ok((await pointsInView(page)) < 15);

  const { x, y } = await page.locator(".ring").boundingBox();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y - 20, { steps: 4 });
  await page.mouse.up();
  assert.equal(Math.round((await page.locator(".ring:not(.hover)").boundingBox()).x - x), 60);
  await seeText(page, ".detail .name", /Term 20/);
  const copy = await openHost(TALL_PAGE);
  const camera = await page.locator("swap-pell").getAttribute("camera");
  await setAttributes(copy, "swap-pell", { camera, term: "20" });
  await eventually(() => ringAt(copy), await ringAt(page));
  await page.keyboard.press("End");
  assert.equal(await page.locator(".ring:not(.hover)").count(), 1, "the selection is followed");
  await button(page, "Fit").click();
  assert.ok((await pointsInView(page)) >= 41);
});

test("a wheel or a swipe scrolls the page even when the plot is zoomed", async ({ openHost }) => {
  const page = await openHost(TALL_PAGE, { ...PHONE, ...STILL });
  await page.locator(".plot").hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await button(page, "Fit").waitFor();
  await button(page, "Zoom out").click();
  await button(page, "Zoom in").click();
  await page.evaluate(() => scrollTo(0, 0));

  const before = await ringAt(page);
  const { y: top } = await page.locator(".plot").boundingBox();
  await swipe(page, [200, top + 100], [-32, 0]);
  assert.ok((await ringAt(page)) < before - 20);
  await swipe(page, [200, top + 100], [0, -120]);
  await eventually(() => page.evaluate(() => scrollY > 50), true);
  const scrolled = await page.evaluate(() => scrollY);
  await page.locator(".plot").hover();
  await page.mouse.wheel(0, 600);
  await eventually(() => page.evaluate((from) => scrollY > from + 200, scrolled), true);
});
