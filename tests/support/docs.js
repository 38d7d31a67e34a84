import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/run.js";

export const readSource = (path) => readFileSync(join(root, path), "utf8");

const names = readdirSync(join(root, "docs"), { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => name.replaceAll("\\", "/"));
/** The text of each page, by its path. */
export const pages = new Map(
  ["README.md", "CHANGELOG.md", ...names.map((name) => `docs/${name}`)].map((path) => [
    path,
    readSource(path),
  ]),
);

/** Every fenced example, from every page. */
export const examples = [...pages.values()]
  .flatMap((page) => [...page.matchAll(/^ *```(.*?)\n(.*?)^ *```/gms)])
  .map(([, language, code]) => ({ language, code }));

export function examplesIn(wanted) {
  const found = examples.filter(({ language }) => language === wanted);
  if (found.length === 0) throw new Error(`The docs have no example in ${wanted}.`);
  return found.map(({ code }) => code);
}
