// Every screen in a long pseudo-language, on the narrowest phone.

import assert from "node:assert/strict";
import { whenReady } from "../support/actions.js";
import { servePseudo } from "../support/pseudo.js";
import { clippedOn, SCREENS, unfold, wordsOn } from "../support/reading.js";
import { site } from "../support/servers.js";
import { test } from "../support/test.js";

/** These are the same in every language. */
const NOTATION = /\b([SJ\d]+|[RBx]+|ln|SVG|PNG|GIF)\b|https:\S+/g;
/** A refusal quotes what was typed, and lists the names that it could have been. */
const NAMES = /“\w+”|(\w+, )*\w+ oder \w+| und /g;

async function faultsOn(page) {
  await unfold(page);
  const isPlain = (text) => /[a-z]{2}/i.test(text.replace(NAMES, "").replace(NOTATION, ""));
  return [...(await wordsOn(page)).filter(isPlain), ...(await clippedOn(page))];
}

async function opened(newPage) {
  const page = await newPage({
    viewport: { width: 320, height: 700 },
    reducedMotion: "reduce",
    isFresh: true,
  });
  await servePseudo(page);
  return async (link) => {
    await page.goto(`${site}?${Math.random()}#${link}&lang=de`);
    await page.locator("html:not(.opening)").waitFor();
    await whenReady(page);
    return page;
  };
}

const viewOf = (link) => link.match(/view=(\w+)/)[1];

for (const view of new Set(SCREENS.map(viewOf))) {
  const links = SCREENS.filter((link) => viewOf(link) === view);
  test(`${view} has no word left in the code, and none clipped at 320 px`, async ({ newPage }) => {
    const open = await opened(newPage);
    const faults = [];
    for (const link of links)
      faults.push(...(await faultsOn(await open(link))).map((fault) => `${link}: ${fault}`));
    assert.deepEqual(faults, []);
  });
}

test("so has Share, and a word that is left or clipped is found", async ({ newPage }) => {
  const page = await (await opened(newPage))("view=play");
  await page.locator("#share").click();
  await page.locator("dialog .tools").waitFor();
  assert.deepEqual(await faultsOn(page), []);
  await page.locator("dialog .tools").click();
  for (const form of await page.locator("dialog .forms button").all()) {
    await form.click();
    assert.deepEqual(await faultsOn(page), []);
  }
  await page.locator("#address").fill("https://example.net/counters/");
  await page.locator("dialog .copy").evaluate((button) => {
    button.textContent = "Copy";
    button.style.cssText = "width: 1em; min-width: 0; padding: 0";
  });
  assert.deepEqual(await faultsOn(page), ["Copy", "Copy"]);
});
