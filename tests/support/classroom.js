// What pupils and teachers do.

import { readFileSync } from "node:fs";
import { button, downloaded, play } from "./actions.js";
import { solutionOf } from "./data.js";

export const file = (name, text, encoding) => ({
  name,
  mimeType: "text/csv",
  buffer: Buffer.from(text, encoding),
});

export const addFiles = (page, files) => page.locator("[type=file]").setInputFiles(files);

export const savedText = async (page, name = "Save as CSV") =>
  readFileSync(await downloaded(page, name), "utf8");

export const textsOf = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());

/** All that is in a table's boxes, run together. */
export const cells = (page) =>
  page.locator("tbody input").evaluateAll((all) => all.map(({ value }) => value).join(""));

export const barsOn = (page) =>
  page.locator(".column").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

/** Wins each level in turn, from the one in view. */
export async function winLevels(page, sides) {
  for (const side of sides) {
    await play(page, solutionOf(side).moves);
    await button(page, "Next").click();
  }
}

export async function eraseEverything(page) {
  await button(page, "Erase everything").click();
  await page.getByText("This erases every name and all work").waitFor();
  await button(page, "Erase for good").click();
}
