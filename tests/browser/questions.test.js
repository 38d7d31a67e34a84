import assert from "node:assert/strict";
import {
  alerts,
  button,
  enter,
  eventually,
  everythingSaid,
  listen,
  reopen,
  seeNoAlert,
  seePosition,
  seeText,
  textOf,
  tryFamous,
  unfold,
  visit,
} from "../support/actions.js";
import { questions, startOf } from "../support/data.js";
import { embedScript, site } from "../support/servers.js";
import { expect, PHONE, test } from "../support/test.js";

const BOX = "A formula, or a whole question";
const linkTo = (question) => `#view=pell&question=${encodeURIComponent(question)}`;
const caseOf = (text) => questions.find(({ question }) => question === text);

test("from Play on a phone, with no algebra, two gaps lead to the sum of a thousand sizes", async ({
  openSite,
}) => {
  const page = await openSite("#view=play", PHONE);
  await page.getByRole("link", { name: "draw a board of your own" }).tap();
  const figure = page.locator("#figure");
  await unfold(figure, "Settings");
  await figure.getByRole("radio", { name: /Strict/ }).check();
  await unfold(figure, "This board at other lengths");
  await button(figure, "Guess").tap();
  await seeText(figure, ".fit", /^It fits n = 1 to \d+\.$/);
  await expect(figure.getByLabel("Can you find a formula")).toHaveValue("n(n + 4)");
  await button(figure, "When is that a triangle?").tap();
  await seeText(page, ".first-terms", /^n = 3, 5, 26, 38,/);
  await enter(page, "Number of terms", "1000");
  const { leading, trailing } = caseOf("n(n+4) = k(k+1)/2").sum1000;
  await seeText(page, "p.sum", new RegExp(`^${leading}.*${trailing}$`));
  await page.reload();
  await seeText(page, "p.sum", new RegExp(`^${leading}`));
  await button(page, "Term 1").tap();
  await button(page, "Play the board for n = 3").tap();
  await expect(page).toHaveURL(/view=draw.*board=RRR..BBB/);
  await expect(page).toHaveURL(/rules=strict/);
});

test("a line with unequal sides has a formula to test, and its terms open as such lines", async ({
  openHost,
}) => {
  const page = await openHost(`${embedScript}<swap-board red="2" blue="3"></swap-board>`);
  const asked = await listen(page, "swap-ask");
  await unfold(page, "This board at other lengths");
  const tryFormula = (formula) =>
    enter(page, "Can you find a formula for the fewest moves?", formula);
  await tryFormula("n(n + 2)");
  await seeText(page, ".fit", "It does not fit at n = 1.");
  await expect(button(page, "When is that a triangle?")).toHaveCount(0);
  await tryFormula("n² + 3n + 1");
  await button(page, "When is that a triangle?").click();
  assert.deepEqual(await asked(), [{ question: "n² + 3n + 1 = k(k+1)/2" }]);
  await seeText(page, ".first-terms", /^n = 6, 42, 252,/);
  await button(page, "Term 1").click();
  await button(page, "Play 6 and 7").click();
  await seePosition(page.locator("swap-pell"), startOf(6, 7));
});

test("Guess says so when no quadratic fits", async ({ openSite }) => {
  const figure = (await openSite("#view=draw&board=.RRBB&hop=2")).locator("#figure");
  await unfold(figure, "This board at other lengths");
  await button(figure, "Guess").click();
  await seeText(figure, ".fit", "No quadratic fits these rows.");
});

test("every reference question has its terms and a picture", async ({ openSite }) => {
  const page = await openSite("#view=pell");
  for (const { question, kind, chains, first } of questions) {
    await reopen(page, site + linkTo(question));
    const verdicts = {
      chains: `${chains} endless`,
      line: "The terms go on",
      finite: first.length ? "Just" : "Never",
    };
    await seeText(page, ".verdict", new RegExp(`^${verdicts[kind]}`));
    const listed = () => page.locator(".first-terms b").allTextContents();
    await eventually(async () => (await listed())[0], first[0]?.[0]);
    const terms = await listed();
    assert.deepEqual(
      terms,
      first.slice(0, terms.length).map(([n]) => n),
    );
    assert.doesNotMatch(await page.locator(".plot").innerHTML(), /NaN|Infinity/, question);
    await seeNoAlert(page);
  }
});

test("the menu changes the shape, and Back returns to the question before", async ({
  openSite,
}) => {
  const page = await openSite("#view=pell");
  await page.getByLabel("Shape").selectOption("a square?");
  await seeText(page, ".verdict", /^Never\. It comes down to a difference of two squares/);
  await enter(page, BOX, "n²");
  await page.getByLabel("Shape").selectOption("another polygon?");
  await enter(page, "Sides", "8");
  await seeText(page, ".first-terms", /^n = 1, 15, 209,/);
  await page.goBack();
  await seeText(page, ".first-terms", /^n = 1, 9, 77,/);
});

test("the rule and the working are in the reader's letters, a line at a time", async ({
  openSite,
}) => {
  const page = await openSite("#view=pell");
  await tryFamous(page, "An even chance of two blue discs");
  await seeText(page, ".found", /b = 1, 3, 15, 85,.*b″ = 6b′ − b − 2/);
  await unfold(page, "The working");
  const lines = page.locator(".steps-of-working li");
  for (let shown = 1; shown < 5; shown++) {
    await expect(lines).toHaveCount(shown);
    await button(page, "Next line").click();
  }
  assert.match(
    await textOf(page, ".steps-of-working ol"),
    /\(2t − 1\)² − 2\(2b − 1\)² = −1.*x² − 2y² = −1/,
  );
});

test("the plot marks the equation's points that give no term", async ({ openSite }) => {
  const page = await openSite(linkTo("5n² + 14n + 1 = k²"));
  await page.getByText("Solutions that give no term").waitFor();
  await tryFamous(page, "The swapping counters");
  await expect(page.getByText("Solutions that give no term")).toHaveCount(0);
});

test("a bad question is explained, and the last answer stays", async ({ openSite }) => {
  const page = await openSite(linkTo("n(n+4) = k(k+1)/2"));
  for (const [typed, cause] of [
    ["n³", /cubic/],
    ["n² + nk = k²", /product/],
    ["n² = 4", /has 1/],
    ["n*m", /just one letter/],
    ["36", /just one letter/],
    ["3n", /“n” is never squared/],
    ["10^19 n² + 1 = k²", /too large/],
  ]) {
    await enter(page, BOX, typed);
    await expect(alerts(page)).toHaveText(cause);
    await seeText(page, ".first-terms", /^n = 3, 5, 26, 38,/);
  }
});

test("only the usual question offers the story of its two chains", async ({ openSite }) => {
  const page = await openSite("#view=pell");
  await expect(page.getByRole("tab")).toHaveCount(2);
  await enter(page, BOX, "n(n+4)");
  await expect(page.getByRole("tab")).toHaveCount(0);
});

test("the dots take the question's shape", async ({ openHost }) => {
  const page = await openHost(
    `${embedScript}<swap-pell figure="triangle" n="5" question="n(n+2) = k(3k-1)/2"></swap-pell>`,
  );
  await page
    .getByRole("img", { name: "35 dots fill 5 layers of a polygon with 5 sides exactly." })
    .waitFor();
  await page.locator("swap-pell").evaluate((figure) => figure.setAttribute("n", "6"));
  await page.getByRole("img", { name: /^48 dots fill 5 layers.*13 left over/ }).waitFor();
});

test("sums take a question, or an equation's values of y", async ({ openSite }) => {
  const page = await openSite("#view=sums&d=24&rhs=-23");
  const solved = [];
  for (let y = 1; solved.length < 5; y++)
    if (Number.isInteger(Math.sqrt(24 * y * y - 23))) solved.push(y);
  await seeText(page, "p.sum", `${solved.reduce((total, y) => total + y)}`);
  await enter(page, "Question", "5n^2 + 14n + 1 = k^2");
  await enter(page, "Number of terms", "40");
  await seeText(page, "p.sum", caseOf("5n^2+14n+1 = k^2").sum40);
  await enter(page, "Question", "n² + k² = 625");
  await expect(alerts(page)).toHaveText(/only 4/);
});

test("hiding the formula leaves the default question's left side out", async ({ openHost }) => {
  const page = await openHost(
    `${embedScript}<div id="shown"><swap-pell></swap-pell></div><div id="hidden"><swap-pell hide="formula"></swap-pell></div>`,
  );
  await page.locator("#hidden p.sum").waitFor();
  assert.match(await everythingSaid(page, "#shown"), /n\(n\+2\)/);
  assert.doesNotMatch(await everythingSaid(page, "#hidden"), /n ?\(n ?\+ ?2\)/);
});

test("a question goes with its reader to the sums, and back", async ({ openSite }) => {
  const page = await openSite(linkTo("n(n+4) = k(k+1)/2"));
  await visit(page, "Sums");
  await seeText(page, "p.sum", `${3 + 5 + 26 + 38 + 161}`);
  await enter(page, "Question", "2b(b-1) = t(t-1)");
  await seeText(page, "p.sum", `${1 + 3 + 15 + 85 + 493}`);
  await visit(page, "Pell chains");
  await seeText(page, ".first-terms", /^b = 1, 3, 15,/);
});
