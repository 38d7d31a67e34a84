// Playwright's `test`, with fixtures that open pages and fail on any error in them.

import { test as base, expect } from "@playwright/test";
import { whenReady } from "./actions.js";
import { hostPage, site } from "./servers.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** For a test that reads a picture as soon as it has changed. */
export const STILL = { reducedMotion: "reduce" };

/** The details of a test that only the wider tier runs. */
export const WIDER = { tag: "@wider" };
/** The details of one in a list of like tests. Everyday runs take one in every `step`. */
export const oneIn = (step, place) => (place % step === 0 ? {} : WIDER);

/** A whole browser asks by itself for the icon of any page that names none, such as a text file. */
const isProductsError = (message) =>
  message.type() === "error" && !message.location().url.endsWith("/favicon.ico");

export const test = base.extend({
  /** A blank page. The test fails on an uncaught error, or on a logged one that is not `expected`. */
  async newPage({ browser, page: kept }, use) {
    const contexts = [];
    const errors = [];
    let isKeptFree = true;

    /** The page that is kept from test to test opens in half the time, but has few options. */
    async function pageWith({ isFresh, ...options }) {
      const { viewport, colorScheme, reducedMotion, ...others } = options;
      if (!isFresh && isKeptFree && Object.keys(others).length === 0) {
        isKeptFree = false;
        if (viewport) await kept.setViewportSize(viewport);
        if (colorScheme || reducedMotion) await kept.emulateMedia({ colorScheme, reducedMotion });
        return kept;
      }
      contexts.push(await browser.newContext(options));
      return contexts.at(-1).newPage();
    }

    await use(async ({ expected, before, ...options } = {}) => {
      const page = await pageWith(options);
      const context = page.context();
      if (before) await context.addInitScript(before);
      context.on("weberror", (thrown) => errors.push(thrown.error().stack));
      context.on("console", (message) => {
        if (isProductsError(message) && !expected?.test(message.text()))
          errors.push(message.text());
      });
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  open: ({ newPage }, use) =>
    use(async (address, options) => {
      const page = await newPage(options);
      await page.goto(address);
      await whenReady(page);
      return page;
    }),

  openSite: ({ open }, use) =>
    use((fragment = "#view=play", options = {}) => open(site + fragment, options)),

  openHost: ({ open }, use) =>
    use((body, { headers, ...options } = {}) => open(hostPage(body, headers), options)),
});
