import assert from "node:assert/strict";
import { eventually, everythingSaid } from "../support/actions.js";
import { released } from "../support/data.js";
import { test } from "../support/engines.js";
import { hostPage, site } from "../support/servers.js";

/** Runs in the page. Figures may hold figures. */
async function complaints() {
  async function within(root) {
    const figures = [...root.querySelectorAll("*")].filter((part) => part.shadowRoot);
    await Promise.all(figures.map((figure) => figure.ready));
    const own = [...root.querySelectorAll("[role=alert]")];
    const theirs = await Promise.all(figures.map((figure) => within(figure.shadowRoot)));
    return [...own.map((part) => part.textContent.trim()).filter(Boolean), ...theirs.flat()];
  }
  return within(document);
}

async function opensWhole(tab, address, shows) {
  await tab.goto("about:blank");
  await tab.goto(address);
  const missing = async () => {
    const said = await everythingSaid(tab);
    return [address, shows.filter((words) => !said.includes(words))];
  };
  await eventually(missing, [address, []]);
  assert.deepEqual(await tab.evaluate(complaints), [], address);
}

test("every released link opens whole", async ({ tab }) => {
  for (const { link, shows } of released.links) await opensWhole(tab, site + link, shows);
});

test("every released snippet opens whole", async ({ tab }) => {
  for (const { html, shows } of released.snippets) {
    let address = hostPage(html.replace("https://example.org/counters/", site));
    if (html.startsWith("<iframe")) {
      await tab.goto(address);
      address = await tab.evaluate(() => document.querySelector("iframe").src);
    }
    await opensWhole(tab, address, shows);
  }
});

test("every released class opens whole", async ({ tab }) => {
  for (const stored of released.piles) {
    await tab.goto(`${site}embed.html`);
    await tab.evaluate((stored) => localStorage.setItem("swapping-counters.class", stored), stored);
    const shows = ["2 pupils have handed in", "1 pupil took 3", "3n"];
    for (const _ of ["migrated", "stored again"])
      await opensWhole(tab, `${site}#view=class`, shows);
  }
});

test("every released table opens whole", async ({ tab }) => {
  for (const { stored, link, shows } of released.tables) {
    await tab.goto(`${site}embed.html`);
    await tab.evaluate((stored) => localStorage.setItem("swapping-counters.table", stored), stored);
    for (const _ of ["migrated", "stored again"]) await opensWhole(tab, site + link, shows);
  }
});
