// Tests for all three engines. Their `tab` may be asked only for what other-browsers.js offers.

import { startFirefox, startWebKit } from "./other-browsers.js";
import { site } from "./servers.js";
import { writeStorage } from "./storage.js";
import { test as base } from "./test.js";

const STARTERS = { firefox: startFirefox, webkit: startWebKit };

export const test = base.extend({
  otherBrowser: [
    async ({ browser: _ }, use, { project }) => {
      const browser = await STARTERS[project.name]?.();
      await use(browser);
      await browser?.close();
    },
    { scope: "worker" },
  ],

  async tab({ otherBrowser, newPage, viewport }, use) {
    if (!otherBrowser) return use(await newPage());
    await otherBrowser.setViewportSize(viewport);
    await otherBrowser.goto(`${site}licences.txt`);
    await otherBrowser.evaluate(writeStorage, {});
    await otherBrowser.goto("about:blank");
    await use(otherBrowser);
  },
});
