// The site's files, and the names of its copies of itself.

/** @typedef {Record<string, string>} Files Text by file name. */

/**
 * @typedef {object} Part
 * @property {string} name As scripts/bundle/parts.js declares it.
 * @property {string} file
 * @property {string[]} imports The files that it cannot run without.
 * @property {string} [language] The one language that needs it, if it is a translation.
 *
 * @typedef {object} KeptFile
 * @property {string} url
 * @property {string} [integrity] For a file that never changes at its address.
 * @property {string[]} [mentions] For a page, the addresses that show it to be of this build.
 * @property {string} [language]
 *
 * @typedef {object} Manifest The build writes it to `PARTS_FILE`.
 * @property {string} build A hash of the elements' code.
 * @property {KeptFile[]} offline What the offline copy holds.
 * @property {Part[]} embed The elements' first script, and its parts.
 * @property {Part[]} pages The scripts of index.html and embed.html, and their parts.
 * @property {Record<string, {own: string[], inside: string[]}>} elements By tag, the names of the
 *   parts that an element may ask for, and those of the elements that it can open inside itself.
 */

export const PARTS_FILE = "parts.json";
/** What the offline file says until it has opened. */
export const COVER_FILE = "cover.html";
export const OFFLINE_FILE = "swapping-counters.html";
/** A script, because a page opened from a folder may run the files beside it but not read them. */
export const DATA_FILE = "files.js";

/** @type {(name: string, tag?: string) => string} The name of a language's own copy of one of those. */
export const inLanguage = (name, tag = "en") =>
  tag === "en" ? name : name.replace(".", `.${tag}.`);

/** @type {(files: Files) => Manifest} */
export const manifestIn = (files) => JSON.parse(files[PARTS_FILE] ?? "");

/** @param {Manifest} manifest */
export const allParts = (manifest) => [...manifest.embed, ...manifest.pages];
