import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  enter,
  eventually,
  positionOf,
  seeText,
  setAttributes,
  textOf,
} from "../support/actions.js";
import { openSite, PHONE } from "../support/chromium.js";
import { startOf, sums } from "../support/data.js";

const exactValues = (page) => page.locator(".detail dd .digits").allTextContents();
const valuesOf = ({ x, y, n, moves, k }) => [x, y, n, moves, k];

test("both chains are plotted, on the curve, with their steps", async (t) => {
  const page = await openSite(t, "#view=pell&terms=8");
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

test("a point, a key or a row selects a term and gives its exact numbers", async (t) => {
  const page = await openSite(t, "#view=pell");
  await page.locator(".plot .point").nth(7).click({ force: true });
  assert.deepEqual(await exactValues(page), valuesOf(sums.terms[6]));
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await exactValues(page), valuesOf(sums.terms[5]));
  await enter(page, "Terms", "60");
  await button(page, "Last page").click();
  await button(page, "Term 59").click();
  assert.deepEqual(await exactValues(page), valuesOf(sums.terms[58]));
});

test("the table holds the same solutions", async (t) => {
  const page = await openSite(t, "#view=pell");
  for (const term of sums.terms.slice(0, 10)) {
    const cells = await page.locator("tbody tr").nth(term.index).locator("td").allTextContents();
    assert.deepEqual(
      cells.map((cell) => cell.trim()),
      [term.chain, ...valuesOf(term)],
    );
  }
});

test("axis labels are readable at 5 terms and at 500", async (t) => {
  for (const query of ["5&scale=log", "5&scale=linear", "500&scale=log", "500&scale=linear"]) {
    for (const size of [PHONE, {}]) {
      const page = await openSite(t, `#view=pell&terms=${query}`, size);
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

test("an n that fits opens on the board, and a larger one does not offer to", async (t) => {
  const page = await openSite(t, "#view=pell&terms=20&selected=17");
  assert.equal(await page.getByRole("button", { name: /^Play/ }).count(), 0);
  await setAttributes(page, "swap-pell", { selected: "4" });
  await button(page, "Play 22 a side").click();
  await eventually(() => positionOf(page), startOf(22, 22));
  await page.goBack();
  await seeText(page, ".detail .name", /Term 4/);
});

test("a bad count is explained, and the plot stays", async (t) => {
  const page = await openSite(t, "#view=pell");
  await enter(page, "Terms", "1e9");
  assert.match(await textOf(page, "#terms-problem"), /too large.*1 to 1,000\./);
  assert.equal(await page.locator(".plot .point").count(), 11);
});
