import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { button, enter, play, seeText, visit, whenReady } from "../support/actions.js";
import { solutionOf } from "../support/data.js";
import { emptyFolder, offlineFile, siteOnDisk } from "../support/servers.js";
import { expect, test } from "../support/test.js";

test("the file that the site offers holds all of it, and asks for nothing else", async ({
  newPage,
  openSite,
}) => {
  const online = await openSite();
  const link = online.getByRole("link", { name: "Download for use offline" });
  const [download] = await Promise.all([online.waitForEvent("download"), link.click()]);
  const path = join(emptyFolder(), "lesson.html");
  await download.saveAs(path);

  const page = await newPage({ offline: true });
  const requested = new Set();
  page.on("request", (request) => requested.add(request.url().replace(/[?#].*|(?<=^blob:).*/, "")));
  await page.goto(pathToFileURL(path).href);
  await play(page.locator("#three"), solutionOf(3).moves);
  await page.reload();
  await whenReady(page);
  await expect(page.locator("#three")).toHaveJSProperty("position", "BBB.RRR");
  await visit(page, "Pell chains");
  await button(page, "Term 4").click();
  await visit(page, "Sums");
  await enter(page, "Number of terms", "1e6");
  await seeText(page, ".of-sum .length", "382,776 digits");
  await page.goto(pathToFileURL(path).href);
  await page.locator(".asked").scrollIntoViewIfNeeded();
  await seeText(page, ".asked .sum", "8108");
  await page.getByRole("link", { name: "Licences" }).click();
  await seeText(page, "pre", /lit-html.*num-bigint/);
  requested.delete("blob:");
  assert.deepEqual([...requested], [pathToFileURL(path).href]);
});

test("where no script runs, it says what to do", async ({ newPage }) => {
  const page = await newPage({ javaScriptEnabled: false });
  await page.goto(offlineFile);
  await seeText(page, "p", /open it in a web browser/);
});

test("it is under 1.7 MB, and it and the embed script are ASCII", () => {
  assert.ok(statSync(new URL(offlineFile)).size < 1_700_000);
  for (const address of [offlineFile, `${siteOnDisk}embed.js`]) {
    assert.ok(readFileSync(new URL(address)).every((byte) => byte < 128));
  }
});
