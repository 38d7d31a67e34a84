// What fingers and keyboards really send.

import assert from "node:assert/strict";
import {
  button,
  enter,
  eventually,
  frames,
  play,
  reopen,
  seePosition,
  seeText,
  unfold,
} from "../support/actions.js";
import { embedScript, site } from "../support/servers.js";
import { expect, PHONE, test } from "../support/test.js";

const press = (target, key) => target.dispatchEvent("keydown", key);

test("Go to move keeps what is typed in it while the solution plays", async ({ openSite }) => {
  const page = await openSite("#red=200&blue=200&autoplay&speed=60");
  const box = page.getByLabel("Go to move");
  await box.click();
  await box.selectText();
  await frames(page, 10);
  await page.keyboard.type("777", { delay: 40 });
  await page.keyboard.press("Enter");
  await expect(page.locator("swap-board")).toHaveJSProperty("at", "777");
  await expect(box).toHaveValue("777");
});

test("a count that is being typed outlasts a change of question", async ({ openHost }) => {
  const page = await openHost(`${embedScript}<swap-sums figure="sum"></swap-sums>`);
  await page.getByLabel("Number of terms").fill("4");
  await page.locator("swap-sums").evaluate((sums) => {
    sums.setAttribute("question", "n(n+4) = k(k+1)/2");
    return sums.ready;
  });
  await page.keyboard.press("Enter");
  await seeText(page, ".sum", `${3 + 5 + 26 + 38}`);
});

test("a click lands, though leaving a box moves what was clicked", async ({ openSite }) => {
  const page = await openSite("#view=sums");
  await page.getByLabel("Number of terms").fill("1000");
  await page.getByText("Remainders").click({ delay: 200 });
  await expect(page.getByLabel("Remainder modulo")).toBeVisible();
  await seeText(page, ".of-sum > p:first-child", /first 1,000 terms/);
});

test("a point's label picks that point", async ({ openSite }) => {
  const page = await openSite("#view=pell");
  const labels = await page.locator(".plot .label").all();
  assert.ok(labels.length > 6);
  for (const label of labels) {
    const n = (await label.textContent()).replace(/\D/g, "");
    await label.click({ force: true });
    await eventually(() => page.locator("swap-pell").evaluate(({ values }) => values.n), n);
  }
});

test("Tab stops at a figure that has not loaded", async ({ openHost }) => {
  const page = await openHost(`${embedScript}<a href="#a">Before</a><p style="height: 300vh"></p>
    <swap-sums figure="sum" loading="lazy"></swap-sums><p style="height: 300vh"></p><a href="#b">After</a>`);
  await page.getByText("Before").press("Tab");
  await expect(page.getByLabel("Number of terms")).toBeFocused();
});

test("a search that is started on a phone shows its progress and its answer on the screen", async ({
  openSite,
}) => {
  const page = await openSite("#view=grid&shape=9x9", PHONE);
  await button(page, "Can the recipe be beaten?").tap();
  await expect(page.getByRole("progressbar")).toBeInViewport();
  await reopen(page, `${site}#view=grid&shape=3x3x3&shortest`);
  await expect(page.getByText("Proved shortest: 35 moves").first()).toBeInViewport();
  await reopen(page, `${site}#view=draw&board=RRR/R.B/BBB`);
  const fold = page.locator("summary", { hasText: "Count every position" });
  await fold.evaluate((summary) => summary.scrollIntoView({ block: "end" }));
  await fold.tap();
  await expect(page.getByText("Shortest solutions")).toBeInViewport();
});

test("Undo and Redo go by a key's place on a keyboard for another script", async ({ openSite }) => {
  const page = await openSite();
  await play(page, [2]);
  const square = page.locator("[data-square]").first();
  for (const [key, position] of [
    [{ key: "я", code: "KeyZ" }, "RRR.BBB"],
    [{ key: "~", code: "KeyZ", shiftKey: true }, "RR.RBBB"],
    [{ key: "ż", code: "KeyZ", altKey: true }, "RR.RBBB"],
    [{ key: "ئ", code: "KeyZ" }, "RRR.BBB"],
    [{ key: "y", code: "KeyZ" }, "RR.RBBB"],
  ]) {
    await press(square, { ...key, ctrlKey: true });
    await seePosition(page, position);
  }
});

test("an input method keeps its own keys, and every box takes its signs", async ({ openSite }) => {
  const page = await openSite("#view=sums");
  const box = page.getByLabel("Number of terms");
  await box.fill("12");
  for (const key of ["Escape", "Enter"]) await press(box, { key, isComposing: true });
  await expect(box).toHaveValue("12");
  await seeText(page, ".sum", "99");
  await box.press("Escape");
  await expect(box).toHaveValue("5");

  for (const [view, label, typed, link] of [
    ["play", "Start position", "ＲВ。RB", "position=RB.RB"],
    ["draw", "Board", "RR。、хBB", "board=RR./xBB"],
    ["grid", "Shape", "٣х５", "shape=3x5"],
    ["play", "Red counters", "2^²", "red=4"],
  ]) {
    await reopen(page, `${site}#view=${view}`);
    await unfold(page.locator("#figure"), "Settings");
    await enter(page.locator("#figure"), label, typed);
    await eventually(() => page.url().includes(link), true);
  }
});
