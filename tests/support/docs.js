import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/run.js";

export const readSource = (path) => readFileSync(join(root, path), "utf8");

const names = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
/** The text of each page, by its path. */
export const pages = new Map(
  ["README.md", ...names.map((name) => `docs/${name}`)].map((path) => [path, readSource(path)]),
);

/** The fenced examples in one language, from every page. */
export function examplesIn(language) {
  const fence = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms");
  const found = [...pages.values()].flatMap((page) => [...page.matchAll(fence)]);
  if (found.length === 0) throw new Error(`The docs have no example in ${language}.`);
  return found.map(([, code]) => code);
}
