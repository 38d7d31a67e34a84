// The site by keyboard alone.

import assert from "node:assert/strict";
import { button, eventually, seePosition, visit, whenReady } from "../support/actions.js";
import { expect, test } from "../support/test.js";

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
    let focus = await focusOn(page);
    // A figure that fills in just after the key moves the control. Only a second miss is a fault.
    if (!focus.isInSight && !focus.isLost) {
      await page.keyboard.press("Shift+Tab");
      await page.keyboard.press("Tab");
      focus = await focusOn(page);
    }
    assert.ok(focus.isInSight && !focus.isLost, `${page.url()}: ${focus.name}`);
    if (name.test(focus.name)) return;
  }
  assert.fail(`Tab does not reach ${name} on ${page.url()}`);
}

test("Tab goes through each view, and each story leads to the next", async ({ openSite }) => {
  const page = await openSite("");
  const explore = page.locator("nav summary", { hasText: "Explore" });
  await explore.press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Table" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("link", { name: "Table" })).toBeHidden();
  await expect(explore).toBeFocused();
  for (const next of [/topic=2/, /topic=3/, /view=army&game=infinite/]) {
    await tabTo(page, /^Next story|^Play the infinite/);
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(next);
    await eventually(() => page.evaluate(() => scrollY), 0);
  }
  for (const name of ["Table", "Why", "Pell chains", "Sums", "Grids", "Army", "Lesson", "Play"]) {
    await visit(page, name);
    await whenReady(page);
    await tabTo(page, /^Licences/);
  }
});

test("the focus stays in a figure when its control goes", async ({ openSite }) => {
  const page = await openSite("#moves=3&speed=0.01");
  for (const name of ["Show me", "My turn"]) {
    await button(page, name).press("Enter");
    assert.equal((await focusOn(page)).isLost, false);
  }
  await seePosition(page, "RR.RBBB");
  await button(page, "Hint").press("Enter");
  await page.locator(".coach .close").press("Escape");
  await page.locator(".coach").waitFor({ state: "detached" });
  assert.equal((await focusOn(page)).isLost, false);
});
