import { languages } from "../../scripts/bundle/words/index.js";
import { english } from "./words.js";

export { MESSAGES } from "./words.js";

export const LANGUAGES = languages();

/** What a language has today for a message with no arguments, which is English while it has none. */
export const said = (tag, key) =>
  LANGUAGES.find((one) => one.tag === tag)?.texts.get(key) ?? english(key);

export const switchTo = async (page, tag) => {
  await page.locator("#language select").selectOption(tag);
  await page
    .locator(`html[lang=${tag}] main .frame[lang=${tag}]`)
    .first()
    .waitFor({ state: "attached" });
};

/** The languages whose files a page asks for, from now on. */
export function fetchedBy(page) {
  const tags = new Set();
  page
    .context()
    .on("request", (request) =>
      tags.add(request.url().match(/(?:words|files)\.([a-z]{2})[-.]/)?.[1]),
    );
  return () => [...tags].filter(Boolean);
}
