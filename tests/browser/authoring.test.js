// What an author puts round a figure: inputs, steps, arrows and marks.

import assert from "node:assert/strict";
import { alerts, button, eventually, play, seePosition, swipe } from "../support/actions.js";
import { examplesIn } from "../support/docs.js";
import { embedScript, site } from "../support/servers.js";
import { expect, PHONE, test } from "../support/test.js";

const DOTS = `${embedScript}<swap-pell id="a" figure="triangle" n="3"></swap-pell><swap-pell id="b" figure="square" n="3"></swap-pell>`;
const SPACER = '<div style="height: 3000px"></div>';
const attributesOf = (figure) =>
  figure.evaluate(({ attributes }) =>
    Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
  );

test("a number is dragged, stepped and typed, sets each figure, and follows the first", async ({
  openHost,
}) => {
  const page = await openHost(
    `<p>With <swap-input for="a b" of="n" min="1" max="70">3</swap-input> a side.</p>${DOTS}${SPACER}`,
    PHONE,
  );
  const input = page.getByRole("slider", { name: "n" });
  const see = async (n) => {
    for (const figure of ["#a", "#b"])
      await expect(page.locator(figure)).toHaveAttribute("n", `${n}`);
    await expect(input).toHaveAttribute("aria-valuenow", `${n}`);
  };
  const { x, y, width, height } = await input.boundingBox();
  assert.ok(Math.min(width, height) >= 44);
  await swipe(page, [x + 20, y + 22], [81, 0]);
  await see(23);
  await input.press("ArrowLeft");
  await see(22);
  await input.press("End");
  await see(70);
  await input.tap();
  await page.keyboard.type("١٠\n");
  await see(10);
  await page.keyboard.type("71\n");
  await expect(alerts(page)).toHaveText("Use a whole number from 1 to 70.");
  await see(10);
  await page.locator("#a").evaluate((figure) => figure.setAttribute("n", "63"));
  await expect(input).toHaveText("63");
  await swipe(page, [x + 20, y + 35], [0, -30]);
  await eventually(() => page.evaluate(() => scrollY > 0), true);
  await expect(page.locator("#a")).toHaveAttribute("n", "63");
});

test("a slider scrubs a game, follows its moves, and keeps a hidden count to itself", async ({
  openHost,
}) => {
  const game = (id, more) =>
    `<swap-board id="${id}" figure="board" ${more}></swap-board><swap-input for="${id}" of="at" as="slider"></swap-input>`;
  const page = await openHost(
    embedScript + game("open", "") + game("secret", 'at="0" hide="minimum"'),
  );
  const [open, secret] = await page.locator("swap-input").all();
  await open.press("End");
  await expect(open).toHaveText("15");
  await eventually(() => page.locator("#open").evaluate((board) => board.position), "BBB.RRR");
  await open.press("Home");
  await play(page.locator("#open"), [4, 2]);
  await expect(open).toHaveAttribute("aria-valuenow", "2");
  await secret.press("End");
  await eventually(() => page.locator("#secret").evaluate((board) => board.position), "BBB.RRR");
  assert.doesNotMatch(await secret.evaluate((input) => input.outerHTML), /15/);
});

test("in Arabic prose a slider grows to the left", async ({ openHost }) => {
  const page = await openHost(
    `${DOTS}<div dir="rtl" lang="ar"><swap-input for="a" of="n" min="1" max="70" as="slider"></swap-input></div>`,
  );
  await page.locator(".track").click({ position: { x: 0, y: 20 } });
  await expect(page.locator("#a")).toHaveAttribute("n", "70");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#a")).toHaveAttribute("n", "69");
});

test("the docs' post is an annotated game whose steps look the same however they are reached", async ({
  openHost,
}) => {
  const post = examplesIn("html").find((html) => html.includes("Why the soldiers stop at four"));
  const page = await openHost(post.replace("https://example.org/counters/", site));
  const game = page.locator("#game");
  const steps = page.locator("swap-steps > p");
  const seen = [];
  for (let step = 0; step < 6; step++) {
    await expect(steps.filter({ visible: true })).toHaveText(await steps.nth(step).textContent());
    seen.push(await attributesOf(game));
    await page.locator("swap-steps").getByRole("button", { name: "Next" }).press("PageDown");
  }
  assert.equal(await game.evaluate((army) => army.values.farthest), "2");
  for (let step = 4; step >= 0; step--) {
    await game.getByRole("button", { name: /^Column -1, row 2,/ }).click();
    await button(page, "Back").click();
    await eventually(() => attributesOf(game), seen[step]);
  }
  await expect(game.locator(".arrow")).toHaveCount(1);
  await page.getByRole("slider", { name: "Target column" }).press("ArrowUp");
  await expect(page.locator("swap-value")).toHaveText("1");
  await page.emulateMedia({ media: "print" });
  await expect(steps.filter({ visible: true })).toHaveCount(6);
  await expect(alerts(page)).toHaveCount(0);
});

test("steps by scrolling pin their figure, and let it go with the last", async ({ openHost }) => {
  const captions = [0, 8, 15].map((at) => `<p data-set="at=${at}">Move ${at}</p>`).join("");
  const page = await openHost(
    `${embedScript}<swap-board id="game" figure="board"></swap-board><swap-steps for="game" by="scroll">${captions}</swap-steps>${SPACER}`,
    PHONE,
  );
  const board = page.locator("swap-board");
  await page.getByText("Move 15").evaluate((step) => step.scrollIntoView({ block: "center" }));
  await seePosition(page, "BBB.RRR");
  assert.equal((await board.boundingBox()).y, 0);
  await page.evaluate(() => scrollTo(0, 2000));
  await expect(board).not.toBeInViewport();
});

test("an army follows another, and a move on either is a move in both", async ({ openHost }) => {
  const page = await openHost(
    `${embedScript}<swap-army id="lead" figure="weights" column="4"></swap-army><swap-army for="lead" figure="board"></swap-army>`,
  );
  const weight = () => page.locator("#lead").evaluate((army) => Number(army.values.weight));
  const golden = (1 + Math.sqrt(5)) / 2;
  assert.ok(Math.abs((await weight()) - golden) < 1e-9);
  await page.getByRole("button", { name: /^Column -1, row 0,/ }).click();
  await expect(page.locator("#lead")).toHaveAttribute("moves", "-1,0R");
  await page.getByRole("button", { name: /^Column 1, row 0,/ }).waitFor();
  assert.ok(Math.abs((await weight()) - golden) < 1e-9);
});

test("each mistake gets a message in place, and the rest of the post works", async ({
  openHost,
}) => {
  const mistakes = [
    ['<swap-input for="nobody" of="n" max="9">3</swap-input>', /no figure .* “nobody”/],
    ['<swap-input of="n" max="9">3</swap-input>', /“for” is missing/],
    ['<swap-input for="a" max="9">3</swap-input>', /“of” is missing/],
    ['<swap-input for="a" of="column" max="9">3</swap-input>', /no attribute “column”/],
    ['<swap-input for="a" of="n" min="9" max="2">3</swap-input>', /“min” is above “max”/],
    ['<swap-input for="a" of="n">3</swap-input>', /“max” as a number/],
    ['<swap-steps for="a"><p>One</p><p data-set="n: 4">Two</p></swap-steps>', /Step 2.*“n: 4”/],
    ['<swap-steps for="nobody"><p>One</p></swap-steps>', /“nobody”/],
    ['<swap-board figure="board" arrows="3-9"></swap-board>', /“3-9” is not an arrow/],
    ['<swap-army figure="board" mark="3"></swap-army>', /“3” is not a list of squares/],
    ['<swap-army figure="hump" mark="0,0"></swap-army>', /cannot use the attribute “mark”/],
    ['<swap-sums figure="sum" arrows="1-2"></swap-sums>', /cannot use the attribute “arrows”/],
    ['<swap-proof figure="fold" progress="2"></swap-proof>', /“2” is not a number from 0 to 1/],
    ['<swap-pell figure="hyperbola" d="61" rhs="1"></swap-pell>', /too large to draw/],
    ['<swap-pell figure="descent" question="n^2 + k^2 = 25"></swap-pell>', /no chains/],
    ['<swap-sums figure="stack" terms="1000"></swap-sums>', /Only the first \d+/],
  ];
  const page = await openHost(
    `${DOTS}<main>${mistakes.map(([html]) => `<div>${html}</div>`).join("")}</main><swap-input id="good" for="a" of="n" max="9">3</swap-input>`,
    { viewport: { width: 800, height: 6000 } },
  );
  for (const [place, [html, message]] of mistakes.entries())
    await expect(alerts(page.locator("main > div").nth(place)), html).toHaveText(message);
  await page.locator("#good").press("ArrowUp");
  await expect(page.locator("#a")).toHaveAttribute("n", "4");
});

test("a slider does not give a hidden minimum away", async ({ openHost }) => {
  for (const hide of ["minimum", "minimum,solution"]) {
    const page = await openHost(
      `${embedScript}<swap-board id="game" figure="board" hide="${hide}"></swap-board><swap-input for="game" of="at" as="slider"></swap-input>`,
    );
    const slider = page.getByRole("slider");
    await page.locator("#game").evaluate((board) => board.ready);
    await expect(slider).toHaveAttribute("aria-valuemax", "1");
    await slider.press("End");
    await seePosition(page, "BBB.RRR");
    await expect(slider).toHaveText("?");
  }
});

test("a smaller size shortens a game that is being scrubbed", async ({ openHost }) => {
  const page = await openHost(
    `${embedScript}<swap-board id="game" figure="board" at="9"></swap-board><swap-input for="game" of="red blue" max="6"></swap-input>`,
  );
  await page.getByRole("slider").press("Home");
  await seePosition(page, "B.R");
  await expect(alerts(page)).toHaveCount(0);
});
