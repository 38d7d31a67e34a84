// The names of the site's copies of itself.

/** @typedef {Record<string, string>} Files Text by file name. */

export const OFFLINE_FILE = "swapping-counters.html";
/** A script, because a page opened from a folder may run the files beside it but not read them. */
export const DATA_FILE = "files.js";

/** @type {(name: string, tag?: string) => string} The name of a language's own copy of one of those. */
export const inLanguage = (name, tag = "en") =>
  tag === "en" ? name : name.replace(".", `.${tag}.`);

/** The language that alone needs a file of the site, if there is one. */
export const languageOf = (/** @type {string} */ name) =>
  name.match(/-words\.(.+)(-[\w-]{8}\.js|\.html)$/)?.[1];
