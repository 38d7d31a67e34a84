import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../run.js";

/** @import { Files } from "../../www/page/files.js" */

/** @param {string} path */
export const read = (path) => readFileSync(join(root, path), "utf8");

/**
 * @param {string} folder
 * @param {Record<string, string | Uint8Array>} files
 */
export function write(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    const path = join(root, folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  }
}

/** @param {string} folder */
export const remove = (folder) => rmSync(join(root, folder), { recursive: true, force: true });

/** @param {string} text */
export const hashOf = (text) => createHash("sha256").update(text).digest("hex").slice(0, 8);

/**
 * An address that changes with the file, so a new page never gets an old copy from a cache.
 * @param {string} name
 * @param {Files} files
 */
export const versioned = (name, files) => `${name}?${hashOf(files[name] ?? "")}`;

/**
 * Replaces each `<!-- name -->…<!-- /name -->` in a page.
 * @param {string} page
 * @param {Record<string, string>} slots
 */
export function fill(page, slots) {
  return page.replace(/<!-- (\w+) -->.*?<!-- \/\1 -->/gs, (_, name) => {
    const contents = slots[name];
    if (contents === undefined) throw new Error(`Nothing was given for the slot ${name}.`);
    return contents;
  });
}
