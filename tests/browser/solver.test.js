import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  button,
  downloaded,
  enter,
  eventually,
  seeNoAlert,
  seeText,
  textOf,
  tryFamous,
} from "../support/actions.js";
import { pellCases } from "../support/data.js";
import { expect, PHONE, STILL, test } from "../support/test.js";
import { sized } from "../support/tier.js";

const tab = (page, name) => page.getByRole("tab", { name }).click();
const numbersIn = (page, card) => page.locator(`${card} dd .digits`).allTextContents();
const caseOf = (d) => pellCases.find((one) => one.d === d);

test("D = 61 is plotted on its curve, with its unit and continued fraction", async ({
  openSite,
}) => {
  const page = await openSite("#view=pell", STILL);
  await tryFamous(page, "D = 61");
  await seeText(page, ".equation", "x² − 61y² = 1");
  assert.deepEqual(await numbersIn(page, ".unit"), caseOf("61").unit);
  await seeText(page, ".period", "1, 4, 3, 1, 2, 2, 1, 3, 4, 1, 14");
  const onCurve = await page
    .locator(".plot circle.point")
    .evaluateAll((points) =>
      points.map(({ cx, cy, ownerSVGElement: plot }) =>
        plot
          .querySelector(".curve")
          .isPointInStroke(new DOMPoint(cx.baseVal.value, cy.baseVal.value)),
      ),
    );
  assert.deepEqual(onCurve, Array(10).fill(true));
  await page.locator(".plot").press("Shift+ArrowRight");
  const [u, v] = caseOf("61").unit.map(BigInt);
  let x = 1n;
  let y = 0n;
  for (let step = 0; step < 9; step++) [x, y] = [u * x + 61n * v * y, v * x + u * y];
  const ends = (await numbersIn(page, ".detail")).map(String);
  assert.ok(`${x}`.startsWith(ends[0]) && `${y}`.endsWith(ends[3]) && ends.length === 4);
});

test("a hundred chains each get a row, and are saved whole", async ({ openSite }) => {
  const { d, n, unit, seeds } = caseOf("10985");
  const page = await openSite("#view=pell&solver", { ...PHONE, ...STILL });
  await expect(page.getByLabel("N", { exact: true })).toHaveAttribute("inputmode", "text");
  await enter(page, "D", d);
  await enter(page, "N", n);
  await seeText(page, ".verdict", `${seeds.length} endless chains of solutions.`);
  const rows = await page
    .locator(".plot .point")
    .evaluateAll((all) =>
      all.map((point) => point.getBBox()).map(({ y, height }) => (y + height / 2).toFixed(1)),
    );
  assert.equal(rows.length, 3 * seeds.length);
  assert.ok(new Set(rows).size >= seeds.length);
  await button(page, "Solution 7").tap();
  assert.deepEqual(await numbersIn(page, ".detail"), seeds[6]);
  const csv = readFileSync(await downloaded(page, "Save the unit and seeds"), "utf8");
  assert.deepEqual(csv.trim().split("\r\n"), [
    "kind,x,y,equation",
    `unit,${unit},x^2 - 10985y^2 = 1`,
    ...seeds.map((seed) => `seed,${seed},x^2 - 10985y^2 = -48411064`),
  ]);
  await expect(page).toHaveURL(/d=10985&rhs=-48411064&term=7/);
  await page.reload();
  await eventually(() => numbersIn(page, ".detail"), seeds[6]);
});

test("every kind of equation has an answer and a picture, on every scale", async ({ openSite }) => {
  const page = await openSite("#view=pell&solver", STILL);
  const scales = ["log", "linear", "chains"];
  for (const [turn, { d, n, unit, seeds }] of pellCases.entries()) {
    for (const scale of sized([scales[turn % 3]], scales)) {
      await page.evaluate(
        (hash) => location.replace(hash),
        `#view=pell&d=${d}&rhs=${n}&solver&scale=${scale}`,
      );
      const count = seeds.length
        ? `${seeds.length} ${unit ? "endless" : "solution"}`
        : "No solutions";
      await eventually(
        async () => (await textOf(page, ".equation")).replace(/,/g, ""),
        new RegExp(`${d.replace(/^-1?$|^-/, "")}y² = ${n.replace("-", "−")}$`),
      );
      await seeText(page, ".verdict", new RegExp(`^${count}`));
      await expect
        .poll(() => page.locator(".plot .point").count())
        .toBeGreaterThanOrEqual(Math.max(seeds.length, 1));
      assert.doesNotMatch(await page.locator(".plot").innerHTML(), /NaN|Infinity/);
      await seeNoAlert(page);
    }
  }
});

test("zero, too much and a cancelled equation all leave the last answer", async ({ openSite }) => {
  const page = await openSite("#view=pell&d=2&rhs=1");
  await enter(page, "N", "0");
  await seeText(page, "#rhs-problem", /no Pell equation/);
  await enter(page, "N", "1");
  await enter(page, "D", "999,999,999,989");
  await page.locator("progress[value]").waitFor();
  // On a busy machine, the answer can come while a real click waits for the button to be still.
  await button(page, "Cancel").dispatchEvent("click");
  await expect(page.getByLabel("D", { exact: true })).toHaveValue("2");
  await page.evaluate(() => location.replace("#view=pell&d=2e9&rhs=1e12"));
  await page.getByText("an answer may have 10,000,000").waitFor();
  await seeText(page, ".equation", "x² − 2y² = 1");
});

test("half an equation is never solved", async ({ openSite }) => {
  const page = await openSite("#view=pell&d=2&rhs=1");
  await page.getByLabel("D", { exact: true }).fill("abc");
  await enter(page, "N", "7");
  await seeText(page, "#d-problem", /not a number/);
  await seeText(page, ".equation", "x² − 2y² = 1");
  await page.getByLabel("D", { exact: true }).fill("9");
  await button(page, "Solve").click();
  await seeText(page, ".equation", "x² − 9y² = 7");
});

test("each tab keeps its state while another is open", async ({ openSite }) => {
  const page = await openSite("#view=pell&step=3");
  await tab(page, "The chains");
  await tryFamous(page, "Ellipse");
  await expect(page).toHaveURL(/#view=pell&d=-3&rhs=2548&kept=/);
  await tab(page, "Why two?");
  await expect(page).toHaveURL(/#view=pell&step=3&kept=/);
  await tab(page, "The chains");
  await seeText(page, ".equation", "x² + 3y² = 2,548");
});

test("Archimedes' cattle are an example, and a D past 2^53 keeps every digit", async ({
  openSite,
}) => {
  const page = await openSite("#view=pell&d=2&rhs=1");
  await tryFamous(page, "Archimedes’ cattle");
  await seeText(page, ".found", /410,286,423,278,424y².*103,273 digits.*Amthor/);
  await enter(page, "D", "10^18 - 1");
  await seeText(page, ".found", /999,999,999,999,999,999y² = 1.*x = 1,?000,?000,?000 and y = 1\./);
  assert.match(page.url(), /d=999999999999999999&/);
  await enter(page, "D", "10^18 - 11");
  await seeText(page, ".head", /at least [\d,]+ digits.*Still showing the last answer/);
});
