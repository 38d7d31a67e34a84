// The views as one path, by keyboard alone.

import assert from "node:assert/strict";
import { button, seePosition, whenReady } from "../support/actions.js";
import { test } from "../support/test.js";

/** The control that has the focus, however deep in figures it is. */
const focusOn = (page) =>
  page.evaluate(() => {
    let control = document.activeElement;
    while (control.shadowRoot?.activeElement) control = control.shadowRoot.activeElement;
    const { top, bottom } = control.getBoundingClientRect();
    return {
      name: (control.ariaLabel ?? control.textContent).trim().slice(0, 60),
      isInSight: bottom > 0 && top < innerHeight,
      isLost: control === document.body,
    };
  });

async function tabTo(page, name) {
  for (let presses = 0; presses < 80; presses++) {
    await page.keyboard.press("Tab");
    const focus = await focusOn(page);
    assert.ok(focus.isInSight && !focus.isLost, `${page.url()}: ${focus.name}`);
    if (name.test(focus.name)) return;
  }
  assert.fail(`Tab does not reach ${name} on ${page.url()}`);
}

test("each view leads to the next, in the order of the menu, and Tab goes through it", async ({
  openSite,
}) => {
  const page = await openSite("#pieces=frogs");
  const views = await page.locator("nav a").evaluateAll((all) => all.map((a) => a.dataset.view));
  assert.equal(views.length, 8);
  for (const next of [...views.slice(1), "worksheet"]) {
    await tabTo(page, /^Next: [a-z]/);
    await page.keyboard.press("Enter");
    await page.locator(`.onward:not([data-view=${next}])`).waitFor();
    assert.match(page.url(), new RegExp(`#view=${next}`));
    await whenReady(page);
  }
});

test("the focus stays in a figure when its control goes", async ({ openSite }) => {
  const page = await openSite("#moves=3&speed=0.01");
  for (const name of [/^Show me/, /^My turn/]) {
    if (!name.test((await focusOn(page)).name)) await tabTo(page, name);
    await page.keyboard.press("Enter");
    assert.equal((await focusOn(page)).isLost, false);
  }
  await seePosition(page, "RR.RBBB");
  await button(page, "Coach").press("Enter");
  await page.locator(".coach .close").press("Escape");
  await page.locator(".coach").waitFor({ state: "detached" });
  assert.equal((await focusOn(page)).isLost, false);
});
