// Scripts and parts that come late, or not at all.

import { button, eventually, play, seePosition, setAttributes } from "../support/actions.js";
import { embedScript, hostPage, site } from "../support/servers.js";
import { expect, test } from "../support/test.js";

const FAILING = { expected: /net::ERR_FAILED/ };

/** Holds back a script, and gives a function that waits for the request and returns it. */
async function holding(page, pattern) {
  const held = [];
  await page.route(pattern, (route) => held.push(route));
  return () => eventually(() => held.length, 1).then(() => held[0]);
}

test("a move that is made before the page's own script has come is kept", async ({ newPage }) => {
  const page = await newPage();
  const request = await holding(page, "**/site.js*");
  await page.goto(site, { waitUntil: "commit" });
  await play(page.locator("[data-lead]").first(), [2]);
  await (await request()).continue();
  await expect(page.getByRole("link", { name: "Licences" })).toBeVisible();
  await expect(page.locator("[data-lead]")).toHaveJSProperty("position", "RR.RBBB");
});

test("Share, pressed before the elements have come, opens once they have", async ({ newPage }) => {
  const page = await newPage();
  const request = await holding(page, "**/embed.js*");
  await page.goto(`${site}#view=play`, { waitUntil: "commit" });
  await button(page, "Share").click();
  await (await request()).continue();
  await button(page, "Embed it, or hide answers").click();
  await seePosition(page.getByRole("dialog"), "RRR.BBB");
});

test("a failure has the element's theme, and a change of attribute tries again", async ({
  newPage,
}) => {
  const page = await newPage(FAILING);
  await page.route("**/embed-board-*", (route) => route.abort());
  await page.goto(hostPage(`${embedScript}<swap-board theme="dark"></swap-board>`));
  await expect(page.locator("[part=notice]")).toBeVisible();
  await expect(page.locator("[part=card]")).toHaveCSS("color-scheme", "dark");
  await page.unrouteAll();
  await setAttributes(page, "swap-board", { red: "2" });
  await seePosition(page, "RR.BBB");
  await expect(page.locator("[part=notice]")).toHaveCount(0);
});

test("a figure that is no longer wanted fails without a word", async ({ openHost }) => {
  const page = await openHost(`${embedScript}<swap-board figure="board"></swap-board>`, FAILING);
  const request = await holding(page, "**/embed-boards-*");
  await setAttributes(page, "swap-board", { figure: "strip" });
  const strip = await request();
  await setAttributes(page, "swap-board", { figure: "board" });
  await Promise.all([page.waitForEvent("requestfailed"), strip.abort()]);
  await play(page, [2]);
  await expect(page.locator("[part=notice]")).toHaveCount(0);
});
