// Reads www/elements/list.yaml, and makes a module of its names and the docs' tables of its meanings.

import { parse } from "yaml";
import { fill, read, write } from "./files.js";

/**
 * @typedef {object} Element
 * @property {Record<string, string>} attributes What each means.
 * @property {string[]} [figures]
 * @property {Record<string, string[]>} [only]
 * @property {boolean} [isPlain]
 * @property {boolean} [isInternal]
 * @property {string[]} [contains]
 * @property {string} [pieces]
 * @property {boolean} [hasHistory]
 *
 * @typedef {object} List
 * @property {string[]} switches
 * @property {string[]} events
 * @property {Record<string, string>} common
 * @property {Record<string, Element>} elements
 */

/** @returns {List} */
export const readList = () => parse(read("www/elements/list.yaml"));

/** Each element, with the attributes that it has in common with the others. */
export function listedElements() {
  const { common, elements } = readList();
  return Object.entries(elements).map(([tag, element]) => {
    const { figures = [], contains = [], pieces = "counters", hasHistory = false } = element;
    const { only = {}, isPlain = false, isInternal = false } = element;
    const attributes = { ...element.attributes, ...(!isPlain && common) };
    return { tag, attributes, figures, only, contains, pieces, hasHistory, isPlain, isInternal };
  });
}

export function compileList() {
  const elements = listedElements().map(
    ({ tag, attributes, figures, only, pieces, hasHistory }) => [
      tag,
      { attributes: Object.keys(attributes), figures, only, pieces, hasHistory },
    ],
  );
  write("www/elements/generated", {
    "list.ts": `export const SWITCHES = ${JSON.stringify(readList().switches)} as const;
export const ELEMENTS = ${JSON.stringify(Object.fromEntries(elements))} as const;\n`,
  });
}

/** The docs' pages for the elements, by their paths, with each one's table as it should be. */
export function pagesWithTables() {
  const { switches, common, elements } = readList();
  /** @type {(path: string, attributes: Record<string, string>) => [string, string]} */
  function withTable(path, attributes) {
    const rows = Object.entries(attributes).map(
      ([name, meaning]) =>
        `| \`${name}\`${switches.includes(name) ? " (switch)" : ""} | ${meaning} |`,
    );
    const table = ["| Attribute | Meaning |", "|---|---|", ...rows].join("\n");
    return [
      path,
      fill(read(path), { attributes: `<!-- attributes -->\n${table}\n<!-- /attributes -->` }),
    ];
  }
  const pages = Object.entries(elements)
    .filter(([, { isInternal }]) => !isInternal)
    .map(([tag, { attributes }]) =>
      withTable(`docs/elements/${tag.replace("swap-", "")}.md`, attributes),
    );
  return Object.fromEntries([withTable("docs/elements.md", common), ...pages]);
}
